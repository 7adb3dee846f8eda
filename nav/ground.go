package nav

import (
	"iter"
	"maps"
	"math"
	"slices"
)

// ground is a mesh as some agents of a crowd know it: with their costs, and in
// metres. A crowd does all its work in metres, whatever its game counts in.
type ground struct {
	crowd  *Crowd
	mesh   *Mesh   // with their costs, in the game's units
	units  float64 // in a metre
	varies bool    // not all of it costs 1
	given  *Mesh
	costs  Costs
}

func (c *Crowd) newGround(m *Mesh, costs Costs) *ground {
	g := &ground{crowd: c, units: c.units, costs: maps.Clone(costs)}
	g.setMesh(m)
	return g
}

func (g *ground) setMesh(m *Mesh) {
	g.given, g.mesh = m, m.priced(g.costs)
	g.varies = slices.ContainsFunc(g.mesh.surfaces, func(s surface) bool { return s.cost != 1 })
}

func (g *ground) isOn(m *Mesh) bool { return g.given.Fingerprint() == m.Fingerprint() }

// groundFor returns the place in Crowd.grounds of a mesh with some costs, and adds it if it is new.
func (c *Crowd) groundFor(m *Mesh, costs Costs) int32 {
	i := slices.IndexFunc(c.grounds, func(g *ground) bool { return g.isOn(m) && maps.Equal(g.costs, costs) })
	if i < 0 {
		c.dropUnusedGrounds()
		i, c.grounds = len(c.grounds), append(c.grounds, c.newGround(m, costs))
	}
	return int32(i)
}

func (c *Crowd) dropUnusedGrounds() {
	c.tidy()
	used := map[*ground]bool{c.grounds[0]: true}
	for _, a := range c.agents {
		used[a.ground] = true
	}
	c.grounds = slices.DeleteFunc(c.grounds, func(g *ground) bool { return !used[g] })
	for _, a := range c.agents {
		a.groundIndex = int32(slices.Index(c.grounds, a.ground))
	}
}

func (g *ground) onMesh(p Vec) Vec { return p.Scale(g.units) }

func (g *ground) inMetres(p Vec) Vec { return Vec{p.X / g.units, p.Y / g.units} }

func (g *ground) boxInMetres(r Rect) Rect { return Rect{g.inMetres(r.Min), g.inMetres(r.Max)} }

func (g *ground) contains(p Vec) bool { return g.mesh.Contains(g.onMesh(p)) }

func (g *ground) islandAt(p Vec) int32 { return g.mesh.islandAt(g.onMesh(p)) }

func (g *ground) nearest(p Vec) (Vec, bool) { return g.nearestIn(none, p) }

func (g *ground) nearestIn(island int32, p Vec) (Vec, bool) {
	q, ok := g.mesh.nearestIn(island, g.onMesh(p))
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

func (g *ground) wallsIn(box Rect) iter.Seq[int32] {
	return g.mesh.wallsIn(Rect{g.onMesh(box.Min), g.onMesh(box.Max)})
}

func (g *ground) wall(e int32) wall {
	w := g.mesh.wall(e)
	if g.units == 1 {
		return w
	}
	return wall{g.inMetres(w.a), g.inMetres(w.b), w.polygon}
}

// costAt returns the cost of the ground at p, or 1 off the mesh.
func (g *ground) costAt(p Vec) float64 {
	if at, ok := g.mesh.locate(g.onMesh(p)); ok {
		return g.mesh.costIn(at.polygon)
	}
	return 1
}

// costOf returns the cost of a straight walk.
func (g *ground) costOf(from, to Vec) float64 {
	start, ok := g.mesh.locate(g.onMesh(from))
	if !ok {
		return math.Inf(1)
	}
	cost, _ := g.mesh.costAlong(start, snap(g.onMesh(to)))
	return cost / g.units
}

// costRange returns the least and the greatest cost of a metre.
func (g *ground) costRange() (least, most float64) {
	least = math.Inf(1)
	for _, s := range g.mesh.surfaces {
		if !math.IsInf(s.cost, 1) {
			least, most = min(least, s.cost), max(most, s.cost)
		}
	}
	return least, most
}

// hasRoom reports whether an agent can be at p, with no wall within clearance.
func (g *ground) hasRoom(p Vec, clearance float64) bool {
	if g.mesh.walls == 0 {
		return clearance <= 0
	}
	_, walled := g.mesh.nearestWall(none, g.onMesh(p), max(float64(clearance*g.units)-onWall, 0))
	return !walled && g.contains(p)
}
