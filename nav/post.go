package nav

import (
	"iter"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/spatial"
)

const (
	postMargin   = lookAhead + 0.5
	postCell     = 4 // metres
	maxPostCells = 1 << 18
)

// Post is a round thing that stands still, such as a tree. Agents steer round
// it and never enter it. It is not cut out of the mesh, so it costs nothing to
// switch on and off, and [Query.Path] knows nothing of it.
type Post struct {
	disc
	solid  bool  `save:"solid"`
	listed bool  // by the detour that is being planned
	index  int32 // how many were added before it
	crowd  *Crowd

	// Of many posts that are exactly alike, only the first few are in the grid, and the last of those stands in for the rest.
	standIn *Post // itself, if it is in the grid
	solids  int32 // among those that it stands in for
}

type disc struct {
	centre Vec
	radius float64
}

// AddPost adds a solid post. It stays for the life of the crowd: see [Post.SetSolid].
func (c *Crowd) AddPost(at Vec, radius float64) *Post {
	p := &Post{disc: disc{at, bounded(radius, maxRadius)}, index: int32(len(c.posts.all)), crowd: c}
	c.posts.add(p)
	return p
}

// SetSolid says whether the post is in the way. An agent that it closes on walks out.
func (p *Post) SetSolid(solid bool) {
	if p.solid == solid {
		return
	}
	p.solid = solid
	g, listed := &p.crowd.posts, p.standIn
	if solid {
		listed.solids++
	} else {
		listed.solids--
	}
	for cell := range g.cellsIn(around(p.centre, p.radius+g.margin)) {
		i, found := slices.BinarySearchFunc(g.cells[cell], listed.index, func(e postEntry, index int32) int { return int(e.post.index - index) })
		if found {
			g.cells[cell][i].solid = listed.solids > 0
		}
	}
	if solid {
		p.crowd.wakeNear(p.centre, p.radius+g.margin)
	}
}

// Position returns the post's centre.
func (p *Post) Position() Vec { return p.centre }

// Radius returns the post's radius.
func (p *Post) Radius() float64 { return p.radius }

// Solid reports whether the post is in the way.
func (p *Post) Solid() bool { return p.solid }

// postGrid lists, for each cell, the posts whose edge is within margin of it.
// One cell is therefore all that an agent needs to read.
type postGrid struct {
	all       []*Post
	heaps     map[disc]heap
	grid      spatial.Grid
	cells     [][]postEntry // each in the order of adding
	scattered bool          // posts were added since the cells were last packed
	margin    float64
}

// postEntry repeats a post's facts, so that reading them touches no other memory.
type postEntry struct {
	disc
	solid bool
	post  *Post
}

// pack lays the cells end to end in memory.
func (g *postGrid) pack() {
	if !g.scattered {
		return
	}
	packed := slices.Concat(g.cells...)
	for i, cell := range g.cells {
		g.cells[i], packed = packed[:len(cell):len(cell)], packed[len(cell):]
	}
	g.scattered = false
}

func (g *postGrid) index(bounds Rect, margin float64) {
	size := bounds.Max.Sub(bounds.Min)
	count := min(size.X*size.Y/(postCell*postCell), maxPostCells)
	g.grid = spatial.NewGrid(exact.Point(bounds.Min), exact.Point(bounds.Max), int(count))
	g.cells, g.margin = make([][]postEntry, g.grid.Columns*g.grid.Rows), margin
	for _, p := range g.all {
		g.insert(p)
	}
}

// heap is the posts of one place and size.
type heap struct {
	last   *Post // that is in the grid
	listed int
}

func (g *postGrid) add(p *Post) {
	const mostAlike = 16
	if g.heaps == nil {
		g.heaps = map[disc]heap{}
	}
	h := g.heaps[p.disc]
	if h.listed < mostAlike {
		h = heap{p, h.listed + 1}
		g.heaps[p.disc] = h
	}
	g.all = append(g.all, p)
	p.standIn = h.last
	g.insert(p)
	p.SetSolid(true)
}

func (g *postGrid) insert(p *Post) {
	if p.centre.finite() && p.standIn == p {
		for cell := range g.cellsIn(around(p.centre, p.radius+g.margin)) {
			g.cells[cell] = append(g.cells[cell], postEntry{p.disc, p.solids > 0, p})
		}
		g.scattered = true
	}
}

func (g *postGrid) cellsIn(box Rect) iter.Seq[int] {
	return func(yield func(int) bool) {
		first, last := g.grid.Column(box.Min.X), g.grid.Column(box.Max.X)
		for row, end := g.grid.Row(box.Min.Y), g.grid.Row(box.Max.Y); row <= end; row++ {
			for column := first; column <= last; column++ {
				if !yield(row*g.grid.Columns + column) {
					return
				}
			}
		}
	}
}

// near returns the posts within margin of p, and some more.
func (g *postGrid) near(p Vec) []postEntry { return g.cells[g.grid.Cell(exact.Point(p))] }

// covering returns a solid post that an agent at p would overlap, or nil.
func (g *postGrid) covering(p Vec, radius float64) *Post {
	for _, l := range g.near(p) {
		if r := l.radius + radius; l.centre.Sub(p).squared() < r*r && l.solid {
			return l.post
		}
	}
	return nil
}

// blocks reports whether an agent going from a to b would run into a post.
// Moving away from one that it touches already is allowed.
func (g *postGrid) blocks(a, b Vec, radius float64) bool {
	dir, length := b.Sub(a).Unit(), a.Dist(b)
	for along := 0.0; along < length; along += lookAhead {
		for _, l := range g.near(a.Add(dir.Scale(along))) {
			r := l.radius + radius
			if l.centre.Sub(a).Dot(dir) > 0 && closestOn(a, b, l.centre).Sub(l.centre).squared() < r*r && l.solid {
				return true
			}
		}
	}
	return false
}

// freePlace returns p, which is on the mesh, or if a post stands there, a
// place in sight of it that is clear of posts.
func (c *Crowd) freePlace(p Vec, a *Agent) Vec {
	post := c.posts.covering(p, a.radius)
	if post == nil {
		return p
	}
	out := p.Sub(post.centre).Unit()
	if out == (Vec{}) {
		out = tieBreaker(a.index)
	}
	const rings, turns = 4, 16
	for ring := range rings {
		distance := post.radius + float64(a.radius*float64(1+2*ring)) + minGap
		for i := range turns {
			degrees := float64((i+1)/2*(1-i%2*2)) * (360.0 / turns)
			q := post.centre.Add(out.Rotate(degrees).Scale(distance))
			if _, hit := c.mesh.Raycast(p, q); !hit && c.posts.covering(q, a.radius) == nil {
				return q
			}
		}
	}
	return p
}
