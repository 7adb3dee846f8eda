package game

import (
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game/level"
)

// roster is the world's units, and what their minds share.
type roster struct {
	units  []*Unit
	byKind [kinds][]*Unit
	teams  []*Team
	block  []Unit // the units lie side by side, so that a tick walks through memory in order

	brains    map[string]*Brain
	boardUse  boardUse
	findBrain func(name string) (*Brain, error)
	boards    [kinds + 2]ai.Board // for each kind, and then for each team
}

// Teams returns the two sides of an arena, or else nil.
func (r *roster) Teams() []*Team { return r.teams }

// Walked returns the metres that all footmen have walked between them.
func (r *roster) Walked() float64 {
	metres := 0.0
	for _, u := range r.byKind[Footman] {
		metres += u.walked
	}
	return metres
}

func (r *roster) reserveUnits(units int) {
	r.block = make([]Unit, units)
	for i := range r.block { // made apart, so that the brains' memories lie side by side too
		r.block[i].animation = animationMachine.NewMind(0)
	}
}

// addUnit puts the next unit in the world. Those of one kind must follow one another.
func (r *roster) addUnit(w *World, kind Kind, actor level.Actor) (*Unit, error) {
	u := &r.block[len(r.units)]
	r.units = append(r.units, u)
	r.byKind[kind] = append(r.byKind[kind], u)
	w.others = append(w.others, u.AsOther())
	return u, u.init(w, len(r.units), kind, actor)
}

func (r *roster) brainNamed(name string) (*Brain, error) {
	if brain, ok := r.brains[name]; ok {
		return brain, nil
	}
	brain, err := r.findBrain(name)
	if err == nil {
		r.brains[name] = brain
		r.boardUse.note(brain)
	}
	return brain, err
}

// boardUse is what the brains that have been in play do with their boards.
type boardUse struct{ some, entries bool }

func (b *boardUse) note(brain *Brain) {
	b.some = b.some || brain.UsesBoard()
	b.entries = b.entries || slices.ContainsFunc(brain.Entries(), ai.Entry.Shared)
}

// onlyClaims matters because those are seldom touched. Entries may be in every tick, and waiting for each turn costs more than one core does.
func (b *boardUse) onlyClaims() bool { return b.some && !b.entries }

func (r *roster) brainNames() []string {
	names := make([]string, len(r.units))
	for i, u := range r.units {
		names[i] = u.brain
	}
	return names
}

func (r *roster) minds() (minds, animations []*ai.Mind[*Unit]) {
	for _, u := range r.units {
		minds = append(minds, &u.mind)
		animations = append(animations, u.animation)
	}
	return minds, animations
}
