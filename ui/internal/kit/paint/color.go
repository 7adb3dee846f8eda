package paint

import "image/color"

// Color is red, green, blue and opacity, each from 0 to 1.
type Color struct{ R, G, B, A float32 }

// White leaves a sprite as it was drawn.
var White = Color{1, 1, 1, 1}

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{float32(rgb>>16) / 255, float32(rgb>>8&0xff) / 255, float32(rgb&0xff) / 255, 1}
}

// Fade returns c with its opacity multiplied.
func (c Color) Fade(opacity float64) Color {
	c.A *= float32(opacity)
	return c
}

// Mix returns the colour that lies the share t of the way from c to d.
func (c Color) Mix(d Color, t float64) Color {
	k := float32(t)
	return Color{c.R + (d.R-c.R)*k, c.G + (d.G-c.G)*k, c.B + (d.B-c.B)*k, c.A + (d.A-c.A)*k}
}

// RGBA implements [color.Color].
func (c Color) RGBA() (r, g, b, a uint32) {
	return color.NRGBA64{R: uint16(c.R * 0xffff), G: uint16(c.G * 0xffff), B: uint16(c.B * 0xffff), A: uint16(c.A * 0xffff)}.RGBA()
}
