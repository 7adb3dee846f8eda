package typeset

import (
	"cmp"
	"errors"
	"image"
	"math"
	"syscall/js"
	"unicode/utf16"
)

// Words are measured and drawn at one size, and scaled, so that hinting cannot make the two differ.
const em, regular = 100, "100px sans-serif"

// System has the browser shape and draw words. It leaves the page alone until the first word. The zero value is ready.
type System struct{ ruler, stretch, canvas, pen js.Value }

// AddFont fails in a page.
func (*System) AddFont([]byte) error { return errors.New("a page draws with the browser's fonts") }

func (s *System) open() {
	document := js.Global().Get("document")
	hidden := document.Call("createElement", "div")
	hidden.Get("style").Set("cssText", "all:initial; position:fixed; contain:strict; visibility:hidden; white-space:pre")
	document.Get("body").Call("append", hidden)
	s.ruler = hidden.Call("appendChild", document.Call("createElement", "span"))
	s.canvas = hidden.Call("appendChild", document.Call("createElement", "canvas"))
	s.stretch = document.Call("createRange")
	options := js.Global().Get("Object").New()
	options.Set("willReadFrequently", true)
	s.pen = s.canvas.Call("getContext", "2d", options)
}

// measure sets the pen up for a word, with room for a picture of some size, and returns the word's TextMetrics.
func (s *System) measure(word Word, room image.Point) js.Value {
	if s.canvas.IsUndefined() {
		s.open()
	}
	if s.canvas.Get("width").Int() < room.X || s.canvas.Get("height").Int() < room.Y {
		s.canvas.Set("width", room.X)
		s.canvas.Set("height", room.Y)
	}
	font, direction := regular, "ltr"
	if word.Bold {
		font = "bold " + regular
	}
	if word.RightToLeft {
		direction = "rtl"
	}
	s.canvas.Set("lang", word.Language)
	s.pen.Set("lang", cmp.Or(word.Language, "inherit"))
	s.pen.Set("font", font)
	s.pen.Set("direction", direction)
	s.pen.Set("textAlign", "left")
	s.pen.Set("fillStyle", "white")
	return s.pen.Call("measureText", word.Text)
}

// Advances implements [Shaper].
func (s *System) Advances(word Word) []float64 {
	runes := []rune(word.Text)
	advances := make([]float64, len(runes))
	width := s.measure(word, image.Point{}).Get("width").Float() / em
	if len(runes) == 1 {
		advances[0] = width
		return advances
	}
	// A canvas does not tell where the letters of a joined word are, but a range of the page does.
	// Only their shares are taken, since the page may choose another font.
	s.ruler.Get("style").Set("font", s.pen.Get("font"))
	s.ruler.Set("dir", s.pen.Get("direction"))
	s.ruler.Set("textContent", string(runes))
	text := s.ruler.Get("firstChild")
	s.stretch.Call("selectNodeContents", text)
	stretched := func() float64 { return s.stretch.Call("getBoundingClientRect").Get("width").Float() }
	whole := max(1, stretched())
	end, before := 0, 0.0
	for i, r := range runes {
		end += utf16.RuneLen(r)
		s.stretch.Call("setEnd", text, end)
		share := stretched() / whole
		advances[i] = (share - before) * width
		before = share
	}
	return advances
}

// Picture draws a word in white, at a size in pixels and within a box. The left end of its baseline is at 0, 0.
func (s *System) Picture(word Word, pixels float64, within image.Rectangle) image.Image {
	ink, scale := s.measure(word, within.Size()), pixels/em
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
