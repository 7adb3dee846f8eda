package main

import (
	"errors"
	"math"
	"slices"

	"github.com/gatherer/gatherer/actor"
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/nav/sense"
	"github.com/gatherer/gatherer/nav/tiled"
)

const metre, tick = 32, 1.0 / 60 // pixels; seconds

// Night is one try at the gems.
type Night struct {
	level            *tiled.Map
	crowd            *nav.Crowd
	senses           *sense.Senses
	thief            *nav.Agent
	guards           []*Guard
	door             *nav.Feature
	loot             []*tiled.Object // the gems and the key that still lie there
	running          bool
	ticks, nextThrow int
	ending           string
	endedFor         float64
}

// Guard is the agent: what the behaviours are given.
type Guard struct {
	*actor.Actor
	name    string
	mind    *ai.Mind[*Guard]
	night   *Night
	unwatch func()
}

// Arrest and Caught are the only behaviours of the game's own.
type (
	Arrest struct{}
	Caught struct{}
)

// Tick implements [ai.Action].
func (Arrest) Tick(g *Guard, _ *ai.Context) ai.Status {
	g.night.ending = "Caught!"
	return ai.Success
}

// Holds implements [ai.Condition].
func (Caught) Holds(g *Guard, _ *ai.Context) bool { return g.night.ending != "" }

func (g *Game) begin() error {
	for _, guard := range g.guards {
		guard.unwatch()
	}
	level, _, err := tiled.Reader{Needs: map[string][]string{"start": {"start"}, "door": {"vault"}, "bell": {"bell"}}}.Load(g.files, "manor.tmx")
	if err != nil {
		return err
	}
	mesh, err := level.Terrain().Build(0.35 * metre)
	if err != nil {
		return err
	}
	n := &Night{level: level, crowd: nav.NewCrowd(mesh), loot: append(level.OfClass("gem"), level.OfClass("key")...)}
	n.crowd.SetUnitsPerMetre(metre)
	n.senses = sense.New(n.crowd)
	n.thief = n.crowd.Add(level.Named("start", "start").At, 0.35*metre, 0)
	n.senses.Add(n.thief, sense.Config{Side: 2})
	n.door, err = n.crowd.AddObstacle(level.Named("door", "vault").Outline)
	g.Night = n
	for _, round := range level.OfClass("guard") {
		err = errors.Join(err, g.post(round))
	}
	return err
}

// post puts a guard on a round that was drawn in Tiled.
func (g *Game) post(round *tiled.Object) error {
	file, _ := round.Properties.Text("brain")
	brain, err := g.brains.Latest(file)
	if err != nil {
		return err
	}
	body := g.crowd.Add(round.Outline[0], 0.35*metre, 2*metre)
	eyes := g.senses.Add(body, sense.Config{Side: 1, Sight: 6 * metre, Angle: 80, Touch: metre, Notice: 0.6, Forget: 20})
	guard := &Guard{Actor: actor.New(eyes), name: round.Name, mind: brain.NewMind(uint64(round.ID)), night: g.Night}
	guard.Route, guard.Run = round.Outline, 3.6*metre
	if bell, ok := brain.Entry("bell"); ok {
		bell.Set(guard.mind.Context(), ai.ValueOf(ai.Point(g.level.Named("bell", "bell").At)))
	}
	g.guards = append(g.guards, guard)
	guard.unwatch = inspect.Watch(g.hub, guard.name, guard.mind, guard)
	return body.SetCosts(nav.Costs{"ladder": math.Inf(1)})
}

func (n *Night) step() {
	if n.ending != "" {
		n.endedFor += tick
		return
	}
	n.ticks++
	n.thief.SetSpeed(2.6 * metre)
	if n.running {
		n.thief.SetSpeed(4.6 * metre)
	}
	if n.running && n.thief.State() == nav.Moving && n.ticks%20 == 0 {
		n.senses.Noise(n.thief, n.thief.Position(), 5*metre)
	}
	for _, guard := range n.guards {
		guard.mind.Tick(guard, tick)
	}
	n.crowd.Step(tick)
	n.senses.Step(tick)
	n.takeLoot()
}

func (n *Night) takeLoot() {
	isHere := func(o *tiled.Object) bool { return o.At.Dist(n.thief.Position()) < 0.7*metre }
	if i := slices.IndexFunc(n.loot, isHere); i >= 0 {
		n.senses.Noise(n.thief, n.loot[i].At, 6*metre) // the glass breaks
		n.door.SetOn(n.door.On() && n.loot[i].Class != "key")
		n.loot = slices.Delete(n.loot, i, i+1)
	}
	if len(n.loot) == 0 && isHere(n.level.Named("start", "start")) {
		n.ending = "You got away with it!"
	}
}

// throw lands a pebble short of any wall. Guards go to look, but one who is hit takes cover.
func (n *Night) throw(aim nav.Vec) {
	if n.ticks < n.nextThrow {
		return
	}
	n.nextThrow = n.ticks + 120
	from := n.thief.Position()
	at, _ := n.crowd.Mesh().Sight(from, from.Add(aim.Sub(from).Limit(9*metre)))
	if guard := n.guardAt(at); guard != nil {
		guard.mind.Raise("pelted", ai.With("from", ai.Point(from)))
	}
	n.senses.Noise(nil, at, 6*metre)
}

func (n *Night) guardAt(p nav.Vec) *Guard {
	if i := slices.IndexFunc(n.guards, func(g *Guard) bool { return g.Position().Dist(p) < 0.8*metre }); i >= 0 {
		return n.guards[i]
	}
	return nil
}
