package game

import (
	"errors"
	"slices"

	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/nav"
)

// ground is where units can walk, and the crowd that walks them.
type ground struct {
	mesh      *nav.Mesh // the crowd's own
	edition   int32     // of that mesh, from 1
	beastMesh *nav.Mesh // without fences; nil if beasts need none of their own
	fences    []Fence   // each is a feature of the crowd, in the same order
	quickest  float64   // the least that a metre costs, by ground or by link
	crowd     *nav.Crowd
	costsVary bool // the level has areas or links
	jumped    bool // someone has moved without walking
}

// Mesh returns the ground that footmen can walk on. A fence makes a new one.
func (g *ground) Mesh() *nav.Mesh { return g.mesh }

// takeMesh follows every change of the crowd's mesh, which may have moved units aside.
func (g *ground) takeMesh() {
	g.mesh, g.jumped = g.crowd.Mesh(), true
	g.edition++
}

// Fences returns the player's fences, oldest first.
func (g *ground) Fences() []Fence { return g.fences }

var errNoGround = errors.New("obstacles and water cover the whole map; leave some ground to walk on")

func hasGround(mesh *nav.Mesh) bool {
	_, ok := mesh.Nearest(nav.Vec{})
	return ok
}

// buildGround makes the footmen's mesh. Beasts share it, unless a link is too narrow for them.
func (g *ground) buildGround(l *level.Level) (err error) {
	terrain, beastRadius := l.Terrain(), traits[Beast].radius
	g.edition = 1
	g.mesh, err = terrain.Build(FootmanRadius)
	if err != nil {
		return err
	}
	if !hasGround(g.mesh) {
		return errNoGround
	}
	g.crowd, g.quickest = nav.NewCrowd(g.mesh), quickestOn(terrain)
	g.costsVary = len(terrain.Areas)+len(terrain.Links) > 0
	isNarrow := func(link nav.Link) bool { return link.Width > 0 && link.Width < 2*beastRadius }
	if len(l.Beasts) == 0 || !slices.ContainsFunc(terrain.Links, isNarrow) {
		return nil
	}
	wide, err := terrain.Build(beastRadius)
	if err == nil && hasGround(wide) {
		g.beastMesh = wide
	}
	return err
}

// meshFor returns the mesh for a kind of unit, or nil for the crowd's own.
func (g *ground) meshFor(kind Kind) *nav.Mesh {
	if kind == Beast {
		return g.beastMesh
	}
	return nil
}

func quickestOn(terrain nav.Terrain) float64 {
	least := 1.0
	for _, area := range terrain.Areas {
		least = min(least, area.Cost)
	}
	for _, link := range terrain.Links {
		least = min(least, link.Cost/link.From.Dist(link.To))
	}
	return least
}

// putUp adds a fence. After an error the ground is as it was.
func (g *ground) putUp(fence Fence) error {
	feature, err := g.crowd.AddObstacle(fence.Outline())
	if err != nil {
		return err
	}
	if !hasGround(g.crowd.Mesh()) {
		feature.Remove()
		err = errNoGround
	} else {
		g.fences = append(slices.Clip(g.fences), fence)
	}
	g.takeMesh()
	return err
}

// takeDown removes a fence, by its place among them.
func (g *ground) takeDown(index int) {
	slices.Collect(g.crowd.Features())[index].Remove()
	g.fences = slices.Delete(slices.Clone(g.fences), index, index+1)
	g.takeMesh()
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
