package diagram

import (
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/tree"
)

// OfBrain draws a brain: a tree as branches, and a machine as states and transitions.
func OfBrain(outline ai.Outline) *Graph {
	d := &brainDrawer{outline: outline, states: map[ai.NodeID]int{}}
	for _, root := range outline.Roots() {
		d.draw(root)
	}
	return &d.Graph
}

type brainDrawer struct {
	Graph
	outline ai.Outline
	states  map[ai.NodeID]int
}

func lines(parts ...string) string {
	return strings.Join(slices.Compact(slices.DeleteFunc(parts, func(part string) bool { return part == "" })), "\n")
}

// draw adds a node with all under it, and returns where an arrow to it should end.
func (d *brainDrawer) draw(id ai.NodeID) int {
	info, children := d.outline[id], d.outline.Children(id)
	switch info.Kind {
	case ai.KindMachine:
		return d.machine(id)
	case ai.KindAction:
		return d.add(lines(info.Label, info.Name, info.Detail), box)
	case ai.KindCondition, ai.KindAll, ai.KindAny, ai.KindNot:
		return d.add(lines(info.Label, d.question(id)), hexagon)
	case ai.KindPick:
		where := ""
		if len(children) > 0 {
			where = "where " + d.questions(id, " and ")
		}
		return d.add(lines(info.Label, "pick "+info.Name, info.Detail, where), box)
	case ai.KindOnEvent:
		node := d.add(lines("on "+info.Name, info.Detail), circle)
		for _, child := range children {
			d.tie(node, d.draw(child), "runs")
		}
		return node
	case tree.KindFact:
		return d.add(lines(info.Name, d.question(id+1)), hexagon)
	case tree.KindTree:
		if info.Label == "" && len(children) == 1 {
			return d.draw(children[0])
		}
	}
	abort := ""
	if info.Abort != "" {
		abort = "abort: " + info.Abort
	}
	node := d.add(lines(info.Label, string(info.Kind), info.Detail, abort), rounded)
	for _, child := range children {
		switch info := d.outline[child]; info.Kind {
		case tree.KindHandler:
			d.tie(node, d.draw(child+1), "on interrupt of "+info.Detail)
		case tree.KindFact:
			d.tie(node, d.draw(child), "fact")
		default:
			d.join(node, d.draw(child), info.Score+info.Terms)
		}
	}
	return node
}

func (d *brainDrawer) machine(id ai.NodeID) int {
	start, anyState := d.add(lines(d.outline[id].Label, "start", d.outline[id].Detail), circle), -1
	var transitions []ai.NodeID
	for _, child := range d.outline.Children(id) {
		if d.outline[child].Kind == ai.KindState {
			transitions = append(transitions, d.state(child)...)
			continue
		}
		if anyState < 0 {
			anyState = d.add("any state", circle)
		}
		d.states[id], transitions = anyState, append(transitions, child)
	}
	d.join(start, d.states[d.outline[id].Target], "")
	for _, t := range transitions {
		d.join(d.states[d.outline[t].Parent], d.states[d.outline[t].Target], d.questions(t, " and "))
	}
	return start
}

// state draws a state with what it does, and returns its transitions.
func (d *brainDrawer) state(id ai.NodeID) (transitions []ai.NodeID) {
	title, children := d.outline[id].Name, d.outline.Children(id)
	if len(children) > 0 && d.outline[id+1].Kind == ai.KindAction {
		title, children = lines(title, d.outline[id+1].Name, d.outline[id+1].Detail), children[1:]
	}
	d.states[id] = d.add(title, rounded)
	for _, child := range children {
		switch info := d.outline[child]; {
		case info.Kind == ai.KindTransition:
			transitions = append(transitions, child)
		case info.IsHook():
			d.tie(d.states[id], d.draw(child+1), strings.ReplaceAll(string(info.Kind), "-", " "))
		default:
			d.tie(d.states[id], d.draw(child), "runs")
		}
	}
	return transitions
}

func (d *brainDrawer) question(id ai.NodeID) string {
	switch info := d.outline[id]; {
	case info.Kind == ai.KindNot:
		return "not " + d.question(id+1)
	case info.Kind == ai.KindAll:
		return "(" + d.questions(id, " and ") + ")"
	case info.Kind == ai.KindAny:
		return "(" + d.questions(id, " or ") + ")"
	case info.Detail != "":
		return info.Name + " (" + info.Detail + ")"
	default:
		return info.Name
	}
}

func (d *brainDrawer) questions(parent ai.NodeID, joint string) string {
	var parts []string
	for _, child := range d.outline.Children(parent) {
		parts = append(parts, d.question(child))
	}
	return strings.Join(parts, joint)
}
