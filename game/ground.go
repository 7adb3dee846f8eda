package game

import (
	"errors"
	"slices"

	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/nav"
)

// ground is where units can walk, and the crowd that walks them.
type ground struct {
	mesh                *nav.Mesh
	meshes, beastMeshes meshes // the second is nil if beasts need none of their own
	fences              []Fence
	crowd               *nav.Crowd
	costsVary           bool // the level has areas or links
	jumped              bool // someone has moved without walking
}

// Mesh returns the ground that footmen can walk on. A fence makes a new one.
func (g *ground) Mesh() *nav.Mesh { return g.mesh }

// Fences returns the player's fences, oldest first.
func (g *ground) Fences() []Fence { return g.fences }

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

var errNoGround = errors.New("obstacles and water cover the whole map; leave some ground to walk on")

func hasGround(mesh *nav.Mesh) bool {
	_, ok := mesh.Nearest(nav.Vec{})
	return ok
}

// buildGround makes the footmen's mesh. Beasts share it, unless a link is too narrow for them.
func (g *ground) buildGround(l *level.Level) (err error) {
	terrain, beastRadius := l.Terrain(), traits[Beast].radius
	g.mesh, err = terrain.Build(FootmanRadius)
	if err != nil {
		return err
	}
	if !hasGround(g.mesh) {
		return errNoGround
	}
	g.meshes, g.crowd = meshes{g.mesh}, nav.NewCrowd(g.mesh)
	g.costsVary = len(terrain.Areas)+len(terrain.Links) > 0
	isNarrow := func(link nav.Link) bool { return link.Width > 0 && link.Width < 2*beastRadius }
	if len(l.Beasts) == 0 || !slices.ContainsFunc(terrain.Links, isNarrow) {
		return nil
	}
	wide, err := terrain.Build(beastRadius)
	if err == nil && hasGround(wide) {
		g.beastMeshes = meshes{wide}
	}
	return err
}

func (g *ground) meshFor(kind Kind) *nav.Mesh {
	if kind == Beast && g.beastMeshes != nil {
		return g.beastMeshes.last()
	}
	return g.mesh
}

// setFences changes the ground for a new list of fences. After an error it is as it was.
func (g *ground) setFences(fences []Fence) error {
	same := 0
	for same < min(len(fences), len(g.fences)) && fences[same] == g.fences[same] {
		same++
	}
	small, err := g.meshes.with(fences, same)
	wide := g.beastMeshes
	if err == nil && wide != nil {
		wide, err = wide.with(fences, same)
	}
	if err != nil {
		return err
	}
	if !hasGround(small.last()) || wide != nil && !hasGround(wide.last()) {
		return errNoGround
	}
	g.crowd.SetMesh(small.last())
	if wide != nil {
		g.crowd.ReplaceMesh(g.beastMeshes.last(), wide.last())
	}
	g.meshes, g.beastMeshes = small, wide
	g.mesh, g.fences = small.last(), fences
	g.jumped = true
	return nil
}

// snap returns the nearest point of the mesh.
func (g *ground) snap(p nav.Vec) nav.Vec {
	if on, ok := g.mesh.Nearest(p); ok {
		return on
	}
	return p
}

// regionNear returns the connected part of the mesh that is at or nearest to p.
func (g *ground) regionNear(p nav.Vec) int32 {
	region := g.mesh.Region(p)
	if region < 0 {
		region = g.mesh.Region(g.snap(p))
	}
	return int32(region)
}

func (g *ground) leads(from, to nav.Vec) bool { return g.mesh.Reachable(g.snap(from), g.snap(to)) }
