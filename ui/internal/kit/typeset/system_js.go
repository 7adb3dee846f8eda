package typeset

import (
	"errors"
	"image"
	"math"
	"syscall/js"
	"unicode/utf16"
)

// Words are measured and drawn at one size, and scaled, so that hinting cannot make the two differ.
const em, family = 100, "100px sans-serif"

// System has the browser shape and draw words. It leaves the page alone until the first word. The zero value is ready.
type System struct{ ruler, stretch, canvas, pen js.Value }

// AddFont fails in a page.
func (*System) AddFont([]byte) error { return errors.New("a page draws with the browser's fonts") }

// prepare comes before each word. It returns the word's font and direction, as CSS has them.
func (s *System) prepare(word Word) (font, direction string) {
	if s.ruler.IsUndefined() {
		document := js.Global().Get("document")
		hidden := document.Call("createElement", "div")
		hidden.Get("style").Set("cssText", "all:initial; position:fixed; contain:strict; visibility:hidden; white-space:pre")
		document.Get("body").Call("append", hidden)
		s.ruler = hidden.Call("appendChild", document.Call("createElement", "bdo"))
		s.canvas = hidden.Call("appendChild", document.Call("createElement", "canvas"))
		s.stretch = document.Call("createRange")
		options := js.Global().Get("Object").New()
		options.Set("willReadFrequently", true)
		s.pen = s.canvas.Call("getContext", "2d", options)
	}
	s.ruler.Get("parentNode").Set("lang", word.Language)
	font, direction = family, "ltr"
	if word.Bold {
		font = "bold " + family
	}
	if word.RightToLeft {
		direction = "rtl"
	}
	return font, direction
}

// Advances implements [Shaper]. A canvas does not tell where the letters of a joined word are, but a range of the page does.
func (s *System) Advances(word Word) (advances []float64) {
	font, direction := s.prepare(word)
	s.ruler.Get("style").Set("font", font)
	s.ruler.Set("dir", direction)
	s.ruler.Set("textContent", string([]rune(word.Text)))
	text := s.ruler.Get("firstChild")
	s.stretch.Call("setStart", text, 0)
	end, before := 0, 0.0
	for _, r := range word.Text {
		end += utf16.RuneLen(r)
		s.stretch.Call("setEnd", text, end)
		width := s.stretch.Call("getBoundingClientRect").Get("width").Float() / em
		advances = append(advances, width-before)
		before = width
	}
	return advances
}

// Picture draws a word in white, at a size in pixels and within a box. The left end of its baseline is at 0, 0.
func (s *System) Picture(word Word, pixels float64, within image.Rectangle) image.Image {
	font, direction := s.prepare(word)
	if s.canvas.Get("width").Int() < within.Dx() || s.canvas.Get("height").Int() < within.Dy() {
		s.canvas.Set("width", within.Dx())
		s.canvas.Set("height", within.Dy())
	}
	s.pen.Set("font", font)
	s.pen.Set("direction", direction)
	s.pen.Set("textAlign", "left")
	s.pen.Set("fillStyle", "white")

	ink, scale := s.pen.Call("measureText", word.Text), pixels/em
	reach := func(side string) int { return int(math.Ceil(ink.Get("actualBoundingBox"+side).Float()*scale)) + 1 }
	box := image.Rect(-reach("Left"), -reach("Ascent"), reach("Right"), reach("Descent")).Intersect(within)
	picture := image.NewNRGBA(box)
	if box.Empty() {
		return picture
	}
	s.pen.Call("resetTransform")
	s.pen.Call("clearRect", 0, 0, box.Dx(), box.Dy())
	s.pen.Call("setTransform", scale, 0, 0, scale, -box.Min.X, -box.Min.Y)
	s.pen.Call("fillText", word.Text, 0, 0)
	js.CopyBytesToGo(picture.Pix, s.pen.Call("getImageData", 0, 0, box.Dx(), box.Dy()).Get("data"))
	return picture
}
