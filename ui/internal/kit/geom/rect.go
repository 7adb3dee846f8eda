package geom

// Rect is a box whose sides follow the axes.
type Rect struct{ Min, Max Vec }

// Box returns the box with a top left corner and a size.
func Box(x, y, w, h float64) Rect { return Rect{V(x, y), V(x+w, y+h)} }

// Around returns the box with a centre and a size.
func Around(centre Vec, w, h float64) Rect { return Box(centre.X-w/2, centre.Y-h/2, w, h) }

// Bounds returns the smallest box that holds the points, of which there must be one.
func Bounds(points ...Vec) Rect {
	r := Rect{points[0], points[0]}
	for _, p := range points[1:] {
		r = r.Union(Rect{p, p})
	}
	return r
}

// W returns the width.
func (r Rect) W() float64 { return r.Max.X - r.Min.X }

// H returns the height.
func (r Rect) H() float64 { return r.Max.Y - r.Min.Y }

// Centre returns the middle.
func (r Rect) Centre() Vec { return r.Min.Lerp(r.Max, 0.5) }

// Grow returns r with every side moved outwards.
func (r Rect) Grow(by float64) Rect { return Rect{r.Min.Sub(V(by, by)), r.Max.Add(V(by, by))} }

// Move returns r shifted.
func (r Rect) Move(by Vec) Rect { return Rect{r.Min.Add(by), r.Max.Add(by)} }

// Scale returns r stretched about the origin.
func (r Rect) Scale(by float64) Rect { return Rect{r.Min.Scale(by), r.Max.Scale(by)} }

// Size returns the width and the height.
func (r Rect) Size() Vec { return r.Max.Sub(r.Min) }

// Pad returns r with its sides moved inwards, by x at the left and right and by y at the top and bottom.
func (r Rect) Pad(x, y float64) Rect { return Rect{r.Min.Add(V(x, y)), r.Max.Sub(V(x, y))} }

// West returns the middle of the left side.
func (r Rect) West() Vec { return V(r.Min.X, (r.Min.Y+r.Max.Y)/2) }

// East returns the middle of the right side.
func (r Rect) East() Vec { return V(r.Max.X, (r.Min.Y+r.Max.Y)/2) }

// Union returns the smallest box that holds both.
func (r Rect) Union(s Rect) Rect {
	return Rect{V(min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)), V(max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y))}
}

// CutTop takes a strip off r, and returns it.
func (r *Rect) CutTop(height float64) Rect {
	r.Min.Y += height
	return Box(r.Min.X, r.Min.Y-height, r.W(), height)
}

// CutBottom takes a strip off r, and returns it.
func (r *Rect) CutBottom(height float64) Rect {
	r.Max.Y -= height
	return Box(r.Min.X, r.Max.Y, r.W(), height)
}

// CutLeft takes a strip off r, and returns it.
func (r *Rect) CutLeft(width float64) Rect {
	r.Min.X += width
	return Box(r.Min.X-width, r.Min.Y, width, r.H())
}

// CutRight takes a strip off r, and returns it.
func (r *Rect) CutRight(width float64) Rect {
	r.Max.X -= width
	return Box(r.Max.X, r.Min.Y, width, r.H())
}

// Has reports whether p is in r.
func (r Rect) Has(p Vec) bool {
	return p.X >= r.Min.X && p.X < r.Max.X && p.Y >= r.Min.Y && p.Y < r.Max.Y
}

// Overlaps reports whether the boxes share more than an edge.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X < s.Max.X && s.Min.X < r.Max.X && r.Min.Y < s.Max.Y && s.Min.Y < r.Max.Y
}

// Nearest returns the point of r that is nearest to p.
func (r Rect) Nearest(p Vec) Vec {
	return V(Clamp(p.X, r.Min.X, r.Max.X), Clamp(p.Y, r.Min.Y, r.Max.Y))
}

// Clip returns the part of s that lies in r.
func (r Rect) Clip(s Rect) Rect { return Rect{r.Nearest(s.Min), r.Nearest(s.Max)} }

// Corners returns the outline of r.
func (r Rect) Corners() []Vec { return []Vec{r.Min, V(r.Max.X, r.Min.Y), r.Max, V(r.Min.X, r.Max.Y)} }

// Frame returns four boxes that cover what lies in outer and not in r.
func (r Rect) Frame(outer Rect) [4]Rect {
	return [4]Rect{
		{outer.Min, V(outer.Max.X, r.Min.Y)},
		{V(outer.Min.X, r.Max.Y), outer.Max},
		{V(outer.Min.X, r.Min.Y), V(r.Min.X, r.Max.Y)},
		{V(r.Max.X, r.Min.Y), V(outer.Max.X, r.Max.Y)},
	}
}
