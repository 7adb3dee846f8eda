package graphdoc

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/yamledit"
)

var (
	errGone      = errors.New("that is no longer there")
	errRoleWire  = errors.New("a role always belongs to its team; add or delete the role itself")
	errOtherKind = errors.New("brains and quests cannot be mixed")
)

// SetField gives a field a value. Typing in one field is one step of the
// history until [Document.EndTyping].
func (d *Document) SetField(ref Ref, value string) error {
	field := d.view.Field(ref)
	switch {
	case field == nil:
		return errGone
	case value == field.Value:
		return nil
	case field.Type == Choice && !slices.Contains(field.Choices, value):
		return fmt.Errorf("%q is not one of the choices", value)
	case field.Type == Choice || field.Type == Toggle || field.OnCommit:
		ref = Ref{}
	}
	if field.check != nil {
		if err := field.check(value); err != nil {
			return err
		}
	}
	return d.change(ref, func() error { field.set(value); return nil })
}

// Press presses a row that is a button.
func (d *Document) Press(ref Ref) error { return d.doRow(d.view.Row(ref).press) }

// RemoveRow removes a row, with its details and its wire.
func (d *Document) RemoveRow(ref Ref) error { return d.doRow(d.view.Row(ref).remove) }

// MoveRow gives a row another index in its list.
func (d *Document) MoveRow(ref Ref, to int) error {
	move := d.view.Row(ref).move
	if move == nil {
		return errGone
	}
	return d.apply(func() { move(to) })
}

func (d *Document) doRow(action func()) error {
	if action == nil {
		return errGone
	}
	return d.apply(action)
}

// Fits says why a wire cannot join two ports, given in either order, or nil if it can.
func (d *Document) Fits(a, b Ref) error {
	first, firstOut := d.view.Port(a)
	second, secondOut := d.view.Port(b)
	switch {
	case first == nil || second == nil:
		return errGone
	case first.Type == RolePort || second.Type == RolePort:
		return errRoleWire
	case firstOut == secondOut:
		return errors.New("a wire runs from a port on the right of one node to a port on the left of another")
	case first.Type != second.Type:
		return fmt.Errorf("%s port takes only %s, and this is %s port", withArticle(first.Type), portTakes[first.Type], withArticle(second.Type))
	}
	if !firstOut {
		a, b = b, a
	}
	if brains, ok := d.dialect.(brainDialect); ok {
		return brains.fits(d.view.Node(a.Node), d.view.Node(b.Node), first.Type)
	}
	return nil
}

var portTakes = map[PortType]string{FlowPort: "flow", StatePort: "states", CharacterPort: "characters", ItemPort: "items"}

func withArticle(t PortType) string {
	if t == ItemPort {
		return "an item"
	}
	return "a " + string(t)
}

// Connect joins two ports, given in either order. A port that takes one wire gives up the one it had.
func (d *Document) Connect(a, b Ref) error { return d.do(func() error { return d.connect(a, b) }) }

func (d *Document) connect(a, b Ref) error {
	if err := d.Fits(a, b); err != nil {
		return err
	}
	if port, _ := d.view.Port(a); port.connect == nil {
		a, b = b, a
	}
	port, _ := d.view.Port(a)
	port.connect(d.view.Node(b.Node))
	return nil
}

// Disconnect removes wires.
func (d *Document) Disconnect(wires ...Wire) error {
	return d.do(func() error {
		for _, wire := range wires {
			if !slices.Contains(d.view.Wires, wire) {
				return errGone
			}
			if wire.Type == RolePort {
				return errRoleWire
			}
			if wire.IsStart() {
				return errors.New("a machine always starts somewhere; drag from Start to another state instead")
			}
			for _, end := range []Ref{wire.From, wire.To} {
				if port, _ := d.view.Port(end); port.disconnect != nil {
					port.disconnect()
				}
			}
		}
		return nil
	})
}

// Move puts nodes in new places, as one step. Call it when a drag ends, or with
// a whole automatic layout to tidy up.
func (d *Document) Move(places map[ID]Point) error {
	return d.apply(func() {
		for _, n := range d.nodes(slices.Sorted(maps.Keys(places))) {
			place(n.yaml, places[n.ID])
		}
	})
}

func place(n *yamledit.Node, at Point) {
	whole := func(x float64) float64 { return math.Round(x) + 0 } // + 0 turns -0 into 0
	setNear(n, "at", yamledit.Point(whole(at.X), whole(at.Y)))
}

// Delete removes nodes, groups and blackboard entries. The nodes of a group stay.
func (d *Document) Delete(ids ...ID) error {
	return d.apply(func() {
		for _, group := range d.view.Groups {
			if slices.Contains(ids, group.ID) {
				d.ungroup(group.Members)
			}
		}
		d.dialect.remove(d.nodes(ids))
		for _, entry := range d.view.Entries {
			if slices.Contains(ids, entry.ID) {
				d.dialect.removeEntry(entry)
			}
		}
	})
}

// AddEntry adds to the blackboard an entry of one of [Document.EntryTypes].
func (d *Document) AddEntry(kind string) (id ID, err error) {
	if !slices.Contains(d.EntryTypes(), kind) {
		return 0, fmt.Errorf("a blackboard entry cannot be a %s", kind)
	}
	err = d.apply(func() { id = d.mark(d.dialect.addEntry(kind)) })
	return id, err
}

// EntryTypes returns the types that a blackboard entry can have.
func (d *Document) EntryTypes() []string {
	if d.Kind() == Quest {
		return questEntryTypes
	}
	return brainEntryTypes
}

// nodes returns those of some ids that are nodes, in the view's order.
func (d *Document) nodes(ids []ID) []*Node {
	wanted := map[ID]bool{}
	for _, id := range ids {
		wanted[id] = true
	}
	return slices.DeleteFunc(slices.Clone(d.view.Nodes), func(n *Node) bool { return !wanted[n.ID] })
}

// Item is something that can be added to the canvas.
type Item struct {
	Name  string // for [Document.Add]
	Title string
	Kind  string // as in [Node]
	Help  string
	Entry ID // the blackboard entry that it makes a node for, if any

	in, out []PortType // of a new node
}

// Palette returns what can be added. Given the port of a wire that was dropped on
// empty canvas, it has only what the wire can go to.
func (d *Document) Palette(from Ref) []Item {
	port, out := d.view.Port(from)
	if port == nil {
		return d.dialect.palette()
	}
	return slices.DeleteFunc(d.dialect.palette(), func(item Item) bool {
		return out && !slices.Contains(item.in, port.Type) || !out && !slices.Contains(item.out, port.Type)
	})
}

// Add puts a new node of the palette on the canvas and, in the same step, joins it to a port if one is given.
func (d *Document) Add(item string, at Point, from Ref) (id ID, err error) {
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
