package game

import (
	"cmp"
	"fmt"

	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/nav"
)

// Source is wood that can be gathered: a tree, or a bundle that someone dropped.
type Source struct {
	at         nav.Vec     `save:"at"`
	wood       int64       `save:"wood"`
	regrowAt   int64       `save:"regrow_at"` // the tick from which a felled tree may be back; 0 for never
	tree       *level.Tree // nil for a bundle
	post       *nav.Post
	id, region int32
	covered    bool // by a fence, so its region is that of the nearest ground
	// claimed is the wood that units are on their way to take, and claimants
	// are how many they are. Both follow from the units' targets.
	claimed, claimants int32
}

// ID returns the source's number, from 1. Trees come first, in the level's
// order. The number of a bundle that is gone may be given to a new one.
func (s *Source) ID() int { return int(s.id) }

// Position returns where the source is.
func (s *Source) Position() nav.Vec { return s.at }

// Wood returns the logs that are left.
func (s *Source) Wood() int { return int(s.wood) }

// Depleted reports whether the source is gone.
func (s *Source) Depleted() bool { return s.wood == 0 }

// Claimed reports whether those on their way to the source will take all of it.
func (s *Source) Claimed() bool { return int64(s.claimed) >= s.wood }

// Claimants returns how many units are after the source.
func (s *Source) Claimants() int { return int(s.claimants) }

// Tree returns the tree as its level describes it, or nil for a bundle.
func (s *Source) Tree() *level.Tree { return s.tree }

// Radius returns the source's size. Nobody has to walk round a bundle.
func (s *Source) Radius() float64 {
	if s.tree == nil {
		return 0
	}
	return TreeRadius
}

// Name returns a name such as "oak 14" or "a bundle".
func (s *Source) Name() string {
	if s.tree == nil {
		return "a bundle"
	}
	return fmt.Sprintf("%s %d", cmp.Or(s.tree.Look, "tree"), s.id)
}

// sources holds the trees and bundles, with what makes them quick to find.
type sources struct {
	all       []*Source
	spare     []Source      // room for more, so that they lie together in memory
	grid      grid          // those that have wood
	stocked   map[int32]int // how many have wood, in each region of the mesh
	felled    []*Source     // waiting to regrow, soonest first
	trees     int
	firstFree int // no bundle before this index can be reused
}

func (s *sources) init(size nav.Vec, trees int) {
	*s = sources{grid: newGrid(size, trees), stocked: map[int32]int{}, trees: trees, firstFree: trees, spare: make([]Source, trees)}
}

func (s *sources) add() *Source {
	if len(s.spare) == 0 {
		s.spare = make([]Source, 16+len(s.all)/8)
	}
	source := &s.spare[0]
	source.id, s.spare = int32(len(s.all)+1), s.spare[1:]
	s.all = append(s.all, source)
	return source
}

// setWood is the one place where a source's wood changes.
func (s *sources) setWood(source *Source, wood int64) {
	had, has := source.wood > 0, wood > 0
	source.wood = wood
	switch {
	case had == has:
		return
	case has:
		s.grid.add(source.ID(), source.at)
		s.stocked[source.region]++
	default:
		s.grid.remove(source.ID(), source.at)
		s.stocked[source.region]--
		s.noteFree(source)
	}
	if source.post != nil {
		source.post.SetSolid(has)
	}
}

func (s *sources) noteFree(source *Source) {
	if source.tree == nil {
		s.firstFree = min(s.firstFree, source.ID()-1)
	}
}

// freeBundle returns the first bundle that is gone and that nobody is after, or a new one.
func (s *sources) freeBundle() *Source {
	for ; s.firstFree < len(s.all); s.firstFree++ {
		if bundle := s.all[s.firstFree]; bundle.Depleted() && bundle.claimants == 0 {
			return bundle
		}
	}
	return s.add()
}

// Sources returns the trees and then the bundles, depleted ones included, in order of id.
func (w *World) Sources() []*Source { return w.sources.all }

// Source returns the source with an id, or nil.
func (w *World) Source(id int) *Source {
	if id < 1 || id > len(w.sources.all) {
		return nil
	}
	return w.sources.all[id-1]
}

func (w *World) plant(index int) {
	tree, source := &w.setup.Level.Trees[index], w.sources.add()
	source.tree, source.at = tree, w.snap(tree.At)
	source.post = w.crowd.AddPost(source.at, TreeRadius)
	source.post.SetSolid(false)
	w.sources.setWood(source, int64(tree.Wood))
	w.state.Start += int64(tree.Wood)
}
