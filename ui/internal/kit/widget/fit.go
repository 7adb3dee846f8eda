package widget

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

// DevicePixels returns every pixel of a window of some size, and the device's scale.
func DevicePixels(width, height float64) (pixels geom.Vec, device float64) {
	device = ebiten.Monitor().DeviceScaleFactor()
	// With part of a pixel left over, the whole picture would be resampled and blur.
	whole := func(points float64) float64 { return max(1, math.Floor(points*device+1e-6)) }
	return geom.V(whole(width), whole(height)), device
}

// Fit returns a screen in points, and the pixels to a point. On a very large screen
// points grow, and on a very small one they shrink, so that the panels always fit.
func Fit(pixels geom.Vec, device float64) (bounds geom.Rect, scale float64) {
	const mostWidth, mostHeight, leastSide = 1600, 900, 360 // points
	scale = max(device, min(pixels.X/mostWidth, pixels.Y/mostHeight))
	scale = min(scale, pixels.X/leastSide, pixels.Y/leastSide)
	return geom.Rect{Max: pixels.Scale(1 / scale)}, scale
}
