package graphdoc

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
	"github.com/gatherer/gatherer/internal/grammar"
)

// guards adds the rows of a transition's conditions.
func (v brainViewer) guards(n *Node, t *yamledit.Node, transition string) {
	count := 0
	for _, key := range []string{"if", "unless"} {
		for _, guard := range t.Get(key).Each() {
			n.add(v.guardRows(guardIn{t, key, guard}, fmt.Sprint(transition, ".guard.", count))...)
			count++
		}
	}
	add := button(transition+".add", "Add condition", func() {
		spread(t)
		addGuard(t, "if", yamledit.Text("Succeeded"))
	})
	help := keyNamed(grammar.TransitionKeys, "restart").Help
	restart := fieldRow(toggleField(t, "restart", "Restart").under(transition).help(help))
	add.Indent, add.Extra, restart.Indent, restart.Extra = 1, count > 0, 1, !isOn(t.Get("restart"))
	n.add(add, restart)
}

// guardIn is one condition of a transition, under if or unless.
type guardIn struct {
	transition *yamledit.Node
	key        string
	guard      *yamledit.Node
}

func (v brainViewer) guardRows(g guardIn, key string) []Row {
	row := Row{Key: key, Indent: 1, remove: func() { g.take() }}
	sense := choiceField("sense", g.key, plainOptions("if", "unless"), func(to string) { addGuard(g.transition, to, g.take()) })
	name := cmp.Or(g.guard.String(), g.guard.Get("if").String())
	if name == "" {
		row.Fields = []Field{sense.under(key), g.stackField().under(key)}
		return []Row{row}
	}
	known, _ := v.b.behaviour(name, grammar.Condition)
	which := choiceField("if", name, plainOptions(v.b.names(grammar.Condition)...), func(to string) {
		next, _ := v.b.behaviour(to, grammar.Condition)
		if g.guard.Kind == yamldoc.Scalar {
			keepParams(g.transition, next.Params)
			g.holder().Replace(g.guard, yamledit.Text(to))
		} else {
			keepParams(g.guard.Set("if", yamledit.Text(to)), next.Params)
		}
	})
	row.Fields = []Field{sense.under(key), which.help(known.Help).under(key)}
	owner := fixed(g.guard)
	if alone := len(g.transition.Get("if").Each())+len(g.transition.Get("unless").Each()) == 1; g.guard.Kind == yamldoc.Scalar && alone {
		owner = fixed(g.transition)
	} else if g.guard.Kind == yamldoc.Scalar {
		owner = withOwner{nil, func() *yamledit.Node { return asNode(g.guard) }}
	}
	return append([]Row{row}, v.b.paramRows(owner, known, key, 2)...)
}

// holder returns the value that has the guard as a child.
func (g guardIn) holder() *yamledit.Node {
	if list := g.transition.Get(g.key); list != g.guard {
		return list
	}
	return g.transition
}

// take removes the guard, and returns it with its parameters.
func (g guardIn) take() *yamledit.Node {
	spread(g.transition)
	g.holder().Remove(g.guard)
	dropIfEmpty(g.transition, g.key)
	return g.guard
}

// stackField edits an all, an any or an invert in a transition as the YAML that it is.
func (g guardIn) stackField() Field {
	var parsed *yamledit.Document
	return Field{Key: "stack", Value: oneLine(g.guard), OnCommit: true,
		check: func(text string) (err error) {
			parsed, err = yamledit.Parse([]byte(text))
			return err
		},
		set: func(string) { g.holder().Replace(g.guard, parsed.Root) },
	}
}

func asNode(guard *yamledit.Node) *yamledit.Node {
	if guard.Kind == yamldoc.Scalar {
		guard.Set("if", yamledit.Text(guard.Text)).Inline()
	}
	return guard
}

// spread moves a with: that stands beside a transition's only condition into that condition.
func spread(t *yamledit.Node) {
	guards := slices.Concat(t.Get("if").Each(), t.Get("unless").Each())
	if with := t.Get("with"); with != nil && len(guards) == 1 {
		t.Remove(with)
		asNode(guards[0]).Set("with", with)
	}
}

func addGuard(t *yamledit.Node, key string, guard *yamledit.Node) {
	if t.Get(key).Empty() {
		t.Set(key, guard)
		return
	}
	appendTo(t, key, guard)
	t.Get(key).Inline()
}
