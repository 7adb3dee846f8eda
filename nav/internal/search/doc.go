// Package search finds paths on a mesh: the shortest by Polyanya, and the cheapest by a wave of light.
package search

import "github.com/gatherer/gatherer/nav/internal/plane"

type (
	// Vec is the one that all layers share.
	Vec = plane.Vec
	// Rect is the one that all layers share.
	Rect = plane.Rect
)

// none stands for a missing number.
const none = -1
