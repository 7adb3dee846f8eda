// Package detour drives the C++ libraries Recast and Detour, to measure them.
// It needs a C++ compiler and Debian's librecast-dev.
package detour

/*
#cgo CXXFLAGS: -O2 -std=c++17 -I/usr/include/recastnavigation
#cgo LDFLAGS: -lRecast -lDetour -lDetourCrowd
#include "detour.h"
*/
import "C"

import (
	"errors"
	"slices"
	"unsafe"

	"github.com/gatherer/gatherer/nav"
)

// World is a Detour mesh with a query and a crowd on it.
type World struct{ c *C.World }

// Recast builds a mesh of the cells that are not 0, given row by row, and
// returns its number of polygons.
func Recast(open []byte, width int) int {
	return int(C.recastPolygons((*C.uchar)(&open[0]), C.int(width), C.int(len(open)/width)))
}

// Load gives Detour the polygons of a mesh and their costs, their corners rounded to cell.
// Recast's own meshes cut through obstacles that touch at a corner, so paths
// on them could not be compared.
func Load(mesh *nav.Mesh, cell float64) (*World, error) {
	const most, missing = 6, 0xffff // corners of a polygon; Detour's mark for none
	var verts, polys []C.ushort
	var areas []C.uchar
	var costs []float64 // by area
	numbers, owners := map[nav.Vec]C.ushort{}, map[[2]C.ushort]int{}
	for polygon := range mesh.Polygons() {
		var corners []C.ushort
		for _, p := range slices.Backward(polygon) {
			if _, ok := numbers[p]; !ok {
				numbers[p] = C.ushort(len(numbers))
				verts = append(verts, C.ushort(p.X/cell+0.5), 0, C.ushort(p.Y/cell+0.5))
			}
			corners = append(corners, numbers[p])
		}
		_, cost := mesh.AreaAt(polygon[0].Lerp(polygon[1], 0.5).Lerp(polygon[2], 0.5))
		if !slices.Contains(costs, cost) {
			costs = append(costs, cost)
		}
		for len(corners) > 2 {
			areas = append(areas, C.uchar(slices.Index(costs, cost)))
			piece, first := corners[:min(len(corners), most)], len(polys)
			polys = append(polys, slices.Repeat([]C.ushort{missing}, 2*most)...)
			for i, a := range piece {
				b := piece[(i+1)%len(piece)]
				polys[first+i], owners[[2]C.ushort{a, b}] = a, first+most+i
				if twin, ok := owners[[2]C.ushort{b, a}]; ok {
					polys[first+most+i], polys[twin] = C.ushort(twin/(2*most)), C.ushort(first/(2*most))
				}
			}
			corners = slices.Delete(corners, 1, len(piece)-1)
		}
	}
	if count := len(polys) / (2 * most); count > 0 && count < 1<<15 && len(numbers) < missing {
		if w := C.worldLoad(&verts[0], C.int(len(numbers)), &polys[0], &areas[0], C.int(count), C.float(cell)); w != nil {
			for area, cost := range costs { // Detour's heuristic needs the least to be 1
				C.worldSetCost(w, C.int(area), C.float(cost/slices.Min(costs)))
			}
			return &World{w}, nil
		}
	}
	return nil, errors.New("the mesh does not fit one tile of Detour")
}

// Close frees the world.
func (w *World) Close() { C.worldFree(w.c) }

// Length finds a path, straightens it, and returns its length.
func (w *World) Length(from, to nav.Vec) (length float64, ok bool) {
	length = float64(C.worldPathLength(w.c, C.float(from.X), C.float(from.Y), C.float(to.X), C.float(to.Y)))
	return length, length >= 0
}

// Corners returns the points of the last path.
func (w *World) Corners() (path []nav.Vec) {
	var first *C.float
	count := C.worldCorners(w.c, &first) //nolint:gocritic // it sees the comparison that cgo writes
	for xyz := range slices.Chunk(unsafe.Slice(first, 3*count), 3) {
		path = append(path, nav.Vec{X: float64(xyz[0]), Y: float64(xyz[2])})
	}
	return path
}

// StartCrowd puts an agent at each place.
func (w *World) StartCrowd(places []nav.Vec, radius, speed float64) error {
	if C.worldStartCrowd(w.c, C.int(len(places)), C.float(radius)) == 0 {
		return errors.New("the crowd is too large for Detour")
	}
	for _, p := range places {
		C.worldAddAgent(w.c, C.float(p.X), C.float(p.Y), C.float(radius), C.float(speed))
	}
	return nil
}

// MoveTo gives an agent a goal.
func (w *World) MoveTo(agent int, goal nav.Vec) {
	C.worldMoveAgent(w.c, C.int(agent), C.float(goal.X), C.float(goal.Y))
}

// Step moves the crowd on.
func (w *World) Step(dt float64) { C.worldStep(w.c, C.float(dt)) }

// Speed returns how fast an agent is going.
func (w *World) Speed(agent int) float64 { return float64(C.worldAgentSpeed(w.c, C.int(agent))) }
