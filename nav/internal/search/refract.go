package search

import (
	"math"

	"github.com/gatherer/gatherer/nav/internal/plane"
)

// Light that crosses a border is bent by Snell's law: the cost of a metre, times the sine of the
// angle from the border's normal, stays the same. A narrow beam then seems to come from one new
// point, its image, so a wide one is cut into narrow ones. Towards cheaper ground there is an
// angle at which light runs along the border, and from all along that it leaks back.

const (
	narrowCosine = 0.8   // of the widest beam that has one image
	imageError   = 0.004 // the share of the cost by which the image may miss at one side of the beam
	mostCuts     = 8
	leastSpread  = 1e-5 // parallel light gets an image that is far off, but not infinitely
	leastDepth   = 1e-6 // and light that grazes the border one that is behind it, and not on it
)

// border is an edge as light crosses it.
type border struct {
	along, normal Vec // from right to left, and into the ground beyond
	entry         int32
	source        int32
	ratio         float64 // of the cost of a metre before it to that beyond
	rate          float64 // beyond
}

// ray is one side of a beam that has just been bent.
type ray struct {
	at        Vec
	cost, sin float64
}

func (w *wave) borderAt(entry, source int32) border {
	m := w.mesh
	e := m.Edge(entry)
	along, rate := e.From.Sub(m.To(entry)).Unit(), m.RateIn(e.Polygon)
	return border{along, along.Perp().Scale(-1), entry, source, w.sources[source].rate / rate, rate}
}

func cosine(sin float64) float64 { return math.Sqrt(max(1-float64(sin*sin), 0)) }

func (b *border) heading(sin float64) Vec { return b.along.Scale(sin).Add(b.normal.Scale(cosine(sin))) }

// refract takes a beam through a border.
func (w *wave) refract(in *beam) {
	const grazing = 1 - 1e-12
	b := w.borderAt(in.entry, in.source)
	rightSin := float64(in.right.Unit().Dot(b.along) * b.ratio)
	leftSin := float64(in.left.Unit().Dot(b.along) * b.ratio)
	if rightSin >= 1 || leftSin <= -1 {
		return
	}
	var right, left ray
	if rightSin < -grazing && b.ratio > 1 {
		right = w.rayOf(&b, -1, in.window)
		w.runFrom(&b, right, w.mesh.Edge(in.entry).Next)
	} else {
		right = ray{in.window.right, w.costAt(in.source, in.window.right), rightSin}
	}
	if leftSin > grazing && b.ratio > 1 {
		left = w.rayOf(&b, 1, in.window)
		w.runFrom(&b, left, in.entry)
	} else {
		left = ray{in.window.left, w.costAt(in.source, in.window.left), leftSin}
	}
	w.focus(&b, right, left, mostCuts)
}

// rayOf returns the ray that leaves a window at an angle with some sine.
func (w *wave) rayOf(b *border, sin float64, lit window) ray {
	at := plane.Meet(w.sources[b.source].at, b.heading(sin/b.ratio), lit.right, lit.left)
	return ray{at, w.costAt(b.source, at), sin}
}

// focus gives the light between two rays an image, or cuts it in two if one would not do.
func (w *wave) focus(b *border, right, left ray, cuts int) {
	if right.at == left.at {
		return
	}
	// Angles are wider, and change faster, on the cheaper side.
	scale := 1 / min(b.ratio, 1)
	rightSin, leftSin := float64(right.sin*scale), float64(left.sin*scale)
	wideRight, wideLeft := Vec{X: rightSin, Y: cosine(rightSin)}, Vec{X: leftSin, Y: cosine(leftSin)}
	if cuts == 0 || wideRight.Dot(wideLeft) > narrowCosine {
		image, l, miss := b.image(right, left)
		if cuts == 0 || miss <= imageError*max(right.cost, left.cost) {
			w.work++
			l.source = w.add(image)
			w.beams = append(w.beams, beam{light: l, window: image.window, entry: b.entry})
			return
		}
	}
	middle := w.rayOf(b, wideRight.Add(wideLeft).Unit().X/scale, window{right.at, left.at})
	w.focus(b, right, middle, cuts-1)
	w.focus(b, middle, left, cuts-1)
}

// image returns the point from which two rays seem to come, their light, and by how much their costs disagree there.
func (b *border) image(right, left ray) (image source, l light, miss float64) {
	l = light{right: b.heading(right.sin), left: b.heading(left.sin)}
	spread := l.right.Cross(l.left)
	behind := l.left.Cross(left.at.Sub(right.at)) / max(spread, leastSpread)
	at := right.at.Sub(l.right.Scale(behind))
	if spread < leastSpread {
		l.left = left.at.Sub(at)
	}
	steeper := l.right
	if math.Abs(left.sin) < math.Abs(right.sin) {
		steeper = l.left
	}
	at = at.Sub(steeper.Scale(leastDepth))
	rightBase := right.cost - float64(b.rate*right.at.Dist(at))
	leftBase := left.cost - float64(b.rate*left.at.Dist(at))
	image = source{
		at: at, base: min(rightBase, leftBase), rate: b.rate,
		parent: b.source, corner: none, passage: none,
		isImage: true, window: window{right.at, left.at},
	}
	return image, l, math.Abs(rightBase - leftBase)
}

// runFrom sends light along the cheap side of a border, from where a ray grazes it to the start of an edge.
func (w *wave) runFrom(b *border, r ray, end int32) {
	number := w.add(source{at: r.at, base: r.cost, rate: b.rate, parent: b.source, corner: none, passage: none})
	if to := w.mesh.Edge(end).From; to.Dist(r.at) > fuzz { // or else the beam itself has lit that corner
		w.reachCorner(end, number)
		w.skirt(number, b.entry, to)
	}
}

// skirt lets the light that runs along an edge, from a source on it to one end, leak into dearer ground beyond.
func (w *wave) skirt(number, e int32, end Vec) {
	twin, s := w.mesh.Edge(e).Twin, &w.sources[number]
	if twin == none || w.mesh.RateIn(w.mesh.Edge(twin).Polygon) <= s.rate || end == s.at {
		return
	}
	b := w.borderAt(twin, number)
	near := ray{s.at, s.base, b.ratio}
	far := ray{end, s.base + float64(s.rate*end.Dist(s.at)), b.ratio}
	if end.Sub(s.at).Dot(b.along) > 0 {
		w.focus(&b, near, far, 0)
	} else {
		near.sin, far.sin = -b.ratio, -b.ratio
		w.focus(&b, far, near, 0)
	}
}
