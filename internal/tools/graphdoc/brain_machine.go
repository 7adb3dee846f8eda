package graphdoc

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/yamledit"
	"github.com/gatherer/gatherer/internal/grammar"
)

const startPort = "start"

// IsStart reports whether the wire leads to a machine's first state. It can be moved, and not removed.
func (w Wire) IsStart() bool { return w.Type == StatePort && w.From.Key == startPort }

// machine describes a machine and its states. from is the machine's own map, or a tree's node that holds it.
func (v brainViewer) machine(from *yamledit.Node) *Node {
	machine := machineOf(from)
	states := map[string]*yamledit.Node{}
	start := machine.Get("start").String()
	for _, state := range machine.Get("states").Entries() {
		states[state.Key], start = state, cmp.Or(start, state.Key)
	}
	n := v.node(from, "machine", "Machine")
	n.add(inRow(FlowPort))
	n.Rows[0].Out = &Port{Key: startPort, Type: StatePort, Label: "Start", connect: func(state *Node) {
		setNear(machine, "start", yamledit.Text(state.yaml.Key))
	}}
	v.wire(from, startPort, states[start], "in")
	n.add(Row{Label: "From any state"})
	v.transitions(n, machine, "any", states)
	n.add(keyRow(machine, toggleField(machine, "history", "History").help(keyNamed(grammar.MachineKeys, "history").Help)))
	for _, state := range machine.Get("states").Entries() {
		v.state(machine, state, states)
	}
	return n
}

func (v brainViewer) state(machine, from *yamledit.Node, states map[string]*yamledit.Node) {
	n := v.node(from, "state", from.Key)
	n.Source.Line, n.Source.Column = from.KeyLine, from.KeyColumn
	v.runs(n, StatePort)
	v.transitions(n, from, "next", states)
	v.hooks(n)
	ends := append([]string{"no"}, grammar.EndKey.Choices...)
	end := keyRow(from, keyChoice(from, "end", "Ends the machine", plainOptions(ends...)))
	rename := nameField(from.Key, hasKey(machine.Get("states")), func(to string) { renameState(machine, from, to) })
	n.add(end, extraRow(rename), extraRow(toggleField(from, "disabled", "Disabled")))
}

// runs describes what a state or a role does.
func (v brainViewer) runs(n *Node, in PortType) {
	from := n.yaml
	known, _ := v.b.behaviour(from.Get("do").String(), grammar.Action)
	first, runs := inRow(in), Row{Out: v.bodyPort(from)}
	switch {
	case from.Get("use") != nil:
		first.Fields = []Field{useField(from)}
	case from.Get("tree") == nil && from.Get("machine") == nil:
		first.Fields = []Field{v.b.behaviourField(from, "do", grammar.Action)}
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
}

func (v brainViewer) transitions(n *Node, owner *yamledit.Node, list string, states map[string]*yamledit.Node) {
	for i, t := range owner.Get(list).Each() {
		row := listRow(owner, list, i)
		row.Label = fmt.Sprint(i + 1)
		row.Out = &Port{Key: row.Key, Type: StatePort, Label: t.Get("to").String(), disconnect: func() { t.Delete("to") }, connect: func(state *Node) {
			t.Set("to", yamledit.Text(state.yaml.Key))
		}}
		n.add(row)
		v.wire(n.yaml, row.Key, states[t.Get("to").String()], "in")
		v.guards(n, t, row.Key)
	}
	add := button("add-transition", "Add transition", func() { appendTo(owner, list, yamledit.Map().Inline()) })
	add.Out = &Port{Key: add.Key, Type: StatePort, connect: func(state *Node) {
		appendTo(owner, list, yamledit.Map().Set("to", yamledit.Text(state.yaml.Key)).Inline())
	}}
	n.add(add)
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

// removeState removes a state with the transitions that lead to it. If the machine started
// there, it still names it, so that the checker asks for a new start and none is picked unseen.
func removeState(machine, state *yamledit.Node) {
	states := machine.Get("states")
	if machine.Get("start").String() == "" && slices.Index(states.Entries(), state) == 0 {
		setNear(machine, "start", yamledit.Text(state.Key))
	}
	if !states.Remove(state) {
		return
	}
	eachTransition(machine, func(owner *yamledit.Node, list string, t *yamledit.Node) {
		if t.Get("to").String() == state.Key {
			owner.ListAt(list).Remove(t)
			dropIfEmpty(owner, list)
		}
	})
}
