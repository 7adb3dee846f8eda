package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
)

// brainInfo is what the hub has worked out of one brain.
type brainInfo struct {
	id      int
	outline ai.Outline
	file    string   // that it was written in, if any
	family  string   // what it and its edits share
	places  []string // by node: see placesOf
}

func (b *brainInfo) title() string {
	if b.file == "" {
		return "made in Go"
	}
	return strings.TrimSuffix(baseOf(b.file), ".yaml")
}

// brainOf returns the brain that a mind has now.
func (h *Hub) brainOf(m mind) *brainInfo {
	const mostKept = 256
	outline := m.outline()
	if info := h.brains[&outline[0]]; info != nil {
		return info
	}
	if len(h.brains) == mostKept {
		clear(h.brains)
	}
	h.lastID++
	info := &brainInfo{id: h.lastID, outline: outline, places: placesOf(outline)}
	for _, node := range outline {
		info.file = cmp.Or(info.file, node.Source.File)
	}
	info.family = cmp.Or(info.file, fmt.Sprint("#", info.id))
	h.brains[&outline[0]] = info
	return info
}

// brainNow is [Hub.brainOf] for an agent, and quicker.
func (h *Hub) brainNow(a *agent) *brainInfo {
	if a.brain == nil || &a.brain.outline[0] != &a.mind.outline()[0] {
		a.brain = h.brainOf(a.mind)
	}
	return a.brain
}

// placesOf names each node by the titles down to it, so that it can be found in an edit of its brain.
func placesOf(outline ai.Outline) (places []string) {
	twins := map[string]int{}
	for _, info := range outline {
		place := fmt.Sprint(info.Kind, " ", info.Title())
		if info.Parent != ai.NoNode {
			place = places[info.Parent] + "/" + place
		}
		twins[place]++
		places = append(places, fmt.Sprint(place, " ", twins[place]))
	}
	return places
}

// counterpart returns what has become of a node in an edit of the brain, or [ai.NoNode].
func (b *brainInfo) counterpart(id ai.NodeID, edit *brainInfo) ai.NodeID {
	was := b.outline[id]
	before, after, place := b.outline.Roots(), edit.outline.Roots(), b.places[id]
	if was.Parent != ai.NoNode {
		parent := b.counterpart(was.Parent, edit)
		if parent == ai.NoNode {
			return ai.NoNode
		}
		before, after = b.outline.Children(was.Parent), edit.outline.Children(parent)
		place = edit.places[parent] + strings.TrimPrefix(place, b.places[was.Parent])
	}
	if len(before) == len(after) { // then one with a new title in its position is itself, renamed
		same := after[slices.Index(before, id)]
		is := edit.outline[same]
		moved := is.Title() != was.Title() && slices.ContainsFunc(before, func(other ai.NodeID) bool { return b.outline[other].Title() == is.Title() })
		// A state's name is the designer's. An action's says what it does.
		if !moved && is.Kind == was.Kind && (is.Name == was.Name || is.Kind == ai.KindState || is.Kind == ai.KindTransition) {
			return same
		}
	}
	return ai.NodeID(slices.Index(edit.places, place))
}
