package crowd

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// layer is the crowd's ground for one size of agent.
type layer struct {
	given *mesh.Mesh // by the game, or nil if the crowd made it
	base  *mesh.Mesh // that, or what SetMesh has made of it
	mesh  *mesh.Mesh // the base with the crowd's features

	follows bool // it is the crowd's own terrain, for another radius
	mirror  mesh.Mirror
}

const (
	exactSizes = 12  // that get a mesh of their very radius
	sizeStep   = 1.1 // beyond those, by which a mesh's radius may be too large
)

// Mesh is described in nav.
func (c *Crowd) Mesh() *mesh.Mesh { return c.layers[0].mesh }

// newLayer returns the layer on a base, with all features.
func (c *Crowd) newLayer(base *mesh.Mesh) (*layer, error) {
	l := &layer{base: base, mirror: mesh.Mirror{Radius: base.Radius()}}
	return l, l.replay(&c.works)
}

// layerOn returns the layer for a mesh that the game has given.
func (c *Crowd) layerOn(m *mesh.Mesh) *layer {
	if i := slices.IndexFunc(c.layers, func(l *layer) bool { return l.isOn(m) }); i >= 0 {
		return c.layers[i]
	}
	c.makeRoomForLayer()
	l, err := c.newLayer(c.withoutFeatures(m))
	if err != nil {
		return c.layers[0]
	}
	l.given, l.follows = m, l.base.SameTerrain(c.layers[0].base)
	return c.addLayer(l)
}

func (l *layer) isOn(m *mesh.Mesh) bool {
	if m == l.mesh || m == l.base || m == l.given {
		return true
	}
	return m.Radius() == l.base.Radius() && m.Bare().Fingerprint() == l.base.Fingerprint()
}

// withoutFeatures is for a mesh that may have been made from the crowd's own.
func (c *Crowd) withoutFeatures(m *mesh.Mesh) *mesh.Mesh {
	if c.features.added == 0 {
		return m
	}
	return m.Bare()
}

// layerFor returns a layer that fits a radius, in the game's units.
func (c *Crowd) layerFor(radius float64) *layer {
	const rounding = 1 + 1e-9
	if l := c.narrowestLayer(radius/rounding, radius*rounding); l != nil {
		return l
	}
	if len(c.layers) >= exactSizes {
		step := float64(minGap * c.units)
		for step < radius {
			step *= sizeStep
		}
		if l := c.narrowestLayer(radius, max(step, radius*sizeStep)); l != nil {
			return l
		}
		if c.dropUnusedLayers(); len(c.layers) >= exactSizes {
			radius = step
		}
	}
	l, err := c.resized(min(radius, plane.MaxCoordinate))
	if err != nil {
		return c.layers[0]
	}
	return c.addLayer(l)
}

func (c *Crowd) narrowestLayer(least, most float64) (best *layer) {
	for i, l := range c.layers {
		if r := l.base.Radius(); (i == 0 || l.follows) && r >= least && r <= most {
			best, most = l, math.Nextafter(r, 0)
		}
	}
	return best
}

// resized returns a new layer of the crowd's own terrain.
func (c *Crowd) resized(radius float64) (*layer, error) {
	mirror := mesh.Mirror{Radius: radius}
	base, err := mirror.Follow(c.layers[0].base)
	if err != nil {
		return nil, err
	}
	l, err := c.newLayer(base)
	l.follows, l.mirror = true, mirror
	return l, err
}

// makeRoomForLayer drops those that nobody is on, if there are many. A few are kept, since a size that went may come again.
func (c *Crowd) makeRoomForLayer() {
	if len(c.layers) >= exactSizes {
		c.dropUnusedLayers()
	}
}

func (c *Crowd) addLayer(l *layer) *layer {
	c.layers = append(c.layers, l)
	return l
}

// SetMesh is described in nav.
func (c *Crowd) SetMesh(m *mesh.Mesh) {
	if m == nil || m == c.Mesh() {
		return
	}
	own := c.layers[0]
	c.rebase(own, m)
	for _, l := range c.layers[1:] {
		if !l.follows {
			continue
		}
		if base, err := l.mirror.Follow(own.base); err == nil {
			l.base = base
			_ = l.replay(&c.works) // which leaves the old mesh if the new one would be past a limit
		}
	}
	c.groundChanged()
}

// ReplaceMesh is described in nav.
func (c *Crowd) ReplaceMesh(old, changed *mesh.Mesh) {
	if old == nil || changed == nil {
		return
	}
	if c.layers[0].isOn(old) {
		c.SetMesh(changed)
		return
	}
	for _, l := range c.layers[1:] {
		if l.isOn(old) || l.given != nil && l.given.Fingerprint() == old.Fingerprint() {
			c.rebase(l, changed)
			l.follows = l.base.SameTerrain(c.layers[0].base)
		}
	}
	c.groundChanged()
}

func (c *Crowd) rebase(l *layer, m *mesh.Mesh) {
	l.given, l.base = m, c.withoutFeatures(m)
	if l.mirror.Radius != m.Radius() {
		l.mirror = mesh.Mirror{Radius: m.Radius()}
	}
	_ = l.replay(&c.works) // as in SetMesh
}

// replay puts the crowd's features on the base. After an error the mesh is as it was.
func (l *layer) replay(w *works) (err error) {
	m := l.base
	if w.built > 0 {
		m, err = m.BuiltWith(w.edits[:w.built])
	}
	for i := w.built; i < len(w.edits) && err == nil; i++ {
		m, err = m.Edited(w.edits[i])
	}
	if err == nil {
		l.mesh = m
	}
	return err
}
