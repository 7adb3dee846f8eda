package crowd

import (
	"iter"
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
)

// Feature is described in nav.
type Feature struct {
	id    int64
	edit  mesh.Edit // that adds it
	on    bool
	crowd *Crowd // nil once it is removed
}

// works is how the crowd's features got onto its meshes. A mesh's polygons depend on the
// order of its edits, so a save holds these, and a loaded crowd has the very same.
type works struct {
	edits []mesh.Edit
	built int // so many of them were built in at once
}

// AddObstacle is described in nav.
func (c *Crowd) AddObstacle(outline Polygon) (*Feature, error) {
	return c.addFeature(mesh.Edit{Obstacle: slices.Clone(outline), Number: c.features.added}, true)
}

// AddArea is described in nav.
func (c *Crowd) AddArea(area mesh.Area) (*Feature, error) {
	area.Outline = slices.Clone(area.Outline)
	return c.addFeature(mesh.Edit{Area: &area, Number: c.features.added}, true)
}

// AddLink is described in nav.
func (c *Crowd) AddLink(link mesh.Link) (*Feature, error) {
	taken := make([]bool, len(c.features.all)+1)
	for _, f := range c.features.all {
		if f.edit.Link != nil && int(f.edit.Number) < len(taken) {
			taken[f.edit.Number] = true
		}
	}
	on := !link.Off
	link.Off, link.Width = false, min(link.Width, math.MaxFloat64) // a save cannot hold infinity
	return c.addFeature(mesh.Edit{Link: &link, Number: int64(slices.Index(taken, false))}, on)
}

func (c *Crowd) addFeature(e mesh.Edit, on bool) (*Feature, error) {
	e.Lent = true
	if err := e.Check(); err != nil {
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
func (f *Feature) switched(on bool) mesh.Edit {
	e := f.edit
	if e.Link == nil {
		e.Remove = !on
		return e
	}
	link := *e.Link
	link.Off = !on
	e.Link = &link
	return e
}

// SetOn is described in nav.
func (f *Feature) SetOn(on bool) {
	if f.crowd != nil && on != f.on && f.crowd.change(f.switched(on)) == nil {
		f.on = on
	}
}

// On is described in nav.
func (f *Feature) On() bool { return f.on }

// Remove is described in nav.
func (f *Feature) Remove() {
	if f.crowd != nil {
		f.SetOn(false)
		f.crowd.features.remove(f)
		f.crowd = nil
	}
}

// Index is described in nav.
func (f *Feature) Index() int { return int(f.id) }

// Link is described in nav.
func (f *Feature) Link() int {
	if f.edit.Link == nil || f.crowd == nil {
		return none
	}
	return f.crowd.layers[0].base.OwnLinks() + int(f.edit.Number)
}

// Feature is described in nav.
func (c *Crowd) Feature(index int) *Feature { return c.features.find(index) }

// Features is described in nav.
func (c *Crowd) Features() iter.Seq[*Feature] { return c.features.each() }

// change makes an edit on every layer, or after an error on none.
func (c *Crowd) change(e mesh.Edit) (err error) {
	next, isWorn := c.works, c.Mesh().IsWorn()
	if isWorn {
		next = c.summedUp()
	}
	next.edits = append(slices.Clip(next.edits), e)
	layers := make([]layer, len(c.layers))
	for i, l := range c.layers {
		if layers[i] = *l; isWorn {
			err = layers[i].replay(&next)
		} else {
			layers[i].mesh, err = l.mesh.Edited(e)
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
	for i := m.OwnLinks(); i < m.LinkCount(); i++ { // even those that are off, so that all keep their numbers
		w.edits = append(w.edits, mesh.Edit{Link: new(m.Link(i).Link), Lent: true, Number: int64(i - m.OwnLinks())})
	}
	for _, f := range c.features.all {
		if f.on && f.edit.Link == nil {
			w.edits = append(w.edits, f.edit)
		}
	}
	w.built = len(w.edits)
	return w
}
