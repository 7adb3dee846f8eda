package game

import (
	"slices"

	"github.com/gatherer/gatherer/nav"
)

func (w *World) fell(tree *Source, by *Unit) {
	w.emit(Event{Kind: Felled, Unit: by.id, Source: tree.ID(), At: tree.at})
	if regrow := w.setup.Level.Regrow; regrow > 0 {
		tree.regrowAt = w.state.Tick + ticksIn(regrow)
		w.sources.felled = append(w.sources.felled, tree)
	}
}

// regrowTrees brings back the trees whose time has come, unless someone stands there.
func (w *World) regrowTrees() {
	felled := w.sources.felled
	due := 0
	for due < len(felled) && felled[due].regrowAt <= w.state.Tick {
		due++
	}
	if due > 0 {
		waiting := len(slices.DeleteFunc(felled[:due], w.regrow))
		w.sources.felled = slices.Delete(felled, waiting, due)
	}
}

func (w *World) regrow(tree *Source) bool {
	if len(w.onStump(tree)) > 0 {
		return false
	}
	tree.regrowAt = 0
	w.sources.setWood(tree, int64(tree.tree.Wood))
	w.state.Grown += int64(tree.tree.Wood)
	w.emit(Event{Kind: Regrew, Source: tree.ID(), At: tree.at})
	return true
}

// onStump returns those who are in the way of a tree.
func (w *World) onStump(tree *Source) []*nav.Agent {
	const elbowRoom = 0.05
	return w.scratch[0].agentsNear(w, tree.at, TreeRadius+traits[Beast].radius+elbowRoom)
}
