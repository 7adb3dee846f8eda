package editor

import (
	"maps"
	"slices"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
)

// selection is what the user has picked in a file: nodes and groups, or a wire.
type selection struct {
	file     *graphdoc.File
	ids      map[graphdoc.ID]bool
	wire     graphdoc.Wire
	expanded graphdoc.ID // the node or entry that shows all its rows
}

func (s *selection) only(ids ...graphdoc.ID) {
	*s = selection{file: s.file, ids: map[graphdoc.ID]bool{}}
	for _, id := range ids {
		s.ids[id] = true
	}
}

func (s *selection) clear() { s.only() }

// expand selects one node, and shows all its rows.
func (s *selection) expand(id graphdoc.ID) {
	s.only(id)
	s.expanded = id
}

func (s *selection) toggle(id graphdoc.ID) {
	if s.ids[id] {
		delete(s.ids, id)
	} else {
		s.ids[id], s.expanded = true, 0
	}
}

// prune forgets what the file no longer has.
func (s *selection) prune() {
	view := s.file.View()
	maps.DeleteFunc(s.ids, func(id graphdoc.ID, _ bool) bool {
		isGroup := slices.ContainsFunc(view.Groups, func(g graphdoc.Group) bool { return g.ID == id })
		return view.Node(id) == nil && !isGroup
	})
}

func (s *selection) sorted() []graphdoc.ID { return slices.Sorted(maps.Keys(s.ids)) }

// nodes returns the selected nodes, with those of selected groups.
func (s *selection) nodes() (ids []graphdoc.ID) {
	for _, n := range s.file.View().Nodes {
		if s.ids[n.ID] || s.ids[n.Group] {
			ids = append(ids, n.ID)
		}
	}
	return ids
}

// grouped reports whether something is selected, and all of it is in groups.
func (s *selection) grouped() bool {
	ids := s.nodes()
	loose := func(id graphdoc.ID) bool { return s.file.View().Node(id).Group == 0 }
	return len(ids) > 0 && !slices.ContainsFunc(ids, loose)
}
