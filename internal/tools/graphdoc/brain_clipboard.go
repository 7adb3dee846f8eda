package graphdoc

import (
	"slices"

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
	for _, n := range b.view.Nodes {
		if n.Kind == "machine" {
			b.copyStates(n, chosen, into)
		}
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

// copyStates leaves a machine only its chosen states, and gives those to the clip if it is not chosen itself.
func (b brainDialect) copyStates(n *Node, chosen map[ID]bool, into *yamledit.Node) {
	machine := machineOf(n.yaml)
	for _, state := range slices.Clone(machine.Get("states").Entries()) {
		if !chosen[ID(state.Mark)] {
			removeState(machine, state)
			b.setLoose(state) // chosen nodes may lie under it
		}
	}
	if !chosen[n.ID] && len(machine.Get("states").Entries()) > 0 {
		appendTo(into, "machines", yamledit.Map().Set("states", machine.Get("states")))
	}
}

func (b brainDialect) paste(clip *yamledit.Node, _ bool) (pasted []*yamledit.Node) {
	for _, from := range clip.Get("machines").Each() {
		states := slices.Clone(from.Get("states").Entries())
		if machine := b.machineNear(nil); machine == nil {
			b.setLoose(yamledit.Map().Set("machine", from))
		} else {
			for _, state := range states {
				if hasKey(machine.Get("states"))(state.Key) {
					renameState(from, state, freeName(state.Key, func(name string) bool {
						return hasKey(machine.Get("states"))(name) || hasKey(from.Get("states"))(name)
					}))
				}
			}
			for _, state := range states {
				machine.MapAt("states").Set(state.Key, state)
			}
		}
		pasted = append(pasted, states...)
	}
	for _, n := range clip.Get("nodes").Each() {
		b.setLoose(n)
		pasted = append(pasted, n)
	}
	return pasted
}
