package graphdoc

import (
	"fmt"
	"slices"
	"strings"
)

// Item is something that can be added to the canvas.
type Item struct {
	Name  string // for [Document.Add]
	Title string
	Kind  string // as in [Node]
	Help  string
	Entry ID // the blackboard entry that it makes a node for, if any

	in, out []PortType // of a new node
}

// Palette returns what can be added whose title or help holds some text, best matches first.
func (d *Document) Palette(search string) []Item {
	search = strings.ToLower(strings.TrimSpace(search))
	rank := func(item Item) int {
		title := strings.ToLower(item.Title)
		return slices.Index([]bool{
			title == search, strings.HasPrefix(title, search), strings.Contains(title, search),
			strings.Contains(strings.ToLower(item.Kind+" "+item.Help), search),
		}, true)
	}
	items := slices.DeleteFunc(d.dialect.palette(), func(item Item) bool { return rank(item) < 0 })
	slices.SortStableFunc(items, func(a, b Item) int { return rank(a) - rank(b) })
	return items
}

// PaletteFor is [Document.Palette] for a wire that was dropped on empty canvas:
// it has only what the wire can go to.
func (d *Document) PaletteFor(from Ref, search string) []Item {
	port, out := d.view.Port(from)
	return slices.DeleteFunc(d.Palette(search), func(item Item) bool {
		return port == nil || out && !slices.Contains(item.in, port.Type) || !out && !slices.Contains(item.out, port.Type)
	})
}

// Add puts a new node of the palette on the canvas.
func (d *Document) Add(item string, at Point) (ID, error) { return d.AddWired(item, at, Ref{}) }

// AddWired is [Document.Add], and joins the new node to a port, as one step.
func (d *Document) AddWired(item string, at Point, from Ref) (id ID, err error) {
	if !slices.ContainsFunc(d.dialect.palette(), func(known Item) bool { return known.Name == item }) {
		return 0, fmt.Errorf("there is no %s to add", item)
	}
	err = d.do(func() error {
		added := d.dialect.add(item, d.view.Node(from.Node))
		id = d.mark(added)
		place(added, at)
		if from == (Ref{}) {
			return nil
		}
		d.adopt(d.yaml)
		for _, row := range d.view.rows(id) {
			for _, port := range []*Port{row.In, row.Out} {
				if port != nil && d.Fits(from, Ref{id, port.Key}) == nil {
					return d.connect(from, Ref{id, port.Key})
				}
			}
		}
		return fmt.Errorf("this wire does not fit a %s", item)
	})
	return id, err
}
