package graphdoc

import (
	"fmt"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
)

// viewer builds a view. The closures that it puts in rows, ports and fields
// change the YAML that the view was built from.
type viewer struct {
	*Document
	*View
	pending []pendingWire
}

// pendingWire may lead to a node that has not been described yet.
type pendingWire struct {
	from, to       *yamledit.Node
	fromKey, toKey string
}

// box returns the node for a YAML value, without putting it on the canvas.
func (v *viewer) box(from *yamledit.Node, kind, title string) *Node {
	n := &Node{ID: v.mark(from), Kind: kind, Title: title, yaml: from, Disabled: isOn(from.Get("disabled"))}
	n.Source = ai.Source{File: v.path, Line: from.Line, Column: from.Column}
	n.At, n.Placed = from.Get("at").Value().Point()
	v.byID[n.ID] = n
	return n
}

func (v *viewer) node(from *yamledit.Node, kind, title string) *Node {
	n := v.box(from, kind, title)
	v.Nodes = append(v.Nodes, n)
	return n
}

func (v *viewer) wire(from *yamledit.Node, fromKey string, to *yamledit.Node, toKey string) {
	if from != nil && to != nil {
		v.pending = append(v.pending, pendingWire{from, to, fromKey, toKey})
	}
}

// finish joins the wires whose ports fit, and gathers the groups.
func (v *viewer) finish() {
	ports := map[Ref]*Port{}
	for _, n := range v.Nodes {
		for _, row := range n.Rows {
			for _, port := range []*Port{row.In, row.Out} {
				if port != nil {
					ports[Ref{n.ID, port.Key}] = port
				}
			}
		}
	}
	for _, w := range v.pending {
		from, to := Ref{ID(w.from.Mark), w.fromKey}, Ref{ID(w.to.Mark), w.toKey}
		if out, in := ports[from], ports[to]; out != nil && in != nil && out.Type == in.Type {
			out.Wired, in.Wired = true, true
			v.Wires = append(v.Wires, Wire{from, to, out.Type})
		}
	}
	index := map[string]int{}
	for i, group := range v.root().Get("groups").Entries() {
		index[group.Key] = i
		v.Groups = append(v.Groups, Group{ID: v.mark(group), Title: group.Get("title").String(), yaml: group})
	}
	for _, n := range v.Nodes {
		if i, ok := index[n.yaml.Get("group").String()]; ok {
			n.Group, v.Groups[i].Members = v.Groups[i].ID, append(v.Groups[i].Members, n.ID)
		}
	}
}

func (n *Node) add(rows ...Row) { n.Rows = append(n.Rows, rows...) }

func fieldRow(fields ...Field) Row { return Row{Fields: fields} }

func extraRow(fields ...Field) Row { return Row{Fields: fields, Extra: true} }

// keyRow is an extra row until its owner has the field's key.
func keyRow(owner *yamledit.Node, field Field) Row {
	return Row{Fields: []Field{field}, Extra: owner.Get(field.Key) == nil}
}

func button(key, label string, press func()) Row { return Row{Key: key, Label: label, press: press} }

func extraButton(key, label string, indent int, press func()) Row {
	return Row{Key: key, Label: label, Indent: indent, Extra: true, press: press}
}

// listRow returns the row of one item of the list under a key, which can be moved and removed.
func listRow(owner *yamledit.Node, list string, index int) Row {
	item := owner.Get(list).Each()[index]
	return Row{
		Key: fmt.Sprint(list, ".", index), List: list, Index: index,
		move: func(to int) {
			owner.ListAt(list).Remove(item)
			owner.Get(list).Insert(to, item)
		},
		remove: func() {
			owner.ListAt(list).Remove(item)
			dropIfEmpty(owner, list)
		},
	}
}

func appendTo(owner *yamledit.Node, list string, item *yamledit.Node) {
	items := owner.ListAt(list)
	items.Insert(len(items.Children), item)
}
