package graphdoc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/yamledit"
	"github.com/gatherer/gatherer/internal/grammar"
)

// brainDialect shows a whole brain as one graph. The file itself is its first
// node; trees hang from it, and from states, by flow wires; and a machine is a
// node whose state wires lead to its states. Nodes that hang from nothing are
// kept under the file's loose: key.
type brainDialect struct{ *Document }

const stateItem = "State"

var paletteRoles = []grammar.Role{grammar.Flow, grammar.Action, grammar.Condition, grammar.Finder, grammar.Decorator}

func (b brainDialect) behaviour(name string, roles ...grammar.Role) (grammar.Behaviour, bool) {
	for _, known := range b.tools.Grammar.Behaviours {
		if known.Name == name && slices.Contains(roles, known.Role) {
			return known, true
		}
	}
	return grammar.Behaviour{Name: name, Role: roles[0]}, false
}

func (b brainDialect) names(role grammar.Role) []string {
	var names []string
	for _, known := range b.tools.Grammar.Behaviours {
		if known.Role == role {
			names = append(names, known.Name)
		}
	}
	return names
}

// kind returns the kind of node with a name. It has no name if there is none.
func (b brainDialect) kind(name string) grammar.Kind {
	return find(b.tools.Grammar.Kinds, func(k grammar.Kind) bool { return k.Name == name })
}

// kindOf returns what a tree's node is.
func (b brainDialect) kindOf(n *yamledit.Node) grammar.Kind {
	return find(b.tools.Grammar.Kinds, func(k grammar.Kind) bool { return n.Get(k.Name) != nil })
}

func keyNamed(keys []grammar.Key, name string) grammar.Key {
	return find(keys, func(k grammar.Key) bool { return k.Name == name })
}

// find returns the first item that matches, or else the zero value.
func find[T any](items []T, matches func(T) bool) (found T) {
	if i := slices.IndexFunc(items, matches); i >= 0 {
		return items[i]
	}
	return found
}

func (b brainDialect) palette() []Item {
	flow, state := []PortType{FlowPort}, []PortType{StatePort}
	var items []Item
	if b.machineNear(nil) != nil {
		items = append(items, Item{Name: stateItem, Title: stateItem, Kind: "state", Help: "A state of a machine.", in: state, out: []PortType{StatePort, FlowPort}})
	}
	for _, role := range paletteRoles {
		for _, known := range b.tools.Grammar.Behaviours {
			if known.Role == role {
				items = append(items, Item{Name: known.Name, Title: capital(known.Name), Kind: role.String(), Help: known.Help, in: flow})
				if role == grammar.Flow || role == grammar.Decorator {
					items[len(items)-1].out = flow
				}
			}
		}
	}
	return append(items,
		Item{Name: "machine", Title: "Machine", Kind: "machine", Help: b.kind("machine").Help, in: flow},
		Item{Name: "use", Title: "Use", Kind: "use", Help: b.kind("use").Help, in: flow})
}

func (b brainDialect) add(item string, near *Node) *yamledit.Node {
	n := yamledit.Map()
	switch known, _ := b.behaviour(item, paletteRoles...); {
	case item == stateItem:
		states := b.machineNear(near).MapAt("states")
		states.Set(freeName(stateItem, hasKey(states)), n)
		return n
	case item == "machine":
		n.Set(item, yamledit.Map().Set("states", yamledit.Map().Set(stateItem, yamledit.Map())))
	case item == "use":
		n.Set(item, yamledit.Text(""))
	case known.Role == grammar.Finder:
		n = b.newPick(known)
	case known.Role == grammar.Action:
		n.Set("do", yamledit.Text(item))
	case known.Role == grammar.Condition:
		n.Set("if", yamledit.Text(item))
	default:
		n.Set(item, yamledit.List())
		fitPlan(n, b.kind(item))
	}
	b.setLoose(n)
	return n
}

// machineOf returns the map that holds a machine node's states.
func machineOf(n *yamledit.Node) *yamledit.Node { return cmp.Or(n.Get("machine"), n) }

func (b brainDialect) machines() []*Node {
	return slices.DeleteFunc(slices.Clone(b.view.Nodes), func(n *Node) bool { return n.Kind != "machine" })
}

// machineNear returns the machine that a node is or is a state of, or else the first, or nil.
func (b brainDialect) machineNear(near *Node) (first *yamledit.Node) {
	for _, n := range b.machines() {
		machine := machineOf(n.yaml)
		if near != nil && (near == n || slices.Contains(machine.Get("states").Entries(), near.yaml)) {
			return machine
		}
		first = cmp.Or(first, machine)
	}
	return first
}

// fits says why a wire of the right type still cannot go from one node to another.
func (b brainDialect) fits(from, to *Node, t PortType) error {
	switch {
	case t == StatePort && b.machineNear(from) != b.machineNear(to):
		return errors.New("that state is in another machine; a transition stays within its own")
	case t == FlowPort && pathTo(to.yaml, from.yaml) != nil:
		return errors.New("that would put a node inside itself; a tree has no loops")
	}
	return nil
}

// lostStart returns the state that a machine's start names on a line, if the machine lacks it.
func (b brainDialect) lostStart(line int) string {
	for _, n := range b.machines() {
		machine := machineOf(n.yaml)
		start := machine.Get("start")
		if start != nil && start.Line == line && machine.Get("states").Get(start.String()) == nil {
			return start.String()
		}
	}
	return ""
}

func (b brainDialect) check() []Finding {
	type position struct{ line, column int }
	owners, lines := map[position]ID{}, map[int]ID{}
	var claim func(n *yamledit.Node, owner ID)
	claim = func(n *yamledit.Node, owner ID) {
		if b.view.Node(ID(n.Mark)) != nil {
			owner = ID(n.Mark)
		}
		owners[position{n.KeyLine, n.KeyColumn}], owners[position{n.Line, n.Column}], lines[n.Line] = owner, owner, owner
		for _, child := range n.Children {
			claim(child, owner)
		}
	}
	claim(b.root(), 0)
	var findings []Finding
	for _, p := range b.tools.CheckBrain(b.path, b.data) {
		if start := b.lostStart(p.Line); p.File == b.path && start != "" && strings.HasPrefix(p.Message, "unknown state") {
			p.Message = fmt.Sprintf("it started in %s, which is gone; drag from Start to another state", start)
		}
		if p.File == b.path {
			f := finding(cmp.Or(owners[position{p.Line, p.Column}], lines[p.Line]), p.Line, p.Message, p.Warning)
			findings = append(findings, b.view.pointAt(f, p.Column))
		} else {
			findings = append(findings, finding(0, 0, p.String(), p.Warning))
		}
	}
	for _, n := range b.root().Get("loose").Each() {
		findings = append(findings, finding(ID(n.Mark), n.Line, "this is connected to nothing, so it does not run; wire it to a parent", true))
	}
	return findings
}
