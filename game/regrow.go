package game

import (
	"slices"

	"github.com/gatherer/gatherer/nav"
)

func (s *sources) fell(tree *Source, by *Unit) {
	w := by.world
	w.emit(Event{Kind: Felled, Unit: by.id, Source: tree.ID(), At: tree.at})
	if w.level.Regrow > 0 {
		tree.regrowAt = w.state.Tick + ticksIn(w.level.Regrow)
		s.felled = append(s.felled, tree)
	}
}

// due returns the felled trees whose time has come.
func (s *sources) due(tick int64) []*Source {
	count := 0
	for count < len(s.felled) && s.felled[count].regrowAt <= tick {
		count++
	}
	return s.felled[:count]
}

// regrow brings them back, unless someone stands there.
func (s *sources) regrow(w *World) {
	due := s.due(w.state.Tick)
	waiting := slices.DeleteFunc(due, func(tree *Source) bool {
		if len(onStump(w, tree)) > 0 {
			return false
		}
		tree.regrowAt = 0
		s.setWood(tree, int64(tree.tree.Wood))
		w.state.Grown += tree.wood
		w.emit(Event{Kind: Regrew, Source: tree.ID(), At: tree.at})
		return true
	})
	s.felled = slices.Delete(s.felled, len(waiting), len(due))
}

// onStump returns those who are in the way of a tree.
func onStump(w *World, tree *Source) []*nav.Agent {
	const elbowRoom = 0.05
	return w.thinking.scratch[0].agentsNear(w, tree.at, TreeRadius+traits[Beast].radius+elbowRoom)
}
