package crowd

import (
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/plane"
	"github.com/gatherer/gatherer/nav/internal/search"
)

// ground is a layer as some agents of a crowd know it: with their costs, and in
// metres. A crowd does all its work in metres, whatever its game counts in.
type ground struct {
	crowd  *Crowd
	mesh   *mesh.Priced // in the game's units
	units  float64      // in a metre
	varies bool         // not all of it costs 1
	layer  *layer
	source *mesh.Mesh // the layer's mesh when it was priced
	costs  mesh.Costs
	index  int32 // its place in Crowd.grounds
}

// groundKey tells grounds apart.
type groundKey struct {
	layer *layer
	costs string
}

func keyOf(l *layer, costs mesh.Costs) groundKey {
	if len(costs) == 0 {
		return groundKey{layer: l}
	}
	return groundKey{l, fmt.Sprintf("%#v", costs)}
}

// price brings the ground up to date with its layer.
func (g *ground) price() {
	g.source = g.layer.mesh
	g.mesh = g.source.Priced(g.costs)
	g.varies = g.mesh.Rates[0] != 1 || !g.mesh.IsEven()
	search.GuideFor(g.mesh.Mesh) // now, and not in the middle of a step
}

// groundFor returns the ground of a layer with some costs, and adds it if it is new.
func (c *Crowd) groundFor(l *layer, costs mesh.Costs) *ground {
	key := keyOf(l, costs)
	if g := c.groundsByKey[key]; g != nil {
		return g
	}
	const spare = 16 // so that dropping is seldom
	if len(c.grounds) > 2*len(c.agents)+spare {
		c.dropUnusedGrounds()
	}
	g := &ground{crowd: c, units: c.units, layer: l, costs: maps.Clone(costs), index: int32(len(c.grounds))}
	g.price()
	c.grounds, c.groundsByKey[key] = append(c.grounds, g), g
	return g
}

func (c *Crowd) dropUnusedGrounds() {
	c.tidy()
	used := map[*ground]bool{c.grounds[0]: true}
	for _, a := range c.agents {
		used[a.ground] = true
	}
	c.setGrounds(slices.DeleteFunc(c.grounds, func(g *ground) bool { return !used[g] }))
	c.dropFields(func(g *ground) bool { return !used[g] })
	for _, a := range c.agents {
		a.groundIndex = a.ground.index
	}
}

func (c *Crowd) dropUnusedLayers() {
	c.dropUnusedGrounds()
	used := map[*layer]bool{}
	for _, g := range c.grounds {
		used[g.layer] = true
	}
	c.layers = slices.DeleteFunc(c.layers, func(l *layer) bool { return !used[l] })
}

func (c *Crowd) setGrounds(grounds []*ground) {
	c.grounds, c.groundsByKey = grounds, map[groundKey]*ground{}
	for i, g := range grounds {
		g.index, c.groundsByKey[keyOf(g.layer, g.costs)] = int32(i), g
	}
}

func (g *ground) onMesh(p Vec) Vec { return p.Scale(g.units) }

func (g *ground) inMetres(p Vec) Vec { return Vec{X: p.X / g.units, Y: p.Y / g.units} }

func (g *ground) boxInMetres(r Rect) Rect {
	return Rect{Min: g.inMetres(r.Min), Max: g.inMetres(r.Max)}
}

func (g *ground) contains(p Vec) bool { return g.mesh.Contains(g.onMesh(p)) }

func (g *ground) islandAt(p Vec) int32 { return g.mesh.IslandAt(g.onMesh(p)) }

func (g *ground) nearest(p Vec) (Vec, bool) { return g.nearestIn(none, p) }

func (g *ground) nearestIn(island int32, p Vec) (Vec, bool) {
	q, ok := g.mesh.NearestIn(island, g.onMesh(p))
	if ok && q == g.onMesh(p) {
		return p, true
	}
	return g.inMetres(q), ok
}

func (g *ground) raycast(from, to Vec) (end Vec, hit bool) {
	end, hit = g.mesh.Raycast(g.onMesh(from), g.onMesh(to))
	if !hit {
		return to, false
	}
	return g.inMetres(end), true
}

// sees reports whether the straight way between two points is on the mesh.
func (g *ground) sees(from, to Vec) bool {
	_, hit := g.mesh.Raycast(g.onMesh(from), g.onMesh(to))
	return !hit
}

func (g *ground) clearanceAt(p Vec) float64 { return g.mesh.Clearance(g.onMesh(p)) / g.units }

// isOpen reports whether the straight way from a point on the mesh is plainly the best. It is quick, and may overlook one.
func (g *ground) isOpen(from, to Vec) bool {
	return g.mesh.IsPlain() && g.mesh.IsClear(g.onMesh(from), g.onMesh(to))
}

func (g *ground) wallsIn(box Rect) iter.Seq[int32] {
	return g.mesh.WallsIn(Rect{Min: g.onMesh(box.Min), Max: g.onMesh(box.Max)})
}

func (g *ground) wall(e int32) mesh.Wall {
	w := g.mesh.Wall(e)
	if g.units == 1 {
		return w
	}
	return mesh.Wall{A: g.inMetres(w.A), B: g.inMetres(w.B), Polygon: w.Polygon}
}

// costAt returns the cost of the ground at p.
func (g *ground) costAt(p Vec) float64 { return g.mesh.RateAt(g.onMesh(p)) }

// costOf returns the cost of a straight walk that no wall is in the way of.
func (g *ground) costOf(from, to Vec) float64 {
	return g.mesh.PathCost([]Vec{plane.Snap(g.onMesh(from)), plane.Snap(g.onMesh(to))}) / g.units
}

// hasRoom reports whether an agent can be at p, with no wall within clearance.
func (g *ground) hasRoom(p Vec, clearance float64) bool {
	if g.mesh.IsEmpty() {
		return clearance <= 0
	}
	_, walled := g.mesh.NearestWall(none, g.onMesh(p), max(float64(clearance*g.units)-mesh.OnWall, 0))
	return !walled && g.contains(p)
}
