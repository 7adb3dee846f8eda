package graphdoc

import (
	"errors"
	"math"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/yamledit"
)

const clipKey = "gatherer-nodes"

func (d *Document) clipKind() string {
	if d.Kind() == Quest {
		return "quest"
	}
	return "brain"
}

// Copy returns some nodes, with the wires among them, as text for the clipboard.
// Nodes that the file does not place are copied at their places in the layout.
func (d *Document) Copy(layout map[ID]Point, ids ...ID) string {
	return yamledit.Write(d.clip(layout, ids))
}

// Cut is [Document.Copy] and then [Document.Delete]. Pasted, the nodes keep their ids in the file.
func (d *Document) Cut(layout map[ID]Point, ids ...ID) (string, error) {
	for _, n := range d.nodes(ids) {
		if n.Kind == "machine" { // its states are deleted with it
			for _, state := range machineOf(n.yaml).Get("states").Entries() {
				ids = append(slices.Clip(ids), ID(state.Mark))
			}
		}
	}
	text := yamledit.Write(d.clip(layout, ids).Set("cut", yamledit.Literal("true")))
	return text, d.Delete(ids...)
}

func (d *Document) clip(layout map[ID]Point, ids []ID) *yamledit.Node {
	clip, before := yamledit.Map().Set(clipKey, yamledit.Text(d.clipKind())), d.snapshot()
	nodes := d.nodes(ids)
	for _, n := range nodes {
		if at, ok := layout[n.ID]; ok && !n.Placed {
			place(n.yaml, at)
		}
		n.yaml.Delete("group")
	}
	d.dialect.copy(nodes, clip)
	d.restore(before)
	return clip
}

// Paste adds the nodes of a clipboard's text with their top left at a point, and returns them.
func (d *Document) Paste(text string, at Point) (ids []ID, err error) {
	clip, err := yamledit.Parse([]byte(text))
	switch {
	case err != nil || clip.Root.Get(clipKey) == nil:
		return nil, errors.New("the clipboard holds no nodes; copy some first")
	case clip.Root.Get(clipKey).String() != d.clipKind():
		return nil, errOtherKind
	}
	had := d.view
	err = d.apply(func() { moveCorner(d.dialect.paste(clip.Root, clip.Root.Get("cut") != nil), at) })
	for _, n := range d.view.Nodes {
		if had.Node(n.ID) == nil {
			ids = append(ids, n.ID)
		}
	}
	return ids, err
}

// Duplicate pastes a copy of some nodes at a point, and leaves the clipboard alone.
func (d *Document) Duplicate(layout map[ID]Point, at Point, ids ...ID) ([]ID, error) {
	return d.Paste(d.Copy(layout, ids...), at)
}

// moveCorner moves nodes, with all that is placed inside them, so that their top left is at a point.
func moveCorner(nodes []*yamledit.Node, to Point) {
	var placed []*yamledit.Node
	corner := Point{math.Inf(1), math.Inf(1)}
	var find func(n *yamledit.Node)
	find = func(n *yamledit.Node) {
		if at, ok := n.Get("at").Value().Point(); ok {
			placed, corner = append(placed, n), Point{min(corner.X, at.X), min(corner.Y, at.Y)}
		}
		for _, child := range n.Children {
			if child.Key != "with" { // a parameter may be called at, too
				find(child)
			}
		}
	}
	for _, n := range nodes {
		find(n)
	}
	for _, n := range placed {
		at, _ := n.Get("at").Value().Point()
		place(n, Point{at.X - corner.X + to.X, at.Y - corner.Y + to.Y})
	}
}
