package game

import "github.com/gatherer/gatherer/nav"

// beasts finds the tigers of a large crowd by place. The crowd's own index would go through every footman who is near.
type beasts struct{ grid grid }

// fewUnits is how many are quicker to ask one by one than through an index.
const fewUnits = 8

// sort notes where they are as a tick begins.
func (b *beasts) sort(w *World) {
	all := w.byKind[Beast]
	if len(all) <= fewUnits {
		return
	}
	if b.grid.cells == nil {
		b.grid = newGrid(w.level.Size, 3*len(all))
	}
	b.grid.clear()
	for _, beast := range all {
		b.grid.add(beast.id, beast.Position())
	}
}

// anyNear reports whether one is within a distance whom keep accepts.
func (b *beasts) anyNear(p nav.Vec, within float64, keep func(id int) bool) bool {
	for thing := range b.grid.around(p, within) {
		if keep(thing.id) {
			return true
		}
	}
	return false
}
