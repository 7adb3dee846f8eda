package game

import (
	"errors"
	"slices"

	"github.com/gatherer/gatherer/quest"
)

// story is the world's quests. One talks at a time, and the others wait their turn.
type story struct {
	runs      []*quest.Run
	atBonfire string // the bonfire of the quest that is moving on, for its effects
	camp      camp
	turns     storyState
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
func (s *story) Quests() []*quest.Run { return s.runs }

// Conversation returns the quest that waits for the player's [Answer], or nil.
// Only read it: a choice that is not made through [World.Do] is in no recording.
func (s *story) Conversation() *quest.Run {
	for _, run := range s.runs {
		if run.Talking() {
			return run
		}
	}
	return nil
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
	w.atBonfire = run.LastVisit()
	if err := run.Choose(c.Option); err != nil {
		return err
	}
	w.nextVisit()
	return nil
}

// beginStory gives each quest only the names and faces that no earlier one has, for as long as there are such.
func (s *story) beginStory(w *World) {
	s.camp = camp{w}
	cast := Cast()
	for _, q := range w.setup.Quests {
		run := q.Begin(s.camp, cast, w.setup.Seed)
		s.runs = append(s.runs, run)
		cast = cast.Without(run)
	}
}

// visit gives a turn to each quest that waits at a bonfire, those under way first.
func (s *story) visit(bonfire string) {
	for _, started := range [...]bool{true, false} {
		for _, run := range s.runs {
			turn := visit{run.Quest().ID(), bonfire}
			if run.Started() == started && run.Awaits(bonfire) && !slices.Contains(s.turns.Visits, turn) {
				s.turns.Visits = append(s.turns.Visits, turn)
			}
		}
	}
	s.nextVisit()
}

func (s *story) nextVisit() {
	for ; s.Conversation() == nil; s.turns.Visits = s.turns.Visits[1:] {
		s.turns.Frozen = nil
		if len(s.turns.Visits) == 0 {
			return
		}
		turn := s.turns.Visits[0]
		s.atBonfire, s.turns.Frozen = turn.Bonfire, s.camp.freeze()
		for _, run := range s.runs {
			if run.Quest().ID() == turn.Quest {
				run.Visit(turn.Bonfire)
			}
		}
	}
}

// camp is the world as quests see it.
type camp struct{ w *World }

func (c camp) freeze() *quest.Sandbox {
	frozen := &quest.Sandbox{Distance: c.w.Walked()}
	for _, holding := range c.w.Inventory() {
		frozen.Add(holding.Name, holding.Count)
	}
	frozen.Add(Wood, c.w.Stockpiled()-frozen.Count(Wood))
	return frozen
}

func (c camp) frozen() *quest.Sandbox {
	if c.w.story.turns.Frozen == nil {
		return &quest.Sandbox{}
	}
	return c.w.story.turns.Frozen
}

func (c camp) Walked() float64 { return c.frozen().Walked() }

func (c camp) Count(item string) int { return c.frozen().Count(item) }

func (c camp) Add(item string, count int) {
	c.frozen().Add(item, count)
	switch w := c.w; {
	case item != Wood:
		w.items.hold(item, count)
	case count > 0:
		w.stockpiles.all[0].wood += int64(count)
		w.state.Grown += int64(count)
	default:
		due := int64(-count)
		for _, pile := range w.stockpiles.all {
			taken := min(pile.wood, due)
			pile.wood -= taken
			w.state.Spent += taken
			due -= taken
		}
	}
}

// storedStory keeps each run under its quest's id, so that it fits an edited quest too.
type storedStory struct {
	storyState
	Runs map[string]quest.State `json:"runs,omitempty"`
}

func (s *story) storeStory() storedStory {
	stored := storedStory{s.turns, map[string]quest.State{}}
	for _, run := range s.runs {
		stored.Runs[run.Quest().ID()] = run.State()
	}
	return stored
}

func (s *story) resumeStory(stored storedStory) {
	s.turns = stored.storyState
	for i, run := range s.runs {
		q := run.Quest()
		if state, known := stored.Runs[q.ID()]; known {
			s.runs[i] = q.Resume(s.camp, Cast(), state)
		} else {
			s.runs[i] = q.Begin(s.camp, Cast(), s.camp.w.setup.Seed)
		}
	}
	s.nextVisit() // an edit may have ended the conversation
}
