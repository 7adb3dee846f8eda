// Package paint draws sprites, smooth shapes and text.
//
// A [Canvas] gathers all of them into one batch of triangles over one
// texture, so ten thousand figures take a few draw calls. Its [View] says what
// the coordinates mean: metres for the scene, points for the interface.
package paint

import (
	"errors"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font/opentype"

	"github.com/gatherer/gatherer/assets/fonts"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
	"github.com/gatherer/gatherer/ui/internal/kit/typeset"
)

const batchVertices = 60000 // a batch is sent on when it has this many

// View maps coordinates to the pixels of the target: pixel = p*Scale + Offset.
type View struct {
	Scale  float64
	Offset geom.Vec
}

func (v View) pixel(p geom.Vec) geom.Vec {
	return geom.V(p.X*v.Scale+v.Offset.X, p.Y*v.Scale+v.Offset.Y)
}

// Canvas draws on one image at a time, between [Canvas.Begin] and [Canvas.Flush].
type Canvas struct {
	target   *ebiten.Image
	view     View
	texture  texture
	atlas    *atlas
	vertices []ebiten.Vertex
	indices  []uint32
	outline  []geom.Vec // scratch

	regular, bold *typeface
	system        *typeset.System

	// OnText, if set, is told of each line that is drawn, and its box in pixels.
	OnText func(line string, box geom.Rect)
}

// NewCanvas loads the embedded atlas and fonts.
func NewCanvas() (*Canvas, error) {
	atlas, atlasErr := newAtlas()
	regular, regularErr := opentype.Parse(fonts.Regular)
	bold, boldErr := opentype.Parse(fonts.Bold)
	if err := errors.Join(atlasErr, regularErr, boldErr); err != nil {
		return nil, fmt.Errorf("reading the atlas and the fonts: %w", err)
	}
	c := &Canvas{atlas: atlas, texture: newTexture(0), system: &typeset.System{}}
	c.regular = newTypeface(regular, false, c.system)
	c.bold = newTypeface(bold, true, c.system)
	return c, nil
}

// Begin sends on what is drawn so far, and aims the canvas at a target.
func (c *Canvas) Begin(target *ebiten.Image, view View) {
	c.Flush()
	c.target, c.view = target, view
}

// Inside draws through another view, which is relative to the present one, and only within a box.
func (c *Canvas) Inside(box geom.Rect, view View, draw func()) {
	target, outer := c.target, c.view
	from, to := outer.pixel(box.Min), outer.pixel(box.Max)
	window := image.Rect(int(from.X+0.5), int(from.Y+0.5), int(to.X+0.5), int(to.Y+0.5)).Intersect(target.Bounds())
	if window.Empty() {
		return
	}
	c.Begin(target.SubImage(window).(*ebiten.Image), View{Scale: outer.Scale * view.Scale, Offset: outer.pixel(view.Offset)})
	draw()
	c.Begin(target, outer)
}

// Tell passes a text that belongs to a box on to OnText, if the box's middle can be seen.
func (c *Canvas) Tell(text string, box geom.Rect) {
	if at := c.view.pixel(box.Centre()); c.OnText != nil && image.Pt(int(at.X), int(at.Y)).In(c.target.Bounds()) {
		c.OnText(text, geom.Rect{Min: c.view.pixel(box.Min), Max: c.view.pixel(box.Max)})
	}
}

// Flush sends the batch to the target.
func (c *Canvas) Flush() {
	if len(c.indices) > 0 {
		c.target.DrawTriangles32(c.vertices, c.indices, c.texture.image, &ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true})
	}
	c.vertices, c.indices = c.vertices[:0], c.indices[:0]
}

// Sprite draws a picture of the atlas, with its colours multiplied by tint.
func (c *Canvas) Sprite(f *sprite.Frame, place Transform, tint Color) {
	// Take the smallest size that still has about a pixel for each one drawn.
	level, shrink := 0, 1.0
	for drawn := place.down.Len() * c.view.Scale / sprite.Density; level < levels-1 && drawn < shrink*0.52; level++ {
		shrink /= 2
	}
	const unit = 1.0 / sprite.Density
	left, top := -float64(f.OriginX)*unit, -float64(f.OriginY)*unit
	right, bottom := left+float64(f.W)*unit, top+float64(f.H)*unit
	box := c.place(f, level)
	from := geom.Box(float64(box.Min.X), float64(box.Min.Y), float64(box.Dx()), float64(box.Dy()))

	first := c.start()
	c.vertex(c.view.pixel(place.Point(left, top)), from.Min, tint)
	c.vertex(c.view.pixel(place.Point(right, top)), geom.V(from.Max.X, from.Min.Y), tint)
	c.vertex(c.view.pixel(place.Point(right, bottom)), from.Max, tint)
	c.vertex(c.view.pixel(place.Point(left, bottom)), geom.V(from.Min.X, from.Max.Y), tint)
	c.quad(first, first+1, first+2, first+3)
}

// start makes room for a shape and returns the index of its first vertex.
func (c *Canvas) start() uint32 {
	if len(c.vertices) > batchVertices {
		c.Flush()
	}
	return uint32(len(c.vertices))
}

func (c *Canvas) vertex(pixel, source geom.Vec, tint Color) {
	c.vertices = append(c.vertices, ebiten.Vertex{
		DstX: float32(pixel.X), DstY: float32(pixel.Y), SrcX: float32(source.X), SrcY: float32(source.Y),
		ColorR: tint.R, ColorG: tint.G, ColorB: tint.B, ColorA: tint.A,
	})
}

func (c *Canvas) quad(p, q, r, s uint32) { c.indices = append(c.indices, p, q, r, p, r, s) }
