package nav

import (
	"iter"

	"github.com/gatherer/gatherer/nav/internal/crowd"
	"github.com/gatherer/gatherer/nav/internal/mesh"
)

// Feature is an obstacle, an area or a link that a crowd has added to its ground, for every size of agent.
type Feature crowd.Feature

func (f *Feature) inner() *crowd.Feature { return (*crowd.Feature)(f) }

// AddObstacle blocks the way for every size, as [Mesh.With] and [Crowd.SetMesh] would. It costs only what it touches.
func (c *Crowd) AddObstacle(outline Polygon) (*Feature, error) {
	f, err := c.inner().AddObstacle(outline)
	return (*Feature)(f), err
}

// AddArea is [Crowd.AddObstacle] for an area. It counts above the mesh's own, and above those added before it.
func (c *Crowd) AddArea(area Area) (*Feature, error) {
	f, err := c.inner().AddArea(mesh.Area(area))
	return (*Feature)(f), err
}

// AddLink is [Crowd.AddObstacle] for a link. It is numbered after the mesh's own: see [Feature.Link].
func (c *Crowd) AddLink(link Link) (*Feature, error) {
	f, err := c.inner().AddLink(mesh.Link(link))
	return (*Feature)(f), err
}

// SetOn says whether the feature is there. A door is an obstacle that is on while it is shut.
func (f *Feature) SetOn(on bool) { f.inner().SetOn(on) }

// On reports whether the feature is there.
func (f *Feature) On() bool { return f.inner().On() }

// Remove takes the feature away for good. From then on it is off, and ignores all calls.
func (f *Feature) Remove() { f.inner().Remove() }

// Index returns how many features were added to the crowd before this one. It never changes, and saves keep it.
func (f *Feature) Index() int { return f.inner().Index() }

// Link returns the number by which a [Crossing] and the crowd's mesh know the feature, or -1 if it is no link.
// The number of a link that is removed may be given out again.
func (f *Feature) Link() int { return f.inner().Link() }

// Feature returns the feature with a [Feature.Index], or nil. It is how a game finds its doors again after [LoadCrowd].
func (c *Crowd) Feature(index int) *Feature { return (*Feature)(c.inner().Feature(index)) }

// Features yields the features, on or off, in the order of adding. Some may be added or removed on the way.
func (c *Crowd) Features() iter.Seq[*Feature] {
	return each(c.inner().Features(), func(x *crowd.Feature) *Feature { return (*Feature)(x) })
}
