// Package index looks shortest paths up on a mesh that stays as it is.
// What users call is described in nav, which is its front door.
package index

import "github.com/gatherer/gatherer/nav/internal/plane"

type (
	// Vec is the one that all layers share.
	Vec = plane.Vec
)

// none stands for a missing number.
const none = -1
