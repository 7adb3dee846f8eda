package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/columns"
	"github.com/gatherer/gatherer/internal/formats/envelope"
	"github.com/gatherer/gatherer/internal/formats/rawjson"
)

var worldFormat = envelope.Head{Format: "world", Version: 3, Oldest: 2}

var errOtherWorld = errors.New("the saved world is damaged, or of another map")

// savedWorld is the JSON of [World.Save], but for its large members: tables, crowd, minds and animations.
type savedWorld struct {
	envelope.Head
	Brains []string `json:"brains"` // by unit
	State  head     `json:"head"`
}

// head is what a save or a snapshot holds besides tables and minds.
type head struct {
	tally
	Fences    []Fence           `json:"fences,omitempty"`
	Inventory []Holding         `json:"inventory,omitempty"`
	Sources   int               `json:"sources"`
	Contacts  []contact         `json:"contacts,omitempty"`
	Story     storedStory       `json:"story"`
	Boards    []json.RawMessage `json:"boards,omitempty"` // by kind
	Arena     *savedArena       `json:"arena,omitempty"`

	Instructions map[int]instruction `json:"instructions,omitempty"` // by unit
}

func (w *World) head() head {
	saved := head{
		tally:     w.state,
		Fences:    w.fences,
		Inventory: w.items.inventory,
		Sources:   len(w.sources.all),
		Story:     w.storeStory(),

		Instructions: w.storeInstructions(),
	}
	for _, board := range w.boards {
		data, _ := board.MarshalJSON() // which holds only texts
		saved.Boards = append(saved.Boards, data)
	}
	w.rules.store(w, &saved)
	return saved
}

type table struct {
	name string
	columns.Table
}

// tables are the world's things, whose stored fields have tags.
func (w *World) tables() []table {
	return []table{
		{"sources", columns.Of(w.sources.all)},
		{"stockpiles", columns.Of(w.stockpiles.all)},
		{"items", columns.Of(w.items.all)},
		{"units", columns.Of(w.units)},
	}
}

// Save returns all that has changed in the world since [New], as JSON that later versions can read.
func (w *World) Save() ([]byte, error) {
	minds, animations := w.minds()
	parts, tables := rawjson.Object{}, rawjson.Object{}
	var errs [4]error
	var crowd []byte
	var aside sync.WaitGroup // the crowd is half of the work, and the game stands still for it
	aside.Go(func() { crowd, errs[0] = w.crowd.MarshalJSON() })
	parts["minds"], errs[1] = ai.SaveMinds(minds)
	parts["animations"], errs[2] = ai.SaveMinds(animations)
	for _, t := range w.tables() {
		if errs[3] == nil {
			tables[t.name], errs[3] = t.Save()
		}
	}
	parts["tables"] = tables.Text()
	aside.Wait()
	if err := errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	parts["crowd"] = crowd
	return worldFormat.SealWith(&savedWorld{Brains: w.brainNames(), State: w.head()}, parts)
}

// Load makes a world with the same setup what the one was that [World.Save]
// saved. Its quests and its behaviours' memory types may have changed since; notes
// say what was not kept. After an error the world is of no use.
func (w *World) Load(data []byte) (notes []string, err error) {
	var saved savedWorld
	var tableText, crowd, savedMinds, savedAnimations json.RawMessage
	parts := rawjson.Parts{"tables": &tableText, "crowd": &crowd, "minds": &savedMinds, "animations": &savedAnimations}
	if err := worldFormat.OpenWith(data, &saved, parts); err != nil {
		return nil, err
	}
	tables, ok := rawjson.Split(tableText)
	if !ok || saved.State.Sources > len(data) {
		return nil, errOtherWorld
	}
	err = w.restore(saved.Brains, saved.State, func() (err error) {
		for _, t := range w.tables() {
			stored, openErr := columns.Open(tables[t.name])
			err = errors.Join(err, openErr, t.Load(stored))
		}
		read := func() error { return w.crowd.UnmarshalJSON(crowd) }
		if saved.Version == 2 {
			return errors.Join(err, readOldCrowd(w, read))
		}
		return errors.Join(err, read())
	})
	if err != nil {
		return nil, err
	}
	minds, animations := w.minds()
	notes, err = ai.RestoreMinds(minds, w.units, savedMinds)
	_, animationErr := ai.RestoreMinds(animations, w.units, savedAnimations)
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
	if err := w.restoreInstructions(saved.Instructions); err != nil {
		return err
	}
	w.fences = saved.Fences
	w.state, w.items.inventory = saved.tally, saved.Inventory
	w.events = w.events[:0]
	for kind, board := range saved.Boards[:min(len(saved.Boards), len(w.boards))] {
		if err := w.boards[kind].UnmarshalJSON(board); err != nil {
			return err
		}
	}
	if err := w.rules.restore(w, saved); err != nil {
		return err
	}
	w.sources.resize(saved.Sources)
	if err := fill(); err != nil {
		return fmt.Errorf("%w: %w", errOtherWorld, err)
	}
	w.takeMesh()
	w.crowd.SetThinkRate(w.Think()) // a match may be from other rules
	if !w.isSound() {
		return errOtherWorld
	}
	w.sources.reindex()
	w.sources.locateAll(&w.ground)
	w.stockpiles.locate(&w.ground)
	for _, u := range w.units {
		u.resumeHands()
		u.within = 0
	}
	w.turns.resume(w)
	w.beasts.sort(w)
	for _, team := range w.teams {
		team.listInView()
	}
	w.resumeStory(saved.Story)
	return nil
}

// isSound reports whether every number in a restored world that leads to something does so.
func (w *World) isSound() bool {
	among := func(number int32, count int) bool { return number >= 0 && int(number) <= count }
	badSource := func(s *Source) bool { return s.wood < 0 || !w.nearMap(s.at) || s.tree == nil && s.regrowAt != 0 }
	badUnit := func(u *Unit) bool {
		return !among(u.targetID, len(w.sources.all)) || !among(u.order.Source, len(w.sources.all)) ||
			!among(u.stockpile, len(w.stockpiles.all)) || !among(u.order.Bonfire, len(w.bonfires)) ||
			!among(u.carried, Capacity) || !among(u.waypoint, len(u.route)) || !w.nearMap(u.order.At)
	}
	hasFences := len(slices.Collect(w.crowd.Features())) == len(w.fences)
	return hasFences && !slices.ContainsFunc(w.sources.all, badSource) && !slices.ContainsFunc(w.units, badUnit)
}
