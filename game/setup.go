package game

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/nav"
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
	// He also does at once when he is alarmed, hit or given a command.
	Think int
	// Parallel has footmen think on all cores, which pays from some hundreds on. Each then sees the
	// world as the tick began, and what they do to it follows when all have thought, in order of id.
	// Their behaviours must keep no state but their own, and ask of other units only
	// who and where they are, and whether they are active. An arena, and the old rules, ignore it.
	Parallel bool
	// Brains finds a brain by name. It is asked once for each name, and units share the answer.
	Brains func(name string) (*Brain, error)
}

// CheckFootmen returns an error if no world can have so many footmen.
func CheckFootmen(footmen int) error {
	if footmen < 0 || footmen > MaxFootmen {
		return fmt.Errorf("%d footmen is past the limit; ask for 0 to %d", footmen, MaxFootmen)
	}
	return nil
}

// New makes a world at tick 0. The example of package states shows a whole Setup.
func New(setup Setup) (*World, error) {
	if setup.Level == nil || setup.Brains == nil {
		return nil, errors.New("a world needs a Level and Brains in its Setup")
	}
	if err := CheckFootmen(setup.Footmen); err != nil {
		return nil, err
	}
	think := cmp.Or(setup.Think, TicksPerSecond)
	if err := CheckThink(think); err != nil {
		return nil, err
	}
	if setup.Level.Arena && think < TicksPerSecond {
		return nil, errArenaThinks
	}
	if err := setup.Level.Validate(); err != nil {
		return nil, err
	}
	// With less than a square metre each they could only stand inside one another.
	if room := max(SquadSize, int(setup.Level.Size.X*setup.Level.Size.Y)); setup.Footmen > room {
		return nil, fmt.Errorf("this map has room for %d footmen, not %d; ask for fewer, or use the map crowd, which grows to fit", room, setup.Footmen)
	}
	setup.Parallel = setup.Parallel && !setup.Level.Arena && !setup.Level.OldRules.FirstCrowd
	w := &World{setup: setup, brains: map[string]*Brain{}, turns: newTurns(think)}
	w.state.OldRules = setup.Level.OldRules
	w.readHostility()
	if err := w.buildGround(); err != nil {
		return nil, err
	}
	w.crowd = nav.NewCrowd(w.mesh)
	w.crowd.SetVersion1(w.state.FirstCrowd)
	w.crowd.SetThinkRate(think)
	w.placeThings()
	if err := w.placeUnits(); err != nil {
		return nil, err
	}
	w.findRegions()
	w.triggers.init(w)
	w.thinking.init(w)
	for _, team := range w.Teams() {
		team.beginKnowing()
	}
	w.beginQuests()
	return w, nil
}

func (w *World) brainNamed(name string) (*Brain, error) {
	if brain, ok := w.brains[name]; ok {
		return brain, nil
	}
	brain, err := w.setup.Brains(name)
	if err == nil {
		w.brains[name] = brain
	}
	return brain, err
}

func (w *World) placeThings() {
	l := w.setup.Level
	w.sources.init(l.Size, len(l.Trees))
	for i := range l.Trees {
		w.plant(i)
	}
	w.homes = newGrid(l.Size, len(l.Stockpiles))
	for i, at := range l.Stockpiles {
		at = w.snap(at)
		w.stockpiles = append(w.stockpiles, &Stockpile{at: at})
		w.homes.add(i, at)
		w.crowd.AddPost(at, StockpileRadius)
	}
	for _, marker := range l.Bonfires {
		at := w.snap(marker.At)
		w.bonfires = append(w.bonfires, Bonfire{Name: marker.Name, At: at})
		w.crowd.AddPost(at, BonfireRadius)
	}
	for _, post := range l.Posts {
		w.crowd.AddPost(post.At, post.Radius)
	}
	for i, marker := range l.Items {
		w.items = append(w.items, &Item{index: i, name: cmp.Or(marker.Name, "item"), at: w.snap(marker.At)})
	}
}

func (w *World) placeUnits() error {
	l := w.setup.Level
	footmen := max(w.setup.Footmen, SquadSize)
	if l.Arena {
		footmen = 2*TeamSize + 2
	}
	// One block, so that a tick walks through memory in order.
	block := make([]Unit, footmen+len(l.Beasts)+len(l.Guards))
	w.crowd.Grow(len(block))
	w.turns.waiting = make([]bool, len(block))
	for i := range block { // made apart, so that the brains' minds lie side by side too
		block[i].animation = animationMachine.NewMind(0)
	}
	add := func(kind Kind, actor level.Actor) error {
		u := &block[len(w.units)]
		w.units, w.byKind[kind] = append(w.units, u), append(w.byKind[kind], u)
		return u.init(w, len(w.units), kind, actor)
	}
	if l.Arena {
		if err := w.placeTeams(add); err != nil {
			return err
		}
	}
	for i := len(w.units); i < footmen; i++ {
		if err := add(Footman, level.Actor{At: w.spawnPoint(i), Brain: w.setup.Brain}); err != nil {
			return err
		}
		if i >= w.setup.Footmen {
			w.units[i].switchOn(false)
		}
	}
	for _, beast := range l.Beasts {
		if err := add(Beast, beast); err != nil {
			return err
		}
	}
	for _, guard := range l.Guards {
		if err := add(Guard, guard); err != nil {
			return err
		}
	}
	w.events = w.events[:0]
	return nil
}

// spawnPoint shares the footmen among the spawns, or else the stockpiles, and
// stands them round each as seeds stand in a sunflower.
func (w *World) spawnPoint(footman int) nav.Vec {
	const goldenAngle, areaEach = 137.5, 0.5
	places, clearance := w.setup.Level.Spawns, 0.0
	if len(places) == 0 {
		places, clearance = w.setup.Level.Stockpiles, StockpileRadius+Reach
	}
	centre, turn := w.snap(places[footman%len(places)]), float64(footman/len(places))
	distance := math.Sqrt(float64(clearance*clearance) + float64(areaEach*turn))
	at, _ := w.mesh.NearestReachable(centre, centre.Add(nav.Vec{Y: distance}.Rotate(float64(turn*goldenAngle))))
	return at
}
