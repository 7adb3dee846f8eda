package graphdoc

import (
	"slices"
	"strconv"

	"github.com/gatherer/gatherer/internal/formats/yamledit"
)

// copy takes the other nodes out of the file, which the caller restores, and moves what is left.
func (b brainDialect) copy(nodes []*Node, into *yamledit.Node) {
	chosen := map[ID]bool{}
	for _, n := range nodes {
		chosen[n.ID] = n.Kind != "brain"
	}
	attached := map[ID]bool{}
	for _, wire := range b.view.Wires {
		if wire.Type == FlowPort && chosen[wire.From.Node] {
			attached[wire.To.Node] = true
			if !chosen[wire.To.Node] {
				b.setLoose(b.detach(b.view.Node(wire.To.Node).yaml))
			}
		}
	}
	for _, n := range b.machines() {
		b.copyStates(n, chosen, into)
	}
	// From the leaves up, so that each is still in the file when it is detached.
	var tops []*yamledit.Node
	for _, n := range slices.Backward(nodes) {
		if chosen[n.ID] && !attached[n.ID] && n.Kind != "state" {
			tops = append(tops, b.detach(n.yaml))
		}
	}
	slices.Reverse(tops)
	into.Set("nodes", yamledit.List(tops...))
}

// copyStates leaves a machine only its chosen states. If it is not chosen itself, the clip gets those with
// their transitions, the names of the states beside them, and the transitions that lead to them from there.
func (b brainDialect) copyStates(n *Node, chosen map[ID]bool, into *yamledit.Node) {
	machine := machineOf(n.yaml)
	states, beside, inbound := machine.Get("states"), yamledit.List(), yamledit.List()
	eachTransition(machine, func(owner *yamledit.Node, list string, t *yamledit.Node) {
		target := states.Get(t.Get("to").String())
		if target != nil && chosen[ID(target.Mark)] && (owner == machine || !chosen[ID(owner.Mark)]) {
			way := yamledit.Map().Set("index", yamledit.Number(float64(slices.Index(owner.Get(list).Each(), t)))).Set("transition", t.Clone())
			if owner != machine {
				way.Set("from", yamledit.Text(owner.Key))
			}
			inbound.Insert(len(inbound.Children), way)
		}
	})
	for _, state := range slices.Clone(states.Entries()) {
		if chosen[ID(state.Mark)] {
			continue
		}
		beside.Insert(len(beside.Children), yamledit.Text(state.Key))
		if chosen[n.ID] {
			removeState(machine, state)
		} else {
			states.Remove(state)
		}
		b.setLoose(state) // chosen nodes may lie under it
	}
	if !chosen[n.ID] && len(states.Entries()) > 0 {
		appendTo(into, "machines", yamledit.Map().Set("states", states).Set("beside", beside).Set("inbound", inbound))
	}
}

func (b brainDialect) paste(clip *yamledit.Node, cut bool) (pasted []*yamledit.Node) {
	for _, from := range clip.Get("machines").Each() {
		pasted = append(pasted, from.Get("states").Entries()...)
		if machine := b.machineWith(from.Get("beside").Each()); machine != nil {
			pasteStates(machine, from, cut)
		} else {
			b.setLoose(yamledit.Map().Set("machine", yamledit.Map().Set("states", from.MapAt("states"))))
		}
	}
	for _, n := range clip.Get("nodes").Each() {
		b.setLoose(n)
		pasted = append(pasted, n)
	}
	return pasted
}

// machineWith returns the first machine that has the most of some states' names, or nil if there is no machine.
func (b brainDialect) machineWith(names []*yamledit.Node) (best *yamledit.Node) {
	most := -1
	for _, n := range b.machines() {
		machine, count := machineOf(n.yaml), 0
		for _, name := range names {
			if machine.Get("states").Get(name.String()) != nil {
				count++
			}
		}
		if count > most {
			best, most = machine, count
		}
	}
	return best
}

// pasteStates adds a clip's states to a machine. One that was cut, and comes back under its name, is led to as before.
func pasteStates(machine, from *yamledit.Node, cut bool) {
	had, coming := hasKey(machine.MapAt("states")), hasKey(from.Get("states"))
	for _, way := range from.Get("inbound").Each() {
		owner, list, t := machine, "any", way.Get("transition")
		if name := way.Get("from"); name != nil {
			owner, list = machine.Get("states").Get(name.String()), "next"
		}
		index, _ := strconv.Atoi(way.Get("index").String()) // with none it comes first
		if cut && owner != nil && t != nil && !had(t.Get("to").String()) {
			owner.ListAt(list).Insert(max(0, min(index, len(owner.Get(list).Each()))), t.Inline())
		}
	}
	states := slices.Clone(from.Get("states").Entries())
	for _, state := range states {
		if had(state.Key) {
			renameState(from, state, freeName(state.Key, func(name string) bool { return had(name) || coming(name) }))
		}
	}
	for _, state := range states {
		machine.MapAt("states").Set(state.Key, state)
	}
}
