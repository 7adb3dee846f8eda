package graphdoc

import (
	"errors"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
)

// Group puts a new frame around some nodes.
func (d *Document) Group(title string, members ...ID) (id ID, err error) {
	err = d.do(func() error {
		if len(d.nodes(members)) == 0 {
			return errors.New("select the nodes to group first")
		}
		group := yamledit.Map().Set("title", yamledit.Text(title)).Inline()
		d.section("groups").Set(questfile.NewID('g'), group)
		id = d.mark(group)
		d.join(group, members)
		return nil
	})
	return id, err
}

// AddToGroup moves nodes into a group.
func (d *Document) AddToGroup(group ID, members ...ID) error {
	return d.withGroup(Ref{}, group, func(g *yamledit.Node) { d.join(g, members) })
}

// SetGroupTitle gives a group another title. It counts as typing.
func (d *Document) SetGroupTitle(group ID, title string) error {
	return d.withGroup(Ref{group, "title"}, group, func(g *yamledit.Node) { g.Set("title", yamledit.Text(title)) })
}

// Ungroup takes nodes out of their groups. A group that is left empty goes.
func (d *Document) Ungroup(members ...ID) error {
	return d.apply(func() { d.ungroup(members) })
}

func (d *Document) withGroup(typing Ref, id ID, change func(*yamledit.Node)) error {
	i := slices.IndexFunc(d.view.Groups, func(g Group) bool { return g.ID == id })
	if i < 0 {
		return errGone
	}
	return d.change(typing, func() error { change(d.view.Groups[i].yaml); return nil })
}

func (d *Document) join(group *yamledit.Node, members []ID) {
	for _, n := range d.nodes(members) {
		setNear(n.yaml, "group", yamledit.Text(group.Key))
	}
}

func (d *Document) ungroup(members []ID) {
	for _, n := range d.nodes(members) {
		n.yaml.Delete("group")
	}
}

// dropEmptyGroups removes the groups that the edit under way has emptied.
func (d *Document) dropEmptyGroups() {
	if len(d.view.Groups) == 0 {
		return
	}
	used := map[string]bool{}
	d.root().Walk(func(n *yamledit.Node) { used[n.Get("group").String()] = true })
	for _, group := range d.view.Groups {
		if len(group.Members) > 0 && !used[group.yaml.Key] && d.root().Get("groups").Remove(group.yaml) {
			dropIfEmpty(d.root(), "groups")
		}
	}
}
