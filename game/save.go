package game

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/columns"
)

const saveVersion = 2

var errOtherWorld = errors.New("the saved world is damaged, or of another map")

// savedWorld is the JSON of [World.Save].
type savedWorld struct {
	Version    int                      `json:"version"`
	Brains     []string                 `json:"brains"` // by unit
	Head       head                     `json:"head"`
	Tables     map[string]columns.Saved `json:"tables"`
	Crowd      json.RawMessage          `json:"crowd"`
	Minds      json.RawMessage          `json:"minds"`
	Animations json.RawMessage          `json:"animations"`
}

// head is what a save or a snapshot holds besides tables and minds.
type head struct {
	worldState
	Sources  int               `json:"sources"`
	Contacts []contact         `json:"contacts,omitempty"`
	Story    storedStory       `json:"story"`
	Boards   []json.RawMessage `json:"boards,omitempty"` // by kind
	Arena    *savedArena       `json:"arena,omitempty"`
}

func (w *World) head() head {
	saved := head{w.state, len(w.sources.all), w.triggers.contacts, w.story.stored(), make([]json.RawMessage, len(w.boards)), w.arena.saved()}
	for kind, board := range w.boards {
		saved.Boards[kind], _ = board.MarshalJSON() // which holds only texts
	}
	return saved
}

type table struct {
	name string
	columns.Table
}

// tables are the world's things, whose stored fields have tags.
func (w *World) tables() []table {
	return []table{
		{"sources", columns.Of(w.sources.all)}, {"stockpiles", columns.Of(w.stockpiles)},
		{"items", columns.Of(w.items)}, {"units", columns.Of(w.units)},
	}
}

func (w *World) minds() (brains []string, minds, animations []*ai.Mind[*Unit]) {
	for _, u := range w.units {
		brains, minds, animations = append(brains, u.brain), append(minds, u.mind), append(animations, u.animation)
	}
	return brains, minds, animations
}

// Save returns all that has changed in the world since [New], as JSON that later versions can read.
func (w *World) Save() ([]byte, error) {
	brains, minds, animations := w.minds()
	saved := savedWorld{Version: saveVersion, Brains: brains, Head: w.head(), Tables: map[string]columns.Saved{}}
	var errs [4]error
	saved.Crowd, errs[0] = w.crowd.MarshalJSON()
	saved.Minds, errs[1] = ai.SaveMinds(minds)
	saved.Animations, errs[2] = ai.SaveMinds(animations)
	for _, t := range w.tables() {
		if errs[3] == nil {
			saved.Tables[t.name], errs[3] = t.Save()
		}
	}
	if err := errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	return json.Marshal(saved)
}

// Load makes a new world, with the same setup, what the one was that [World.Save]
// saved. Its quests and its behaviours' memory types may have changed since; notes
// say what was not kept. After an error the world is of no use.
func (w *World) Load(data []byte) (notes []string, err error) {
	saved := savedWorld{}
	err = json.Unmarshal(data, &saved)
	switch {
	case saved.Version > saveVersion:
		return nil, fmt.Errorf("the world was saved in version %d, and this program reads up to %d; update the program", saved.Version, saveVersion)
	case err != nil || saved.Version != saveVersion || saved.Head.Sources > len(data):
		return nil, errOtherWorld
	}
	err = w.restore(saved.Brains, saved.Head, func() (err error) {
		for _, t := range w.tables() {
			err = errors.Join(err, t.Load(saved.Tables[t.name]))
		}
		return errors.Join(err, w.crowd.UnmarshalJSON(saved.Crowd))
	})
	if err != nil {
		return nil, err
	}
	_, minds, animations := w.minds()
	notes, err = ai.RestoreMinds(minds, w.units, saved.Minds)
	_, animationErr := ai.RestoreMinds(animations, w.units, saved.Animations)
	return notes, errors.Join(err, animationErr)
}

// restore puts back the head, has fill put back the tables and the crowd, and works out all that follows from them.
func (w *World) restore(brains []string, saved head, fill func() error) error {
	if len(brains) != len(w.units) || saved.Sources < w.sources.trees || len(saved.Fences) > MaxFences {
		return errOtherWorld
	}
	for i, u := range w.units { // first, so that what the interrupted actions do is overwritten
		if brains[i] != u.brain {
			if err := (SetBrain{Brain: brains[i], Unit: u.id}).apply(w); err != nil {
				return err
			}
		}
	}
	if !slices.Equal(saved.Fences, w.state.Fences) || saved.FirstCrowd != w.state.FirstCrowd {
		w.state.FirstCrowd = saved.FirstCrowd
		if err := w.changeFences(saved.Fences); err != nil {
			return err
		}
	}
	w.state, w.events = saved.worldState, w.events[:0]
	w.triggers.contacts, w.triggers.jumped = saved.Contacts, true
	for kind, board := range saved.Boards[:min(len(saved.Boards), len(w.boards))] {
		if err := w.boards[kind].UnmarshalJSON(board); err != nil {
			return err
		}
	}
	if err := w.arena.restore(w, saved.Arena); err != nil {
		return err
	}
	w.sources.resize(saved.Sources)
	if err := fill(); err != nil {
		return fmt.Errorf("%w: %w", errOtherWorld, err)
	}
	if !w.isSound() {
		return errOtherWorld
	}
	w.sources.reindex()
	w.findRegions()
	for _, u := range w.units {
		u.reclaim()
		u.within = 0
	}
	w.turns.resume(w)
	w.resumeStory(saved.Story)
	return nil
}

// isSound reports whether every number in a restored world that leads to something does so.
func (w *World) isSound() bool {
	among := func(number int32, count int) bool { return number >= 0 && int(number) <= count }
	badSource := func(s *Source) bool { return s.wood < 0 || !w.nearMap(s.at) || s.tree == nil && s.regrowAt != 0 }
	badContact := func(c contact) bool { return w.Unit(int(c.Unit)) == nil || w.Unit(int(c.Enemy)) == nil }
	badUnit := func(u *Unit) bool {
		return !among(u.targetID, len(w.sources.all)) || !among(u.order.Source, len(w.sources.all)) ||
			!among(u.stockpile, len(w.stockpiles)) || !among(u.order.Bonfire, len(w.bonfires)) ||
			!among(u.carried, Capacity) || !among(u.waypoint, len(u.route)) || !w.nearMap(u.order.At)
	}
	return !slices.ContainsFunc(w.sources.all, badSource) && !slices.ContainsFunc(w.triggers.contacts, badContact) && !slices.ContainsFunc(w.units, badUnit)
}

// resize makes room for so many sources, or forgets those past it.
func (s *sources) resize(count int) {
	for len(s.all) < count {
		s.add()
	}
	s.all = s.all[:count]
}

// reindex works out what makes sources quick to find, after they have been restored.
func (s *sources) reindex() {
	s.felled, s.firstFree = s.felled[:0], s.trees
	s.grid.clear()
	for _, source := range s.all {
		source.claimed, source.claimants = 0, 0
		if source.wood > 0 {
			s.grid.add(source.ID(), source.at)
		}
		if source.regrowAt != 0 {
			s.felled = append(s.felled, source)
		}
	}
	slices.SortStableFunc(s.felled, func(a, b *Source) int { return cmp.Compare(a.regrowAt, b.regrowAt) })
}
