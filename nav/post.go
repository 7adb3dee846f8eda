package nav

import (
	"cmp"
	"iter"
	"slices"
)

// Post is a round thing that stands still, such as a tree. Agents steer round
// it and never enter it. It is not cut out of the mesh, so it costs nothing to
// switch on and off, and [Query.Path] knows nothing of it.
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

// AddPost adds a solid post. One at a place that is not finite, or beyond [MaxCoordinate], is at the edge of the world.
func (c *Crowd) AddPost(at Vec, radius float64) *Post {
	if !at.finite() {
		at = world.Max
	}
	if c.posts.removed > len(c.posts.all)/2 {
		c.posts.tidy()
	}
	p := &Post{disc: disc{c.grounds[0].inMetres(intoWorld(at)), bounded(radius/c.units, maxRadius)}, id: c.posts.added, crowd: c}
	c.posts.added++
	c.posts.all = append(c.posts.all, p)
	c.posts.list(p)
	p.SetSolid(true)
	return p
}

// SetSolid says whether the post is in the way. An agent that it closes on walks out.
func (p *Post) SetSolid(solid bool) {
	if p.solid == solid || p.crowd == nil {
		return
	}
	p.crowd.posts.setSolid(p, solid)
	if solid {
		p.crowd.wakeNear(p.centre, p.radius+p.crowd.posts.margin)
	}
}

// Remove takes the post out of the crowd for good. From then on it is not solid, and ignores all calls.
func (p *Post) Remove() {
	if p.crowd != nil {
		p.SetSolid(false)
		p.crowd.posts.remove(p)
		p.retire()
	}
}

func (p *Post) retire() { p.disc, p.solid, p.crowd = disc{p.Position(), p.Radius()}, false, nil }

// Index returns how many posts were added to the crowd before this one. It never changes, and saves keep it.
func (p *Post) Index() int { return int(p.id) }

func (p *Post) units() float64 {
	if p.crowd == nil {
		return 1
	}
	return p.crowd.units
}

// Position returns the post's centre.
func (p *Post) Position() Vec { return p.centre.Scale(p.units()) }

// Radius returns the post's radius.
func (p *Post) Radius() float64 { return float64(p.radius * p.units()) }

// Solid reports whether the post is in the way.
func (p *Post) Solid() bool { return p.solid }

// Posts yields the posts, solid or not, in the order of adding. Some may be added or removed on the way.
func (c *Crowd) Posts() iter.Seq[*Post] {
	return func(yield func(*Post) bool) {
		for _, p := range slices.Clone(c.posts.all) {
			if p.crowd != nil && !yield(p) {
				return
			}
		}
	}
}

// Post returns the post with a [Post.Index], or nil.
func (c *Crowd) Post(index int) *Post {
	i, found := slices.BinarySearchFunc(c.posts.all, int64(index), func(p *Post, id int64) int { return cmp.Compare(p.id, id) })
	if !found || c.posts.all[i].crowd == nil {
		return nil
	}
	return c.posts.all[i]
}
