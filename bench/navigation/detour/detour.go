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

	"github.com/gatherer/gatherer/nav"
)

// World is a Detour mesh with a query and a crowd on it.
type World struct{ c *C.World }

// Build makes a mesh of the cells that are not 0, given row by row. Its outline
// may stray from theirs by maxError cells.
func Build(open []byte, width int, cell, maxError float64) (*World, error) {
	w := C.worldBuild((*C.uchar)(&open[0]), C.int(width), C.int(len(open)/width), C.float(cell), C.float(maxError))
	if w == nil {
		return nil, errors.New("no mesh came out of Recast")
	}
	return &World{w}, nil
}

// Close frees the world.
func (w *World) Close() { C.worldFree(w.c) }

// Length finds a path, straightens it, and returns its length.
func (w *World) Length(from, to nav.Vec) (length float64, ok bool) {
	length = float64(C.worldPathLength(w.c, C.float(from.X), C.float(from.Y), C.float(to.X), C.float(to.Y)))
	return length, length >= 0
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
