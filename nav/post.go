package nav

import (
	"iter"

	"github.com/gatherer/gatherer/nav/internal/crowd"
)

// Post is a round thing that stands still, such as a tree. Agents steer round
// it and never enter it. It is not cut out of the mesh, so it costs nothing to
// switch on and off, and [Query.Path] knows nothing of it.
type Post crowd.Post

func (p *Post) inner() *crowd.Post { return (*crowd.Post)(p) }

// AddPost adds a solid post. One at a place that is not finite, or beyond [MaxCoordinate], is at the edge of the world.
func (c *Crowd) AddPost(at Vec, radius float64) *Post { return (*Post)(c.inner().AddPost(at, radius)) }

// SetSolid says whether the post is in the way. An agent that it closes on walks out.
func (p *Post) SetSolid(solid bool) { p.inner().SetSolid(solid) }

// Remove takes the post out of the crowd for good. From then on it is not solid, and ignores all calls.
func (p *Post) Remove() { p.inner().Remove() }

// Index returns how many posts were added to the crowd before this one. It never changes, and saves keep it.
func (p *Post) Index() int { return p.inner().Index() }

// Position returns the post's centre.
func (p *Post) Position() Vec { return p.inner().Position() }

// Radius returns the post's radius.
func (p *Post) Radius() float64 { return p.inner().Radius() }

// Solid reports whether the post is in the way.
func (p *Post) Solid() bool { return p.inner().Solid() }

// Posts yields the posts, solid or not, in the order of adding. Some may be added or removed on the way.
func (c *Crowd) Posts() iter.Seq[*Post] {
	return each(c.inner().Posts(), func(x *crowd.Post) *Post { return (*Post)(x) })
}

// Post returns the post with a [Post.Index], or nil.
func (c *Crowd) Post(index int) *Post { return (*Post)(c.inner().Post(index)) }
