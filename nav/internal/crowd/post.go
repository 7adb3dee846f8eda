package crowd

import (
	"cmp"
	"iter"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/plane"
)

// Post is described in nav.
type Post struct {
	disc  `save:"at"`
	id    int64  `save:"id"`
	solid bool   `save:"solid"`
	crowd *Crowd // nil once it is removed

	// Of many posts that are exactly alike, only the first few are in the grid, and the last of those stands in for the rest.
	standIn        *Post // itself, if it is in the grid
	others, solids int32 // how many it stands in for, and how many of those are solid
}

type disc struct {
	centre Vec     `save:"centre"`
	radius float64 `save:"radius"`
}

// AddPost is described in nav.
func (c *Crowd) AddPost(at Vec, radius float64) *Post {
	if !at.Finite() {
		at = plane.World.Max
	}
	if c.posts.removed > len(c.posts.all)/2 {
		c.posts.tidy()
	}
	p := &Post{disc: disc{c.grounds[0].inMetres(plane.IntoWorld(at)), bounded(radius/c.units, maxRadius)}, id: c.posts.added, crowd: c}
	c.posts.added++
	c.posts.all = append(c.posts.all, p)
	c.posts.list(p)
	p.SetSolid(true)
	return p
}

// SetSolid is described in nav.
func (p *Post) SetSolid(solid bool) {
	if p.solid == solid || p.crowd == nil {
		return
	}
	p.crowd.posts.setSolid(p, solid)
	if solid {
		p.crowd.wakeNear(p.centre, p.radius+p.crowd.posts.margin)
	}
}

// Remove is described in nav.
func (p *Post) Remove() {
	if p.crowd != nil {
		p.SetSolid(false)
		p.crowd.posts.remove(p)
		p.retire()
	}
}

func (p *Post) retire() { p.disc, p.solid, p.crowd = disc{p.Position(), p.Radius()}, false, nil }

// Index is described in nav.
func (p *Post) Index() int { return int(p.id) }

func (p *Post) units() float64 {
	if p.crowd == nil {
		return 1
	}
	return p.crowd.units
}

// Position is described in nav.
func (p *Post) Position() Vec { return p.centre.Scale(p.units()) }

// Radius is described in nav.
func (p *Post) Radius() float64 { return float64(p.radius * p.units()) }

// Solid is described in nav.
func (p *Post) Solid() bool { return p.solid }

// Posts is described in nav.
func (c *Crowd) Posts() iter.Seq[*Post] {
	return func(yield func(*Post) bool) {
		for _, p := range slices.Clone(c.posts.all) {
			if p.crowd != nil && !yield(p) {
				return
			}
		}
	}
}

// Post is described in nav.
func (c *Crowd) Post(index int) *Post {
	i, found := slices.BinarySearchFunc(c.posts.all, int64(index), func(p *Post, id int64) int { return cmp.Compare(p.id, id) })
	if !found || c.posts.all[i].crowd == nil {
		return nil
	}
	return c.posts.all[i]
}
