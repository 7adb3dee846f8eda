package screens

import (
	"testing"

	"github.com/gatherer/gatherer/internal/sim/session"
)

// BenchmarkDraw measures the processor's share of a frame: culling, sorting and
// making triangles. With no game running they pile up unsent, so give it -benchtime 30x.
func BenchmarkDraw(b *testing.B) {
	crowd := session.Options{Map: session.CrowdMap, Footmen: crowdSize}
	for _, view := range []struct {
		name        string
		options     session.Options
		zoom, creep float64
	}{{"camp", session.Options{Footmen: 8}, 1, 1}, {"crowd", crowd, 1, 1}, {"whole crowd", crowd, 1e-3, 1}, {"whole crowd, zooming", crowd, 1e-3, 1.001}} {
		b.Run(view.name, func(b *testing.B) {
			a := start(b, view.options)
			a.camera.ZoomAt(a.bounds.Centre(), view.zoom)
			a.ticksIn(60)
			a.Draw(target)
			for b.Loop() {
				if view.creep != 1 {
					a.camera.ZoomAt(a.bounds.Centre(), view.creep)
				}
				a.compose(&a.frame, a.bounds)
				a.Draw(target)
			}
		})
	}
}
