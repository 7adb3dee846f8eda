package game

import (
	"errors"
	"slices"

	"github.com/gatherer/gatherer/quest"
)

// story is the world's quests. One talks at a time, and the others wait their turn.
type story struct {
	runs []*quest.Run
	at   string // the bonfire of the quest that is moving on, for its effects
	storyState
}

type storyState struct {
	Visits []visit `json:"visits,omitempty"`
	// Frozen is the camp as it was when the talk began. A quest sees only this
	// while it talks, so that its answers hold still even if the world steps on.
	Frozen *quest.Sandbox `json:"frozen,omitempty"`
}

// visit is a quest's turn at a bonfire.
type visit struct{ Quest, Bonfire string }

// Quests returns the runs of the world's quests, to read. [Answer] moves them on.
func (w *World) Quests() []*quest.Run { return w.story.runs }

// Conversation returns the quest that waits for the player's [Answer], or nil.
// Only read it: a choice that is not made through [World.Do] is in no recording.
func (w *World) Conversation() *quest.Run {
	for _, run := range w.story.runs {
		if run.Talking() {
			return run
		}
	}
	return nil
}

// Walked returns the metres that all footmen have walked between them.
func (w *World) Walked() float64 {
	metres := 0.0
	for _, u := range w.units {
		if u.kind == Footman {
			metres += u.walked
		}
	}
	return metres
}

// Answer is the [Command] to take an option of the conversation's scene,
// counted from 0, or to go on from a scene that has none.
type Answer struct {
	Option int `json:"option"`
}

func (c Answer) apply(w *World) error {
	run := w.Conversation()
	if run == nil {
		return errors.New("nobody is talking")
	}
	w.story.at = run.LastVisit()
	if err := run.Choose(c.Option); err != nil {
		return err
	}
	w.nextVisit()
	return nil
}

// beginQuests gives each quest only the names and faces that no earlier one has, for as long as there are such.
func (w *World) beginQuests() {
	cast := Cast()
	for _, q := range w.setup.Quests {
		run := q.Begin(camp{w}, cast, w.setup.Seed)
		w.story.runs = append(w.story.runs, run)
		if !w.setup.Level.OldRules.RepeatFaces {
			cast = cast.Without(run)
		}
	}
}

// visitBonfire gives a turn to each quest that waits there, those under way first.
func (w *World) visitBonfire(name string) {
	for _, started := range [...]bool{true, false} {
		for _, run := range w.story.runs {
			if turn := (visit{run.Quest().ID(), name}); run.Started() == started && run.Awaits(name) && !slices.Contains(w.story.Visits, turn) {
				w.story.Visits = append(w.story.Visits, turn)
			}
		}
	}
	w.nextVisit()
}

func (w *World) nextVisit() {
	for s := &w.story; w.Conversation() == nil; s.Visits = s.Visits[1:] {
		s.Frozen = nil
		if len(s.Visits) == 0 {
			return
		}
		s.at, s.Frozen = s.Visits[0].Bonfire, &quest.Sandbox{Distance: w.Walked()}
		for _, holding := range w.state.Inventory {
			s.Frozen.Add(holding.Name, holding.Count)
		}
		s.Frozen.Add(Wood, w.Stockpiled()-s.Frozen.Count(Wood))
		for _, run := range s.runs {
			if run.Quest().ID() == s.Visits[0].Quest {
				run.Visit(s.Visits[0].Bonfire)
			}
		}
	}
}

// camp is the world as quests see it.
type camp struct{ w *World }

func (c camp) frozen() *quest.Sandbox {
	if c.w.story.Frozen == nil {
		return &quest.Sandbox{}
	}
	return c.w.story.Frozen
}

func (c camp) Walked() float64 { return c.frozen().Walked() }

func (c camp) Count(item string) int { return c.frozen().Count(item) }

func (c camp) Add(item string, count int) {
	c.frozen().Add(item, count)
	switch w := c.w; {
	case item != Wood:
		w.addHolding(item, count)
	case count > 0:
		w.stockpiles[0].wood += int64(count)
		w.state.Grown += int64(count)
	default:
		due := int64(-count)
		for _, pile := range w.stockpiles {
			taken := min(pile.wood, due)
			pile.wood, w.state.Spent, due = pile.wood-taken, w.state.Spent+taken, due-taken
		}
	}
}

// storedStory keeps each run under its quest's id, so that it fits an edited quest too.
type storedStory struct {
	storyState
	Runs map[string]quest.State `json:"runs,omitempty"`
}

func (s *story) stored() storedStory {
	stored := storedStory{s.storyState, map[string]quest.State{}}
	for _, run := range s.runs {
		stored.Runs[run.Quest().ID()] = run.State()
	}
	return stored
}

func (w *World) resumeStory(stored storedStory) {
	w.story.storyState = stored.storyState
	for i, q := range w.setup.Quests {
		if state, known := stored.Runs[q.ID()]; known {
			w.story.runs[i] = q.Resume(camp{w}, Cast(), state)
		} else {
			w.story.runs[i] = q.Begin(camp{w}, Cast(), w.setup.Seed)
		}
	}
	w.nextVisit() // an edit may have ended the conversation
}
