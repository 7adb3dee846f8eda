package game

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/quest"
)

// Brain is a brain that a unit can own.
type Brain = ai.Brain[*Unit]

// Setup is all that a world is made from.
type Setup struct {
	Level   *level.Level
	Seed    uint64
	Footmen int            // how many start switched on
	Brain   string         // the footmen's brain; empty for the default
	Rival   string         // in an arena, team 2's brain; empty for the same as team 1's
	Quests  []*quest.Quest // each with an id of its own
	// Think is how many times a second each unit thinks and steers, from 1 to 60; 0 for 60.
	// He also does at once when he is alarmed, hit or given a command. In an arena it is always [ArenaThink].
	Think int
	// Brains finds a brain by name. It is asked once for each name, and units share the answer.
	Brains func(name string) (*Brain, error)
	// Nodes compiles the node of an [Instruct], with the blackboard of a team's brain. Without it there are none.
	Nodes func(team *Brain, node string) (*Brain, error)
}

// CheckFootmen returns an error if no world can have so many footmen.
func CheckFootmen(footmen int) error {
	if footmen < 0 || footmen > MaxFootmen {
		return fmt.Errorf("%d footmen is past the limit; ask for 0 to %d", footmen, MaxFootmen)
	}
	return nil
}

func (s Setup) check() error {
	if s.Level == nil || s.Brains == nil {
		return errors.New("a world needs a Level and Brains in its Setup")
	}
	if err := cmp.Or(CheckFootmen(s.Footmen), CheckThink(s.Think), s.Level.Validate()); err != nil {
		return err
	}
	if s.Level.Arena && s.Think != TicksPerSecond && s.Think != ArenaThink {
		return fmt.Errorf("in the arena every unit thinks %d times a second; leave that option out", ArenaThink)
	}
	// With less than a square metre each they could only stand inside one another.
	if room := max(SquadSize, int(s.Level.Size.X*s.Level.Size.Y)); s.Footmen > room {
		const cure = "ask for fewer, or use the map crowd, which grows to fit"
		return fmt.Errorf("this map has room for %d footmen, not %d; %s", room, s.Footmen, cure)
	}
	return nil
}

func rulesOf(l *level.Level) rules {
	if l.Arena {
		return arenaRules{}
	}
	return &campRules{}
}

// New makes a world at tick 0. The example of package states shows a whole Setup.
func New(setup Setup) (*World, error) {
	setup.Think = cmp.Or(setup.Think, TicksPerSecond)
	if err := setup.check(); err != nil {
		return nil, err
	}
	if setup.Level.Arena {
		setup.Think = ArenaThink
	}
	w := &World{
		Surroundings: Surroundings{level: setup.Level, hostile: hostility(setup.Level.Enemies)},
		roster:       roster{brains: map[string]*Brain{}, findBrain: setup.Brains},
		setup:        setup,
		rules:        rulesOf(setup.Level),
		turns:        newTurns(setup.Think, setup.Level.Arena),
	}
	w.limits = w.rules.limits()
	if err := w.buildGround(setup.Level); err != nil {
		return nil, err
	}
	w.crowd.SetThinkRate(setup.Think)
	w.placeThings()
	if err := placeUnits(w); err != nil {
		return nil, err
	}
	w.thinking.init(w)
	w.beasts.sort(w)
	w.rules.start(w)
	w.beginStory(w)
	return w, nil
}

func (s *Surroundings) placeThings() {
	l := s.level
	s.state.Start = s.sources.plant(&s.ground, l)
	s.sources.locateAll(&s.ground)
	s.stockpiles.place(&s.ground, l.Stockpiles, l.Size)
	s.stockpiles.locate(&s.ground)
	for _, marker := range l.Bonfires {
		at := s.snap(marker.At)
		s.bonfires = append(s.bonfires, Bonfire{Name: marker.Name, At: at})
		s.crowd.AddPost(at, BonfireRadius)
	}
	s.placePosts()
	for i, marker := range l.Items {
		s.items.all = append(s.items.all, &Item{index: i, name: cmp.Or(marker.Name, "item"), at: s.snap(marker.At)})
	}
}

func (s *Surroundings) placePosts() {
	for _, post := range s.level.Posts {
		s.crowd.AddPost(post.At, post.Radius)
	}
}

func placeUnits(w *World) error {
	count := w.rules.footmen(w.setup) + len(w.level.Beasts) + len(w.level.Guards)
	w.reserveUnits(count)
	w.crowd.Grow(count)
	w.turns.waiting = make([]bool, count)
	w.thinking.hire(1)
	if err := w.rules.enlist(w); err != nil {
		return err
	}
	for kind, actors := range [kinds][]level.Actor{Beast: w.level.Beasts, Guard: w.level.Guards} {
		for _, actor := range actors {
			if _, err := w.addUnit(w, Kind(kind), actor); err != nil {
				return err
			}
		}
	}
	w.events = w.events[:0]
	return nil
}
