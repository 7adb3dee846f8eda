package nav

import (
	"iter"
	"math/rand/v2"

	"github.com/gatherer/gatherer/nav/internal/mesh"
)

// Mesh is the walkable part of a map, cut into convex polygons. It holds the
// places where a unit's centre may be, its own boundary included.
//
// A Mesh never changes, so any number of goroutines may use it at once.
// Make one with [Build] or [Terrain.Build], and a changed one with [Mesh.With].
type Mesh mesh.Mesh

func (m *Mesh) inner() *mesh.Mesh { return (*mesh.Mesh)(m) }

// Terrain returns a copy of what the mesh is made from, with all changes since it was built.
func (m *Mesh) Terrain() Terrain { return terrainOf(m.inner().Terrain()) }

// Bounds returns the bounds that the mesh was built with.
func (m *Mesh) Bounds() Rect { return m.inner().Bounds() }

// Radius returns the radius that the mesh was built for.
func (m *Mesh) Radius() float64 { return m.inner().Radius() }

// Polygons yields the mesh's convex polygons, for drawing. Each is a copy, and lies in one area or in none.
func (m *Mesh) Polygons() iter.Seq[Polygon] { return m.inner().Polygons() }

// Contains reports whether p is on the mesh.
func (m *Mesh) Contains(p Vec) bool { return m.inner().Contains(p) }

// Region returns the number of the part of the mesh that holds p, or -1 if p
// is off the mesh. Two points in one region have a path there and back.
func (m *Mesh) Region(p Vec) int { return m.inner().Region(p) }

// SameRegions reports whether each point that is on both the mesh and the one that it was changed
// from is sure to have the same [Mesh.Region] on both, so that a game need not ask again.
func (m *Mesh) SameRegions(before *Mesh) bool { return m.inner().SameRegions(before.inner()) }

// Reachable reports whether there is a path from one point to another. A link
// that goes one way may give one between regions.
func (m *Mesh) Reachable(from, to Vec) bool { return m.inner().Reachable(from, to) }

// Nearest returns the point of the mesh that is nearest to p, which is p
// itself if it is on the mesh. It fails if the mesh is empty or p is not finite.
func (m *Mesh) Nearest(p Vec) (Vec, bool) { return m.inner().Nearest(p) }

// NearestReachable returns the point nearest to to that can be reached from
// from. A start that is off the mesh counts as the nearest point on it.
func (m *Mesh) NearestReachable(from, to Vec) (Vec, bool) {
	return m.inner().NearestReachable(from, to)
}

// Raycast walks in a straight line and returns where it ends: at to, or at the
// first wall, and then hit is true. The end is on the mesh. Grazing a wall is
// not a hit, so !hit is line of sight for a unit of the mesh's radius. For
// what an eye sees, use [Mesh.Sight].
//
// From a point off the mesh, or towards one that is not finite, it hits at once.
func (m *Mesh) Raycast(from, to Vec) (end Vec, hit bool) { return m.inner().Raycast(from, to) }

// Sight looks in a straight line and returns how far it sees: to to, or to the
// first obstacle, and then blocked is true. Unlike [Mesh.Raycast] it takes the
// obstacles as they were given, so it sees through a slit that no unit fits
// through, and from places where none can stand. Pits and the map's edge hide
// nothing, nor does an obstacle that the line only grazes.
//
// From inside an obstacle, or with a point that is not finite, it is blocked at once.
func (m *Mesh) Sight(from, to Vec) (end Vec, blocked bool) { return m.inner().Sight(from, to) }

// RandomNear returns a place within a distance of a point, as the crow flies, that can be reached from
// there without entering ground whose cost is infinite. All such places are equally likely. A point that is
// off the mesh counts as the nearest one on it, and if that is too far off there is no such place.
func (m *Mesh) RandomNear(chance *rand.Rand, from Vec, distance float64) (Vec, bool) {
	return m.inner().RandomNear(chance, from, distance)
}

// AreaAt returns the kind and the cost of the ground at p. Off the mesh they are "" and infinity.
func (m *Mesh) AreaAt(p Vec) (kind string, cost float64) { return m.inner().AreaAt(p) }

// LinkEnds returns where a link's ends lie on the mesh, if it is open. It is closed
// if it is switched off, too narrow for the mesh's radius, or has an end off the mesh.
func (m *Mesh) LinkEnds(index int) (from, to Vec, open bool) { return m.inner().LinkEnds(index) }

// With returns the mesh with more obstacles. It shares all that they do not
// touch, so it costs little however large the map is, and its paths are as long
// as on a mesh built afresh. The mesh itself stays as it is.
func (m *Mesh) With(obstacles ...Polygon) (*Mesh, error) {
	changed, err := m.inner().With(obstacles...)
	return (*Mesh)(changed), err
}

// Without is [Mesh.With] for taking obstacles or pits away. Each is known by its outline, as it was given.
func (m *Mesh) Without(obstacles ...Polygon) (*Mesh, error) {
	changed, err := m.inner().Without(obstacles...)
	return (*Mesh)(changed), err
}

// WithLink returns the mesh with a link, known by its place in [Terrain.Links], switched on or off. It costs little.
func (m *Mesh) WithLink(index int, on bool) (*Mesh, error) {
	changed, err := m.inner().WithLink(index, on)
	return (*Mesh)(changed), err
}

// Fingerprint returns a hash of all that the mesh is made from. It does not
// depend on the order of the obstacles, or on whether they were there from the start.
func (m *Mesh) Fingerprint() uint64 { return m.inner().Fingerprint() }
