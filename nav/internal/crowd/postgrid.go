package crowd

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/plane"
	"github.com/gatherer/gatherer/nav/internal/spatial"
)

const (
	postMargin   = lookAhead + 0.5
	postCell     = 4 // metres
	maxPostCells = 1 << 18
)

// postGrid lists, for each cell, the posts whose edge is within margin of it.
// One cell is therefore all that an agent needs to read.
type postGrid struct {
	all       []*Post // in the order of adding
	added     int64   // ever
	removed   int     // that are still in the list
	heaps     map[disc]heap
	grid      spatial.Grid
	cells     [][]postEntry // each in the order of adding
	scattered bool          // posts were added since the cells were last packed
	margin    float64
}

// postEntry repeats a post's facts, so that reading them touches no other memory.
type postEntry struct {
	disc
	id    int64
	solid bool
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

// index lays out the grid afresh, with the same entries.
func (g *postGrid) index(bounds Rect, margin float64) {
	entries := slices.Concat(g.cells...)
	slices.SortFunc(entries, func(a, b postEntry) int { return cmp.Compare(a.id, b.id) })
	size := bounds.Max.Sub(bounds.Min)
	count := min(size.X*size.Y/(postCell*postCell), maxPostCells)
	g.grid = spatial.NewGrid(exact.Point(bounds.Min), exact.Point(bounds.Max), int(count))
	g.cells, g.margin = make([][]postEntry, g.grid.Columns*g.grid.Rows), margin
	for _, e := range slices.Compact(entries) {
		g.insert(e)
	}
}

// rebuild lays out the grid afresh from the list of all posts. It leaves out the statues.
func (g *postGrid) rebuild(bounds Rect, margin float64) {
	g.cells, g.heaps = nil, nil
	g.index(bounds, margin)
	for _, p := range g.all {
		solid := p.solid
		p.solid, p.others, p.solids = false, 0, 0
		g.list(p)
		g.setSolid(p, solid)
	}
}

// heap is the posts of one place and size.
type heap struct {
	last   *Post // that is in the grid
	listed int
}

// list puts a post that is not solid into the grid, or behind its stand-in.
func (g *postGrid) list(p *Post) {
	const mostAlike = 16
	if g.heaps == nil {
		g.heaps = map[disc]heap{}
	}
	h := g.heaps[p.disc]
	if h.listed < mostAlike {
		h = heap{p, h.listed + 1}
		g.heaps[p.disc] = h
		g.insert(postEntry{disc: p.disc, id: p.id})
	}
	p.standIn = h.last
	p.standIn.others++
}

// remove is the reverse of list.
func (g *postGrid) remove(p *Post) {
	g.removed++
	p.standIn.others--
	if p.standIn.others > 0 {
		return
	}
	g.unlist(p.standIn.id, p.disc)
	h := g.heaps[p.disc]
	h.listed--
	g.heaps[p.disc] = h
	if h.listed == 0 {
		delete(g.heaps, p.disc)
	}
}

// tidy takes the removed posts out of the list of all.
func (g *postGrid) tidy() {
	if g.removed == 0 {
		return
	}
	room := cap(g.all)
	g.all, g.removed = trim(slices.DeleteFunc(g.all, func(p *Post) bool { return p.crowd == nil })), 0
	if cap(g.all) < room { // a map never shrinks, and nor do the cells
		g.heaps, g.scattered = maps.Collect(maps.All(g.heaps)), true
	}
}

// entriesOf yields each cell that a post belongs in, and its place there.
func (g *postGrid) entriesOf(id int64, d disc) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for cell := range g.cellsIn(plane.Around(d.centre, d.radius+g.margin)) {
			i, _ := slices.BinarySearchFunc(g.cells[cell], id, func(e postEntry, id int64) int { return cmp.Compare(e.id, id) })
			if !yield(cell, i) {
				return
			}
		}
	}
}

func (g *postGrid) insert(e postEntry) {
	for cell, i := range g.entriesOf(e.id, e.disc) {
		g.scattered = g.scattered || len(g.cells[cell]) == cap(g.cells[cell]) && e.id < firstStatue
		g.cells[cell] = slices.Insert(g.cells[cell], i, e)
	}
}

func (g *postGrid) unlist(id int64, d disc) {
	for cell, i := range g.entriesOf(id, d) {
		g.cells[cell] = slices.Delete(g.cells[cell], i, i+1)
	}
}

func (g *postGrid) setSolid(p *Post, solid bool) {
	listed := p.standIn
	listed.solids += int32(plane.OneIf(solid) - plane.OneIf(p.solid))
	p.solid = solid
	for cell, i := range g.entriesOf(listed.id, p.disc) {
		g.cells[cell][i].solid = listed.solids > 0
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
func (g *postGrid) near(p Vec) []postEntry { return *g.cell(p) }

func (g *postGrid) cell(p Vec) *[]postEntry { return &g.cells[g.grid.Cell(exact.Point(p))] }

// covering returns a solid post that an agent at p would overlap, or nil.
func (g *postGrid) covering(p Vec, radius float64) *disc {
	entries := g.near(p)
	for i, l := range entries {
		if r := l.radius + radius; l.centre.Sub(p).Squared() < r*r && l.solid {
			return &entries[i].disc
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
			if l.centre.Sub(a).Dot(dir) > 0 && plane.ClosestOn(a, b, l.centre).Sub(l.centre).Squared() < r*r && l.solid {
				return true
			}
		}
	}
	return false
}
