package mesh

import (
	"maps"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/planar"
	"github.com/gatherer/gatherer/nav/internal/plane"
	"github.com/gatherer/gatherer/nav/internal/spatial"
)

// A local change takes out the polygons that an obstacle or an area touches, cuts up that
// patch again from the obstacles and areas in it, and sews it to the rest.

// ChangeMargin is far more than rounding can move a wall.
const ChangeMargin = 1e-4

// recut returns the mesh, whose obstacles or areas have changed within a box, with the polygons to match.
func (c *change) recut(box Rect) (*Mesh, error) {
	if !c.hasFrame() {
		return c.Mesh, nil
	}
	touched := map[int32]bool{}
	wide := box.Grow(ChangeMargin)
	for p := range c.polygonIndex.InBox(exact.Point(wide.Min), exact.Point(wide.Max)) {
		if !touched[p] && plane.Touches(wide, c.outlineOf(p)) {
			touched[p] = true
		}
	}
	cavity := slices.Sorted(maps.Keys(touched))
	plan, patch := c.survey(cavity, box)
	rim := c.remove(cavity)
	seams := map[[2]Vec]int32{}
	for _, e := range rim {
		from, to := c.To(e), c.edges.At(e).From
		seams[[2]Vec{from, to}] = e
		patch.Seams = append(patch.Seams, [2]exact.Point{exact.Point(from), exact.Point(to)})
	}
	triangles, err := plan.TriangulatePatch(patch)
	if err != nil {
		return c.rebuilt(c.radius)
	}
	added := c.merge(triangles)
	for _, p := range added {
		for e, edge := range c.EdgesOf(p) {
			if outer, ok := seams[[2]Vec{edge.From, c.To(e)}]; ok {
				c.edges.Edit(e).Twin, c.edges.Edit(outer).Twin = outer, e
			}
		}
	}
	return c.finish(added, rim, Rect{Min: Vec(patch.Lo), Max: Vec(patch.Hi)}), nil
}

// change is a mesh in the making.
type change struct {
	*Mesh
	polygonEdit, wallEdit *spatial.Edit
	shape                 []exact.Point // scratch
}

func (m *Mesh) beginChange() *change {
	next := *m
	next.memo = &memo{}
	next.network.fork()
	next.polygons, next.edges, next.corners = m.polygons.Fork(), m.edges.Fork(), m.corners.Fork()
	next.sparePolygons = slices.Clone(m.sparePolygons)
	next.spareCorners = slices.Clone(m.spareCorners)
	next.islands = slices.Clone(m.islands)
	return &change{Mesh: &next, polygonEdit: m.polygonIndex.Edit(), wallEdit: m.wallIndex.Edit()}
}

func (c *change) outlineOf(polygon int32) []exact.Point {
	c.shape = c.outline(c.shape[:0], polygon)
	return c.shape
}

func (c *change) endsOf(e int32) []exact.Point {
	c.shape = c.ends(c.shape[:0], e)
	return c.shape
}

// survey returns what lies in some polygons and a box, and the patch that they make, without its seams.
func (c *change) survey(cavity []int32, box Rect) (planar.Plan, planar.Patch) {
	near, window := map[int32]bool{}, box
	look := func(shape []exact.Point) {
		around := plane.BoxRound(shape)
		window = window.Union(around)
		for slot := range c.obstacles.near(around) {
			if o := c.obstacles.at(slot); !near[slot] && plane.Touches(o.box, shape) {
				near[slot] = true
			}
		}
	}
	look(plane.Snapped(box.Grow(ChangeMargin).Polygon()))
	for _, p := range cavity {
		look(c.outlineOf(p))
	}
	var obstacles []*shape
	for slot := range near { // their order leaves no trace
		obstacles = append(obstacles, c.obstacles.at(slot))
	}
	window = window.Grow(ChangeMargin)
	isInBox := func(triangle [3]exact.Point) bool { return plane.Touches(box, triangle[:]) }
	return c.plan(obstacles, window), planar.Patch{Lo: exact.Point(window.Min), Hi: exact.Point(window.Max), Touches: isInBox}
}

// remove takes out polygons, and returns the rim: the edges that led into them, which now lead nowhere.
func (c *change) remove(polygons []int32) (rim []int32) {
	for _, p := range polygons {
		c.polygonEdit.Remove(p, c.outlineOf(p))
		c.polygons.Edit(p).label = none
		for e, edge := range c.EdgesOf(p) {
			c.dropCorner(e)
			if edge.Twin == none {
				c.wallEdit.Remove(e, c.endsOf(e))
				c.walls--
			}
		}
	}
	for _, p := range polygons {
		for _, edge := range c.EdgesOf(p) {
			if twin := edge.Twin; twin != none && c.polygons.At(c.edges.At(twin).Polygon).label != none {
				outer := c.edges.Edit(twin)
				outer.Twin, outer.Through = none, false
				rim = append(rim, twin)
			}
		}
	}
	c.sparePolygons = append(c.sparePolygons, polygons...)
	return rim
}

func (c *change) dropCorner(e int32) {
	if corner := c.edges.At(e).Corner; corner != none {
		c.spareCorners = append(c.spareCorners, corner)
		for e := range c.Fan(e) {
			c.edges.Edit(e).Corner = none
		}
	}
}

// finish works out all that follows from new polygons and a changed rim, which lie in a box.
func (c *change) finish(added, rim []int32, box Rect) *Mesh {
	edges, touched := slices.Clone(rim), slices.Clone(added)
	for _, e := range rim {
		touched = append(touched, c.edges.At(e).Polygon)
	}
	for _, p := range added {
		c.polygonEdit.Add(p, c.outlineOf(p))
		for e := range c.EdgesOf(p) {
			edges = append(edges, e)
		}
	}
	for _, p := range touched {
		c.markThrough(p)
	}
	for _, e := range edges {
		c.markCorner(e)
		c.markCorner(c.edges.At(e).Next)
		if c.edges.At(e).Twin == none {
			c.wallEdit.Add(e, c.endsOf(e))
			c.walls++
		}
	}
	c.polygonIndex, c.wallIndex = c.polygonEdit.Done(), c.wallEdit.Done()
	c.mendIslands(touched)
	c.layAgain(box)
	return c.Mesh
}
