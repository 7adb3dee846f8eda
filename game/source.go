package game

import (
	"cmp"
	"fmt"
	"slices"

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
	covered    bool      // by a fence, so its region is that of the nearest ground
	claims     [3]claims // of those with no team, and of each team. They follow from the units' targets
}

// ID returns the source's number, from 1. Trees come first, in the level's
// order. The number of a bundle that is gone may be given to a new one.
func (s *Source) ID() int { return int(s.id) }

// number is ID, with 0 for no source.
func (s *Source) number() int32 {
	if s == nil {
		return 0
	}
	return s.id
}

// Position returns where the source is.
func (s *Source) Position() nav.Vec { return s.at }

// Wood returns the logs that are left.
func (s *Source) Wood() int { return int(s.wood) }

// Depleted reports whether the source is gone.
func (s *Source) Depleted() bool { return s.wood == 0 }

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
	all         []*Source
	spare       []Source      // room for more, so that they lie together in memory
	hasWood     []bool        // for each
	grid        grid          // those that have wood
	stocked     map[int32]int // how many have wood, in each region of the mesh
	felled      []*Source     // waiting to regrow, soonest first
	trees       int
	stumpsStand bool // in the arena, or a path would tell of a tree that was felled unseen
	firstFree   int  // no bundle before this index can be reused
}

// plant adds a level's trees, and returns how much wood they have.
func (s *sources) plant(g *ground, l *level.Level) (logs int64) {
	s.trees, s.firstFree, s.stumpsStand = len(l.Trees), len(l.Trees), l.Arena
	s.spare = make([]Source, s.trees)
	s.grid = newGrid(l.Size, s.trees)
	s.stocked = map[int32]int{}
	for i := range l.Trees {
		source := s.add()
		source.tree = &l.Trees[i]
		source.at = g.snap(source.tree.At)
		source.post = g.crowd.AddPost(source.at, TreeRadius)
		source.post.SetSolid(false)
		s.setWood(source, int64(source.tree.Wood))
		logs += source.wood
	}
	return logs
}

func (s *sources) add() *Source {
	if len(s.spare) == 0 {
		s.spare = make([]Source, 16+len(s.all)/8)
	}
	source := &s.spare[0]
	source.id, s.spare = int32(len(s.all)+1), s.spare[1:]
	s.all, s.hasWood = append(s.all, source), append(s.hasWood, false)
	return source
}

// setWood is the one place where a source's wood changes.
func (s *sources) setWood(source *Source, wood int64) {
	had, has := source.wood > 0, wood > 0
	source.wood, s.hasWood[source.id-1] = wood, has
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
		source.post.SetSolid(has || s.stumpsStand)
	}
}

func (s *sources) noteFree(source *Source) {
	if source.tree == nil {
		s.firstFree = min(s.firstFree, source.ID()-1)
	}
}

// bundleNear returns the nearest bundle within a distance above 0, or nil.
func (s *sources) bundleNear(p nav.Vec, within float64) *Source {
	id, ok := s.grid.first(p, within, func(id int) bool { return id > s.trees })
	if !ok || within == 0 {
		return nil
	}
	return s.all[id-1]
}

// freeBundle returns the first bundle that is gone and that nobody is after, or a new one.
func (s *sources) freeBundle() *Source {
	for ; s.firstFree < len(s.all); s.firstFree++ {
		if bundle := s.all[s.firstFree]; bundle.Depleted() && bundle.claims == [3]claims{} {
			return bundle
		}
	}
	return s.add()
}

// locate notes which connected part of the mesh a source stands in.
func (s *Source) locate(g *ground) {
	s.region = int32(g.mesh.Region(s.at))
	s.covered = s.region < 0
	if s.covered {
		s.region = g.regionNear(s.at)
	}
}

func (s *sources) locateAll(g *ground) {
	clear(s.stocked)
	for _, source := range s.all {
		source.locate(g)
		if source.wood > 0 {
			s.stocked[source.region]++
		}
	}
}

// locateNear is locateAll after a new fence that has cut no region in two.
// Only a source that is under a fence, and counts as beside it, can be in another now.
func (s *sources) locateNear(g *ground, fence Fence) {
	middle := fence.From.Lerp(fence.To, 0.5)
	reach := float64(fence.From.Dist(fence.To)/2) + Reach
	for _, source := range s.all {
		if offset := source.at.Sub(middle); !source.covered && offset.Dot(offset) > reach*reach {
			continue
		}
		before := source.region
		source.locate(g)
		if source.wood > 0 {
			s.stocked[before]--
			s.stocked[source.region]++
		}
	}
}

// resize makes room for so many sources, or forgets those past it.
func (s *sources) resize(count int) {
	for len(s.all) < count {
		s.add()
	}
	s.all, s.hasWood = s.all[:count], s.hasWood[:count]
}

// reindex works out what makes sources quick to find, after they have been restored.
func (s *sources) reindex() {
	s.felled, s.firstFree = s.felled[:0], s.trees
	s.grid.clear()
	for i, source := range s.all {
		clear(source.claims[:])
		s.hasWood[i] = source.wood > 0
		if source.wood > 0 {
			s.grid.add(source.ID(), source.at)
		}
		if source.regrowAt != 0 {
			s.felled = append(s.felled, source)
		}
	}
	slices.SortStableFunc(s.felled, func(a, b *Source) int { return cmp.Compare(a.regrowAt, b.regrowAt) })
}
