//go:build !js

package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"
)

// BenchmarkFirstFrame times the page from asking for it to its first frame, in a new browser each time.
func BenchmarkFirstFrame(b *testing.B) {
	built := site(b)
	address := serve(b, built)
	for b.Loop() {
		b.StopTimer()
		page := OpenBrowser(b, laptop)
		b.StartTimer()
		require.Empty(b, page.Visit(address))
	}
	b.ReportMetric(float64(built.Size())/1e6, "MB")
}

// BenchmarkFirstCamp goes on until the camp has faded in behind the title.
func BenchmarkFirstCamp(b *testing.B) {
	address := serve(b, site(b))
	for b.Loop() {
		b.StopTimer()
		page := OpenBrowser(b, laptop)
		b.StartTimer()
		require.Empty(b, page.Visit(address))
		for picture := page.Look(); picture.Count(field(picture), water) == 0; picture = page.Look() {
			page.awaitFrames()
		}
	}
}
