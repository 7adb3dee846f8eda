package nav

import (
	"iter"
	"math"
	"slices"
)

// Feature is an obstacle, an area or a link that a crowd has added to its ground, for every size of agent.
type Feature struct {
	id    int64
	edit  edit // that adds it
	on    bool
	crowd *Crowd // nil once it is removed
}

// works is how the crowd's features got onto its meshes. A mesh's polygons depend on the
// order of its edits, so a save holds these, and a loaded crowd has the very same.
type works struct {
	edits []edit
	built int // so many of them were built in at once
}

// AddObstacle blocks the way for every size, as [Mesh.With] and [Crowd.SetMesh] would. It costs only what it touches.
func (c *Crowd) AddObstacle(outline Polygon) (*Feature, error) {
	return c.addFeature(edit{obstacle: slices.Clone(outline), number: c.features.added}, true)
}

// AddArea is [Crowd.AddObstacle] for an area. It counts above the mesh's own, and above those added before it.
func (c *Crowd) AddArea(area Area) (*Feature, error) {
	area.Outline = slices.Clone(area.Outline)
	return c.addFeature(edit{area: &area, number: c.features.added}, true)
}

// AddLink is [Crowd.AddObstacle] for a link. It is numbered after the mesh's own: see [Feature.Link].
func (c *Crowd) AddLink(link Link) (*Feature, error) {
	taken := make([]bool, len(c.features.all)+1)
	for _, f := range c.features.all {
		if f.edit.link != nil && int(f.edit.number) < len(taken) {
			taken[f.edit.number] = true
		}
	}
	on := !link.Off
	link.Off, link.Width = false, min(link.Width, math.MaxFloat64) // a save cannot hold infinity
	return c.addFeature(edit{link: &link, number: int64(slices.Index(taken, false))}, on)
}

func (c *Crowd) addFeature(e edit, on bool) (*Feature, error) {
	e.lent = true
	if err := e.check(); err != nil {
		return nil, err
	}
	f := &Feature{id: c.features.added, edit: e, on: on, crowd: c}
	if err := c.change(f.switched(on)); err != nil {
		return nil, err
	}
	c.features.added++
	c.features.all = append(c.features.all, f)
	return f, nil
}

// switched returns the edit that switches the feature on or off.
func (f *Feature) switched(on bool) edit {
	e := f.edit
	if e.link == nil {
		e.remove = !on
		return e
	}
	link := *e.link
	link.Off = !on
	e.link = &link
	return e
}

// SetOn says whether the feature is there. A door is an obstacle that is on while it is shut.
func (f *Feature) SetOn(on bool) {
	if f.crowd != nil && on != f.on && f.crowd.change(f.switched(on)) == nil {
		f.on = on
	}
}

// On reports whether the feature is there.
func (f *Feature) On() bool { return f.on }

// Remove takes the feature away for good. From then on it is off, and ignores all calls.
func (f *Feature) Remove() {
	if f.crowd != nil {
		f.SetOn(false)
		f.crowd.features.remove(f)
		f.crowd = nil
	}
}

// Index returns how many features were added to the crowd before this one. It never changes, and saves keep it.
func (f *Feature) Index() int { return int(f.id) }

// Link returns the number by which a [Crossing] and the crowd's mesh know the feature, or -1 if it is no link.
// The number of a link that is removed may be given out again.
func (f *Feature) Link() int {
	if f.edit.link == nil || f.crowd == nil {
		return none
	}
	return f.crowd.layers[0].base.ownLinks() + int(f.edit.number)
}

// Feature returns the feature with a [Feature.Index], or nil. It is how a game finds its doors again after [LoadCrowd].
func (c *Crowd) Feature(index int) *Feature { return c.features.find(index) }

// Features yields the features, on or off, in the order of adding. Some may be added or removed on the way.
func (c *Crowd) Features() iter.Seq[*Feature] { return c.features.each() }

// change makes an edit on every layer, or after an error on none.
func (c *Crowd) change(e edit) (err error) {
	next, isWorn := c.works, c.Mesh().isWorn()
	if isWorn {
		next = c.summedUp()
	}
	next.edits = append(slices.Clip(next.edits), e)
	layers := make([]layer, len(c.layers))
	for i, l := range c.layers {
		if layers[i] = *l; isWorn {
			err = layers[i].replay(&next)
		} else {
			layers[i].mesh, err = l.mesh.edited(e)
		}
		if err != nil {
			return err
		}
	}
	for i, l := range c.layers {
		l.mesh = layers[i].mesh
	}
	c.works = next
	c.groundChanged()
	return nil
}

// summedUp returns the works that build in the features as they are.
func (c *Crowd) summedUp() (w works) {
	m := c.Mesh()
	for i := m.ownLinks(); i < m.linkCount(); i++ { // even those that are off, so that all keep their numbers
		w.edits = append(w.edits, edit{link: new(m.link(i).Link), lent: true, number: int64(i - m.ownLinks())})
	}
	for _, f := range c.features.all {
		if f.on && f.edit.link == nil {
			w.edits = append(w.edits, f.edit)
		}
	}
	w.built = len(w.edits)
	return w
}
