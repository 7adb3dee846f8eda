// Package crowd walks agents along their paths and past each other.
// What users call is described in nav, which is its front door.
package crowd

import "github.com/gatherer/gatherer/nav/internal/plane"

type (
	// Vec is the one that all layers share.
	Vec = plane.Vec
	// Rect is the one that all layers share.
	Rect = plane.Rect
	// Polygon is the one that all layers share.
	Polygon = plane.Polygon
)

// none stands for a missing number.
const none = -1
