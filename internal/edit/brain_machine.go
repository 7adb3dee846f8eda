package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/internal/yamldoc"
	"github.com/gatherer/gatherer/internal/yamledit"
)

// machine describes a machine and its states. from is the machine's own map, or a tree's node that holds it.
func (v brainViewer) machine(from *yamledit.Node) *Node {
	machine := machineOf(from)
	states := map[string]*yamledit.Node{}
	start := machine.Get("start").String()
	for _, state := range machine.Get("states").Entries() {
		states[state.Key], start = state, cmp.Or(start, state.Key)
	}
	n := v.node(from, "machine", "Machine")
	n.Help = machineHelp
	n.add(inRow(FlowPort))
	n.Rows[0].Out = &Port{Key: "start", Type: StatePort, Label: "Start", disconnect: func() { machine.Delete("start") }, connect: func(state *Node) error {
		setNear(machine, "start", yamledit.Text(state.yaml.Key))
		return nil
	}}
	v.wire(from, "start", states[start], "in")
	n.add(Row{Label: "From any state"})
	v.transitions(n, machine, "any", states)
	for _, state := range machine.Get("states").Entries() {
		v.state(machine, state, states)
	}
	return n
}

func (v brainViewer) state(machine, from *yamledit.Node, states map[string]*yamledit.Node) {
	n := v.node(from, "state", from.Key)
	n.Source.Line, n.Source.Column = from.KeyLine, from.KeyColumn
	known, _ := v.b.behaviour(from.Get("do").String(), brain.Action)
	n.Help = known.Help
	first, runs := inRow(StatePort), Row{Out: v.bodyPort(from)}
	switch {
	case from.Get("use") != nil:
		first.Fields = []Field{useField(from)}
	case from.Get("tree") == nil && from.Get("machine") == nil:
		first.Fields = []Field{v.b.behaviourField(from, "do", brain.Action)}
	}
	runs.Extra = first.Fields != nil
	n.add(first)
	if from.Get("use") != nil {
		n.add(v.b.useRows(from)...)
	} else {
		n.add(v.b.paramRows(fixed(from), known, "", 0)...)
	}
	n.add(runs)
	v.body(n)
	v.transitions(n, from, "next", states)
	end := fieldRow(keyChoice(from, "end", "Ends the machine", plainOptions("no", "success", "failure")))
	end.Extra = from.Get("end") == nil
	rename := nameField(from.Key, hasKey(machine.Get("states")), func(to string) { renameState(machine, from, to) })
	n.add(end, extraRow(rename), extraRow(toggleField(from, "disabled", "Disabled")))
}

func (v brainViewer) transitions(n *Node, owner *yamledit.Node, list string, states map[string]*yamledit.Node) {
	for i, t := range owner.Get(list).Each() {
		row := listRow(owner, list, i)
		row.Label = fmt.Sprint(i + 1)
		row.Out = &Port{Key: row.Key, Type: StatePort, Label: t.Get("to").String(), disconnect: func() { t.Delete("to") }, connect: func(state *Node) error {
			t.Set("to", yamledit.Text(state.yaml.Key))
			return nil
		}}
		n.add(row)
		v.wire(n.yaml, row.Key, states[t.Get("to").String()], "in")
		v.guards(n, t, row.Key)
	}
	add := button("add-transition", "Add transition", func() { appendTo(owner, list, yamledit.Map().Inline()) })
	add.Out = &Port{Key: add.Key, Type: StatePort, connect: func(state *Node) error {
		appendTo(owner, list, yamledit.Map().Set("to", yamledit.Text(state.yaml.Key)).Inline())
		return nil
	}}
	n.add(add)
}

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
	restart := fieldRow(toggleField(t, "restart", "Restart").under(transition).help("Leave and enter the state even if it is the current one."))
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
	row := Row{Key: key, Indent: 1, remove: func() error { g.take(); return nil }}
	sense := choiceField("sense", g.key, plainOptions("if", "unless"), func(to string) { addGuard(g.transition, to, g.take()) })
	name := cmp.Or(g.guard.String(), g.guard.Get("if").String())
	if name == "" {
		row.Fields = []Field{sense.under(key), g.stackField().under(key)}
		return []Row{row}
	}
	known, _ := v.b.behaviour(name, brain.Condition)
	which := choiceField("if", name, plainOptions(v.b.names(brain.Condition)...), func(to string) {
		next, _ := v.b.behaviour(to, brain.Condition)
		if g.guard.Kind == yamldoc.Scalar {
			keepParams(g.transition, next)
			g.holder().Replace(g.guard, yamledit.Text(to))
		} else {
			keepParams(g.guard.Set("if", yamledit.Text(to)), next)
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
	flat := g.guard.Clone()
	flat.Walk(func(n *yamledit.Node) { n.Inline() })
	return Field{Key: "stack", Value: strings.Join(strings.Fields(yamledit.Write(flat)), " "), OnCommit: true, set: func(text string) error {
		parsed, err := yamledit.Parse([]byte(text))
		if err == nil {
			g.holder().Replace(g.guard, parsed.Root)
		}
		return err
	}}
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

// eachTransition visits a machine's transitions, with the map and the key that hold each.
func eachTransition(machine *yamledit.Node, visit func(owner *yamledit.Node, list string, t *yamledit.Node)) {
	for _, t := range slices.Clone(machine.Get("any").Each()) {
		visit(machine, "any", t)
	}
	for _, state := range machine.Get("states").Entries() {
		for _, t := range slices.Clone(state.Get("next").Each()) {
			visit(state, "next", t)
		}
	}
}

func renameState(machine, state *yamledit.Node, to string) {
	if machine.Get("start").String() == state.Key {
		machine.Set("start", yamledit.Text(to))
	}
	eachTransition(machine, func(_ *yamledit.Node, _ string, t *yamledit.Node) {
		if t.Get("to").String() == state.Key {
			t.Set("to", yamledit.Text(to))
		}
	})
	state.Key = to
}

// removeState removes a state with the transitions that lead to it.
func removeState(machine, state *yamledit.Node) {
	if !machine.Get("states").Remove(state) {
		return
	}
	if machine.Get("start").String() == state.Key {
		machine.Delete("start")
	}
	eachTransition(machine, func(owner *yamledit.Node, list string, t *yamledit.Node) {
		if t.Get("to").String() == state.Key {
			owner.ListAt(list).Remove(t)
			dropIfEmpty(owner, list)
		}
	})
}
