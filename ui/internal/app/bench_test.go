package app

import (
	"testing"

	"github.com/gatherer/gatherer/internal/session"
)

// BenchmarkDraw measures the processor's share of a frame: culling, sorting and
// making triangles. With no game running they pile up unsent, so give it -benchtime 30x.
func BenchmarkDraw(b *testing.B) {
	crowd := session.Options{Map: session.CrowdMap, Footmen: crowdSize}
	for _, view := range []struct {
		name    string
		options session.Options
		zoom    float64
	}{{"camp", session.Options{Footmen: 8}, 1}, {"crowd", crowd, 1}, {"whole crowd", crowd, 1e-3}} {
		b.Run(view.name, func(b *testing.B) {
			a := start(b, view.options)
			a.camera.ZoomAt(a.screen.Centre(), view.zoom)
			a.Draw(screen)
			a.ticksIn(60)
			for b.Loop() {
				a.Draw(screen)
			}
		})
	}
}
