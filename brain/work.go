package brain

import (
	"reflect"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/grammar"
)

// Teams come from strangers, so each is held to limits before it runs.
const (
	// MostTeamNodes counts conditions, factors and entries too.
	MostTeamNodes = 600
	// MostTeamWork is the steps that one mind's tick may take at worst. A node, a condition
	// or a factor is a step, unless it is [Costly], and a pick takes its own for each candidate.
	// Only the dearest state of a machine counts, and the dearest role of a team.
	MostTeamWork = 2000
)

// Costly is a behaviour that is much more work than a plain condition.
type Costly interface {
	// Work returns how many steps one call may take or, for a finder, how many candidates it may offer.
	// A number that is read from the blackboard is at its max.
	Work() int
}

// Team is [File.Brain] for a brain that is to play as a team. Even a plain one is then held to a team's limits.
func (f *File[A]) Team() (*ai.Brain[A], error) { return f.brain(true) }

// work is the worst case of a tick, as far as the file has been read.
type work struct {
	steps      int
	candidates int // of the pick that is being read, or else 0
	refused    bool
}

// spend counts some steps, and refuses a team at the node that takes it past the limit.
func (b *builder[A]) spend(at *yamldoc.Node, steps int) {
	b.work.steps += steps * max(b.work.candidates, 1)
	if b.isTeam && b.work.steps > MostTeamWork && !b.work.refused {
		b.work.refused = true
		b.Errorf(at, "with this, one tick may take %d steps of work, past a team's limit of %d; "+
			"use fewer searches, picks, candidates or factors, or part them among states or roles", b.work.steps, MostTeamWork)
	}
}

// spendOnOneOf builds states, and counts the dearest. Only a tick that changes state has a part of a second one.
func (b *builder[A]) spendOnOneOf(pairs []yamldoc.Pair, build func(yamldoc.Pair)) {
	before, dearest := b.work.steps, b.work.steps
	for _, pair := range pairs {
		b.work.steps = before
		build(pair)
		dearest = max(dearest, b.work.steps)
	}
	b.work.steps = dearest
}

// mostWork returns what a [Costly] behaviour says of itself, and else 0.
func (a arguments) mostWork() int {
	if !a.value.IsValid() {
		return 0
	}
	worst := reflect.New(a.value.Type())
	worst.Elem().Set(a.value)
	costly, ok := worst.Interface().(Costly)
	if !ok {
		return 0
	}
	for _, bound := range a.bindings {
		if p := bound.param; p.Form == grammar.Plain && p.Type == ai.NumberType {
			filler(p, worst.Elem())(ai.ValueOf(p.Max))
		}
	}
	return costly.Work()
}

func (b *builder[A]) checkTeamSize(file *yamldoc.Node) {
	if size := b.nodes + len(b.board.Entries()); b.isTeam && size > MostTeamNodes && !b.overLimit {
		b.Errorf(file, "the team has %d nodes and entries, past the limit of %d; make it smaller", size, MostTeamNodes)
	}
}
