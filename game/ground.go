package game

import (
	"cmp"
	"errors"
	"slices"

	"github.com/gatherer/gatherer/nav"
)

// meshes are the ground for one size of unit: without fences, then with the first, the first
// two, and so on. They share nearly all their memory. Taking a fence down puts up the later ones
// again, so a mesh follows from the list of fences alone, and a loaded game has the very same.
type meshes []*nav.Mesh

func (m meshes) last() *nav.Mesh { return m[len(m)-1] }

// with returns the meshes for some fences, of which the first few are as they were.
func (m meshes) with(fences []Fence, same int) (meshes, error) {
	m = slices.Clip(m[:min(same+1, len(m))])
	for _, fence := range fences[len(m)-1:] {
		next, err := m.last().With(fence.Outline())
		if err != nil {
			return nil, err
		}
		m = append(m, next)
	}
	return m, nil
}

// rebuilt is with for the old rules, by which each change built the mesh afresh.
func (m meshes) rebuilt(fences []Fence) (*nav.Mesh, error) {
	terrain := m[0].Terrain()
	for _, fence := range fences {
		terrain.Obstacles = append(terrain.Obstacles, fence.Outline())
	}
	return terrain.Build(m[0].Radius())
}

var errNoGround = errors.New("obstacles and water cover the whole map; leave some ground to walk on")

func hasGround(mesh *nav.Mesh) bool {
	_, ok := mesh.Nearest(nav.Vec{})
	return ok
}

// buildGround makes the footmen's mesh. Beasts share it, unless a link is too narrow for them.
func (w *World) buildGround() (err error) {
	terrain, beastRadius := w.setup.Level.Terrain(), traits[Beast].radius
	w.mesh, err = terrain.Build(FootmanRadius)
	if err != nil {
		return err
	}
	if !hasGround(w.mesh) {
		return errNoGround
	}
	w.meshes, w.costsVary = meshes{w.mesh}, len(terrain.Areas)+len(terrain.Links) > 0
	w.hire(1)
	isNarrow := func(link nav.Link) bool { return link.Width > 0 && link.Width < 2*beastRadius }
	if len(w.setup.Level.Beasts) == 0 || !slices.ContainsFunc(terrain.Links, isNarrow) {
		return nil
	}
	wide, err := terrain.Build(beastRadius)
	if err == nil && hasGround(wide) {
		w.beastMeshes = meshes{wide}
	}
	return err
}

func (w *World) meshFor(kind Kind) *nav.Mesh {
	if kind == Beast && w.beastMeshes != nil {
		return w.beastMeshes.last()
	}
	return w.mesh
}

// remesh changes the ground for a new list of fences. After an error it is as it was.
func (w *World) remesh(fences []Fence) (err error) {
	same := 0
	for same < min(len(fences), len(w.state.Fences)) && fences[same] == w.state.Fences[same] {
		same++
	}
	var mesh *nav.Mesh
	small, wide := w.meshes[:1], w.beastMeshes
	if w.state.FirstCrowd {
		mesh, err = small.rebuilt(fences)
	} else {
		small, err = w.meshes.with(fences, same)
	}
	if err == nil && wide != nil {
		wide, err = wide.with(fences, same)
	}
	if err != nil {
		return err
	}
	mesh = cmp.Or(mesh, small.last())
	if !hasGround(mesh) || wide != nil && !hasGround(wide.last()) {
		return errNoGround
	}
	w.crowd.SetMesh(mesh)
	for _, s := range w.scratch {
		if s.query != nil {
			s.query.SetMesh(mesh)
		}
	}
	if wide != nil {
		w.crowd.ReplaceMesh(w.beastMeshes.last(), wide.last())
	}
	before := w.mesh
	w.mesh, w.meshes, w.beastMeshes, w.sightMesh = mesh, small, wide, nil
	if same == len(w.state.Fences) && same == len(fences)-1 && mesh.SameRegions(before) {
		w.mendRegions(fences[same])
	} else {
		w.findRegions()
	}
	return nil
}

// findRegions notes which connected part of the mesh each thing stands in.
func (w *World) findRegions() {
	clear(w.sources.stocked)
	for _, s := range w.sources.all {
		w.locate(s)
		if s.wood > 0 {
			w.sources.stocked[s.region]++
		}
	}
	w.locateStockpiles()
}

// mendRegions is findRegions after a new fence that has cut no region in two.
// Only a thing that is under a fence, and counts as beside it, can be in another now.
func (w *World) mendRegions(fence Fence) {
	middle, reach := fence.From.Lerp(fence.To, 0.5), float64(fence.From.Dist(fence.To)/2)+Reach
	for _, s := range w.sources.all {
		if offset := s.at.Sub(middle); !s.covered && offset.Dot(offset) > reach*reach {
			continue
		}
		before := s.region
		w.locate(s)
		if s.wood > 0 {
			w.sources.stocked[before]--
			w.sources.stocked[s.region]++
		}
	}
	w.locateStockpiles()
}

func (w *World) locate(s *Source) {
	s.region = int32(w.mesh.Region(s.at))
	s.covered = s.region < 0
	if s.covered {
		s.region = w.scratch[0].regionAt(w, s.at)
	}
}

func (w *World) locateStockpiles() {
	for _, pile := range w.stockpiles {
		pile.region = w.scratch[0].regionAt(w, pile.at)
	}
}
