package yamledit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

const defaultStep = 2

// Write returns a node as a YAML text of its own.
func Write(n *Node) string {
	w := &writer{anchors: map[string]*Node{}}
	switch {
	case n.Empty() && n.raw == "":
	case w.isBlock(n):
		w.block(n, n.margin, false)
	default:
		w.WriteString(strings.Repeat(" ", n.margin))
		w.inline(n, 0, false)
		w.WriteString(n.trail + "\n")
	}
	return w.String()
}

type writer struct {
	strings.Builder
	anchors map[string]*Node // those written so far
}

// isAlias reports whether a node can still be written as the alias that it was.
func (w *writer) isAlias(n *Node) bool {
	return n.alias != "" && w.anchors[n.alias] != nil && Equal(n, w.anchors[n.alias])
}

// isBlock reports whether a node gets a line for each entry. Brackets open up
// when something that has such lines is put in them.
func (w *writer) isBlock(n *Node) bool {
	if len(n.Children) == 0 || n.alias != "" && w.isAlias(n) {
		return false
	}
	return !n.flow || slices.ContainsFunc(n.Children, func(child *Node) bool { return child.alias == "" && !child.merged && w.isBlock(child) })
}

// entries returns the children to write: with the merge in place of what it
// brought, unless one of those has been changed.
func entries(n *Node) []*Node {
	if n.merge == nil || n.Kind != yamldoc.Map {
		return n.Children
	}
	for _, brought := range n.inherited {
		if now := n.Get(brought.Key); now == nil || now.merged && !Equal(now, brought) {
			return n.Children
		}
	}
	own := slices.DeleteFunc(slices.Clone(n.Children), func(child *Node) bool { return child.merged })
	return slices.Insert(own, min(n.mergeAt, len(own)), n.merge)
}

// shifted writes text whose later lines were indented for another place.
func (w *writer) shifted(text string, by int, wholeLines bool) {
	for line := range strings.Lines(text) {
		if bare := strings.TrimLeft(line, " "); wholeLines && by != 0 && bare != "\n" {
			line = strings.Repeat(" ", max(0, len(line)-len(bare)+by)) + bare
		}
		w.WriteString(line)
		wholeLines = true
	}
}

// sharesDash reports whether a child is a block whose first entry stands on the line of its dash.
func (w *writer) sharesDash(parent, child *Node) bool {
	return parent.Kind == yamldoc.List && w.isBlock(child) && !child.ownLines && child.props == "" && child.trail == ""
}

func (w *writer) block(n *Node, indent int, compact bool) {
	for _, child := range entries(n) {
		inList := n.Kind == yamldoc.List
		opensCompact := w.sharesDash(n, child)
		if !compact {
			// The comments of entries that share this line go above it too.
			w.shifted(child.lead, indent-child.base, true)
			for parent, c := n, child; w.sharesDash(parent, c); {
				parent, c = c, entries(c)[0]
				w.shifted(c.lead, indent-c.base, true)
			}
			w.WriteString(strings.Repeat(" ", indent))
		}
		compact = false
		if inList {
			w.WriteByte('-')
		} else {
			w.WriteString(headOf(child, false))
		}
		w.value(child, indent, inList, opensCompact)
	}
}

// value writes what follows a colon or a dash, to the end of its last line.
func (w *writer) value(n *Node, indent int, inList, compact bool) {
	w.WriteString(n.props)
	step := defaultStep
	if n.hasStep && (n.step > 1 || !compact && (n.step > 0 || n.Kind == yamldoc.List && !inList)) {
		step = n.step
	}
	switch {
	case compact:
		w.WriteString(strings.Repeat(" ", step-1))
		w.block(n, indent+step, true)
	case w.isBlock(n):
		w.WriteString(n.trail + "\n")
		w.block(n, indent+step, false)
	case n.Kind == yamldoc.Null && n.raw == "" && !w.isAlias(n):
		w.WriteString(n.trail + "\n")
	default:
		w.shifted(cmp.Or(n.gap, " "), indent-n.base, false)
		w.inline(n, indent, false)
		w.WriteString(n.trail + "\n")
	}
	w.noteAnchor(n)
}

func (w *writer) noteAnchor(n *Node) {
	if n.anchor != "" {
		w.anchors[n.anchor] = n
	}
}

func (w *writer) inline(n *Node, indent int, inFlow bool) {
	switch {
	case w.isAlias(n):
		w.WriteString("*" + n.alias)
	case n.Kind == yamldoc.List:
		w.brackets(n, indent, "[", "]")
	case n.Kind == yamldoc.Map:
		w.brackets(n, indent, "{", "}")
	case n.Kind == yamldoc.Null:
		w.WriteString(cmp.Or(n.raw, "null"))
	case n.raw != "" && n.forRaw == n.Text && (!inFlow || n.inFlow || fitsInBrackets(n.raw)):
		w.shifted(n.raw, indent-n.base, false)
	default:
		w.WriteString(spell(n.Text, n.Quoted, inFlow))
	}
}

func (w *writer) brackets(n *Node, indent int, open, shut string) {
	w.WriteString(open)
	children := entries(n)
	for i, child := range children {
		before := n.pad
		if i > 0 {
			w.shifted(children[i-1].after, indent-n.base, false)
			w.WriteByte(',')
			before = child.before
			if before == "" && !child.tight {
				before = " "
			}
		}
		w.shifted(before, indent-n.base, false)
		gap := child.gap
		if n.Kind == yamldoc.Map {
			w.WriteString(headOf(child, true))
			if !child.inFlow || child.head == "" {
				gap = " "
			}
		} else if !child.inFlow || child.head != "" {
			gap = ""
		}
		if child.props != "" && gap == "" {
			gap = " "
		}
		w.WriteString(child.props)
		w.shifted(gap, indent-n.base, false)
		if unwritten := n.Kind == yamldoc.Map && child.Kind == yamldoc.Null && child.inFlow && child.raw+child.alias == "" && gap != ""; !unwritten {
			w.inline(child, indent, true)
		}
		w.noteAnchor(child)
	}
	if len(children) > 0 || !strings.Contains(n.closing, ",") {
		w.shifted(n.closing, indent-n.base, false)
	}
	w.WriteString(shut)
}

func headOf(n *Node, inFlow bool) string {
	if n.head != "" && n.forKey == n.Key && (!inFlow || n.inFlow || fitsInBrackets(strings.TrimSuffix(n.head, ":"))) {
		return n.head
	}
	return spell(n.Key, n.Key == "<<", true) + ":"
}
