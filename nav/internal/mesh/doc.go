// Package mesh builds the ground that a unit can stand on, changes it, and answers what needs no search.
// What users call is described in nav, which is its front door.
package mesh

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
