package debugger

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/tree"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/tools/graph"
	"github.com/gatherer/gatherer/ui/internal/tools/graph/layout"
)

const (
	headerHeight = 22
	rowHeight    = 20
	leastWidth   = 146
	mostWidth    = 290
	nestPad      = 12
)

var titleFont, rowFont, targetFont = paint.Font{Size: 13, Bold: true}, paint.Font{Size: 12.5}, paint.Font{Size: 12, Bold: true}

// diagram is a brain laid out. It changes only with the brain, and with what is opened in it.
type diagram struct {
	cards []card // outer ones first
	wires []wire
	size  geom.Vec
}

// card is a node. A machine's own card holds its any-transitions.
type card struct {
	id     ai.NodeID
	title  string
	box    geom.Rect
	status bool        // it has a line for its status
	scored bool        // and one for its score
	rows   []ai.NodeID // transitions and hooks, facts, or stacked conditions
	nests  bool        // it can be opened
}

// wire leads to a child, or stands for a transition.
type wire struct {
	graph.Wire
	id ai.NodeID
}

func (c card) header() geom.Rect { return c.box.CutTop(headerHeight) }

// row returns the box of one of the rows, or below 0 those of the status and the score.
func (c card) row(i int) geom.Rect {
	if c.status {
		i++
	}
	if c.scored {
		i++
	}
	return geom.Box(c.box.Min.X, c.box.Min.Y+headerHeight+1+float64(i)*rowHeight, c.box.W(), rowHeight)
}

func (d *diagram) add(part diagram, at geom.Vec) {
	for _, c := range part.cards {
		c.box = c.box.Move(at)
		d.cards = append(d.cards, c)
	}
	for _, w := range part.wires {
		d.wires = append(d.wires, wire{w.Move(at), w.id})
	}
	d.size = geom.V(max(d.size.X, at.X+part.size.X), max(d.size.Y, at.Y+part.size.Y))
}

// find returns the box of the row or the card that shows a node, or else of the card that hides it.
func (d *diagram) find(outline ai.Outline, id ai.NodeID) (box geom.Rect, found bool) {
	for _, c := range d.cards {
		if outline.Contains(c.id, id) {
			box, found = c.box, true
		}
		for i, row := range c.rows {
			if outline.Contains(row, id) {
				return c.row(i), true
			}
		}
	}
	return box, found
}

// builder makes the diagrams of one brain.
type builder struct {
	ai.Outline
	ruler  *paint.Canvas
	opened map[ai.NodeID]bool
	aspect float64 // of the room for it
}

func (b builder) build(id ai.NodeID) diagram {
	children := b.Children(id)
	switch kind := b.Outline[id].Kind; {
	case kind == ai.KindMachine:
		return b.machine(id)
	case kind == tree.KindTree && len(children) == 1:
		return b.tree(children[0])
	default:
		return b.tree(id)
	}
}

func (b builder) tree(root ai.NodeID) diagram {
	var (
		parts []diagram
		sizes []geom.Vec
		edges []layout.Edge
		visit func(id ai.NodeID, parent int)
	)
	visit = func(id ai.NodeID, parent int) {
		info, index := b.Outline[id], len(parts)
		c, inner, children := card{id: id, title: widget.Capital(info.Title()), status: true, scored: info.Score+info.Terms != ""}, ai.NoNode, b.Children(id)
		switch {
		case info.Kind == ai.KindMachine, info.Kind == tree.KindTree && id != root:
			inner, children = id, nil
		case info.Kind == ai.KindOnEvent:
			c.title = "On " + info.Name
			if len(children) > 0 && b.Outline[id+1].Kind == tree.KindTree {
				children = b.Children(id + 1)
			}
		case info.Kind == tree.KindPlan:
			steps := slices.IndexFunc(children, func(child ai.NodeID) bool { return b.Outline[child].Kind == tree.KindFact })
			if steps >= 0 {
				c.rows, children = children[steps:], children[:steps]
			}
		case info.Kind == ai.KindPick:
			c.rows, children = children, nil
		case isQuestion(info.Kind):
			c.rows, c.status, children = children, len(children) == 0, nil
		case len(children) > 0 && info.Label == "" && info.Detail == "" && info.Abort == "":
			c.status = false // its icon says enough, and a tall tree still fits
		}
		parts = append(parts, b.node(c, inner))
		sizes = append(sizes, parts[index].size)
		if parent >= 0 {
			edges = append(edges, layout.Edge{From: parent, To: index})
		}
		for _, child := range children {
			visit(child, index)
		}
	}
	visit(root, -1)

	// The first node with several children gets them in a row; below that they are listed.
	rows := 1
	for id := root; len(b.Children(id)) == 1; id++ {
		rows++
	}
	var whole diagram
	at, depths := layout.Tree(sizes, edges, rows, geom.V(14, 26)), make([]int, len(parts))
	for i, part := range parts {
		whole.add(part, at[i])
	}
	for _, e := range edges {
		from, to := parts[e.From].cards[0].box.Move(at[e.From]), parts[e.To].cards[0].header().Move(at[e.To])
		curve := graph.Through(geom.V(from.Min.X+8, from.Max.Y), geom.V(from.Min.X+8, to.West().Y), to.West())
		depths[e.To] = depths[e.From] + 1
		if depths[e.From] < rows {
			curve = graph.Connect(geom.V(from.Centre().X, from.Max.Y), graph.South, geom.V(to.Centre().X, to.Min.Y), graph.North)
		}
		whole.wires = append(whole.wires, wire{curve, parts[e.To].cards[0].id})
	}
	return whole
}

func (b builder) machine(id ai.NodeID) diagram {
	var (
		parts []diagram
		sizes []geom.Vec
		edges []layout.Edge
		index = map[ai.NodeID]int{}
	)
	for _, owner := range append([]ai.NodeID{id}, b.Children(id)...) {
		c, inner := card{id: owner, title: b.Outline[owner].Title(), status: owner != id}, ai.NoNode
		for _, child := range b.Children(owner) {
			switch kind := b.Outline[child].Kind; {
			case kind == ai.KindTransition || b.Outline[child].IsHook():
				c.rows = append(c.rows, child)
			case kind != ai.KindAction && owner != id:
				inner = child
			}
		}
		if owner == id {
			c.title = "Any state"
		}
		if b.Outline[owner].Kind == ai.KindState || owner == id && len(c.rows) > 0 {
			index[owner], parts = len(parts), append(parts, b.node(c, inner))
			sizes = append(sizes, parts[len(parts)-1].size)
		}
	}
	for i, part := range parts {
		for _, row := range part.cards[0].rows {
			if target := b.Outline[row].Target; target != ai.NoNode {
				edges = append(edges, layout.Edge{From: i, To: index[target]})
			}
		}
	}
	var (
		whole diagram
		nodes []geom.Rect
		links []graph.Link
		rows  []ai.NodeID
	)
	at := layout.Machine(sizes, edges, b.aspect, geom.V(72, 40), false)
	sides := func(box geom.Rect) []graph.End {
		return []graph.End{{At: box.East(), Out: graph.East}, {At: box.West(), Out: graph.West}}
	}
	for i, part := range parts {
		whole.add(part, at[i])
		nodes = append(nodes, part.cards[0].box.Move(at[i]))
		for n, row := range part.cards[0].rows {
			target, leads := index[b.Outline[row].Target]
			if !leads {
				continue
			}
			links = append(links, graph.Link{From: sides(part.cards[0].row(n).Move(at[i])), To: sides(parts[target].cards[0].header().Move(at[target]))})
			rows = append(rows, row)
		}
	}
	bounds := geom.Rect{Max: whole.size}
	for i, line := range graph.Route(nodes, links) {
		whole.wires, bounds = append(whole.wires, wire{line, rows[i]}), bounds.Union(line.Bounds())
	}
	var padded diagram // for the wires that go round the outside
	padded.add(whole, geom.Vec{}.Sub(bounds.Min))
	padded.size = bounds.Size()
	return padded
}

// targetText says where a transition goes: by the first word of that state's name, if no other state's begins so. Other rows have none.
func targetText(outline ai.Outline, id ai.NodeID) string {
	if outline[id].Kind != ai.KindTransition {
		return ""
	}
	target := outline[id].Target
	name := outline[target].Title()
	word, _ := bandLook(name)
	for _, other := range outline.Children(outline[target].Parent) {
		if other != target && outline[other].Kind == ai.KindState && strings.HasPrefix(outline[other].Title(), word) {
			return "› " + name
		}
	}
	return "› " + strings.TrimSpace(word)
}

// node sizes a card, with the brain that is nested in it if that is opened.
func (b builder) node(c card, inner ai.NodeID) diagram {
	width := b.ruler.Width(c.title, titleFont) + 18
	c.nests = inner != ai.NoNode
	if c.nests || b.Outline[c.id].Abort != "" || !c.status {
		width += 38
	}
	for _, row := range c.rows {
		width = max(width, b.ruler.Width(rowText(b.Outline, row), rowFont)+b.ruler.Width(targetText(b.Outline, row), targetFont)+42)
	}
	if c.status || c.scored {
		width = max(width, leastWidth)
	}
	c.box = geom.Box(0, 0, math.Ceil(min(width, mostWidth)), headerHeight)
	if c.status || c.scored || len(c.rows) > 0 {
		c.box.Max.Y = c.row(len(c.rows)).Min.Y + 2
	}
	if !c.nests || !b.opened[c.id] {
		return diagram{cards: []card{c}, size: c.box.Max}
	}
	content, corner := b.build(inner), geom.V(nestPad, c.box.Max.Y+nestPad)
	c.box.Max = geom.V(max(c.box.Max.X, content.size.X+2*nestPad), corner.Y+content.size.Y+nestPad)
	whole := diagram{cards: []card{c}, size: c.box.Max}
	whole.add(content, corner)
	return whole
}

func isQuestion(kind ai.Kind) bool {
	return kind == ai.KindCondition || kind == ai.KindAll || kind == ai.KindAny || kind == ai.KindNot
}

// rowText writes a transition's guards, or a question, in one line.
func rowText(outline ai.Outline, id ai.NodeID) string {
	var parts []string
	for _, child := range outline.Children(id) {
		parts = append(parts, rowText(outline, child))
	}
	switch info := outline[id]; info.Kind {
	case ai.KindTransition:
		return cmp.Or(strings.Join(parts, " and "), "always")
	case tree.KindFact:
		return info.Name
	case ai.KindOnEnter, ai.KindOnExit:
		return strings.ReplaceAll(string(info.Kind), "-", " ") + ": " + inspect.BranchTitle(outline, id+1)
	case ai.KindNot:
		return "not " + strings.Join(parts, "")
	case ai.KindAll:
		return strings.Join(parts, " and ")
	case ai.KindAny:
		return "(" + strings.Join(parts, " or ") + ")"
	default:
		return strings.TrimSpace(info.Title() + " " + info.Detail)
	}
}
