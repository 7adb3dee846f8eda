package tiled

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/nav"
)

// brush is what painting one tile, with its flips, does in one layer.
type brush struct {
	*object          // as if it were painted in the cell 0,0
	strokes []stroke // if it is an obstacle or water
	centre  nav.Vec  // if it is anything else, in pixels
}

// stroke is one shape of a brush, in pixels from its cell's top left.
type stroke struct {
	shape
	ground ground
	box    nav.Rect
	set    *boxSet // nil unless its outline is just that box, which can then merge with its neighbours
}

// painter reads one tile layer.
type painter struct {
	*loader
	layer   *layer
	brushes map[uint32]*brush // nil for a tile that is only a picture
	boxes   map[ground]*boxSet
	things  []paintedThing
}

type paintedThing struct {
	*brush
	at, corner nav.Vec // its own place and its cell's, in the layer's pixels
}

func (l *loader) paintLayers() error {
	if len(l.tileLayers) == 0 {
		return nil
	}
	tilesMatter := l.anyTileMatters()
	for _, layer := range l.tileLayers {
		if !tilesMatter && layer.class == "" && l.classNamed(layer.Name) == "" {
			continue // it is only a picture
		}
		p := &painter{loader: l, layer: layer, brushes: map[uint32]*brush{}, boxes: map[ground]*boxSet{}}
		if err := p.paint(); err != nil {
			return l.layerError(layer, err)
		}
	}
	return nil
}

func (l *loader) layerError(in *layer, err error) error {
	return problem.At(l.path, in.line, "layer %q: %v", in.Name, err)
}

// anyTileMatters reports whether a tile has a class or collision shapes, or may have.
func (l *loader) anyTileMatters() bool {
	for i := range l.file.Tilesets {
		set, err := l.tileset(&l.file.Tilesets[i])
		if err != nil || set.Class != "" || set.TerrainSets != nil ||
			slices.ContainsFunc(set.Tiles, func(t tiledTile) bool { return t.Class+t.Type != "" || t.Collision.Shapes != nil }) {
			return true
		}
	}
	return false
}

// eachTile visits the cells of a layer that hold a tile, with where their top left is in the layer's pixels.
func (l *loader) eachTile(in *layer, visit func(gid uint32, corner nav.Vec) error) error {
	for _, c := range in.chunks() {
		if in.Chunks == nil { // a layer with no size has the map's
			c.Width, c.Height = cmp.Or(c.Width, int(l.file.Width)), cmp.Or(c.Height, int(l.file.Height))
		}
		if err := l.budget.spendCells(c.Width, c.Height); err != nil {
			return err
		}
		gids, err := in.gids(c)
		if err != nil {
			return fmt.Errorf("its tiles cannot be read: %w; %s", err, saveAgain)
		}
		for i, gid := range gids {
			if gid&gidMask == 0 {
				continue
			}
			cell := nav.Vec{X: float64(c.X + i%c.Width), Y: float64(c.Y + i/c.Width)}
			if err := visit(gid, times(cell, l.tileSize())); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *painter) paint() error {
	var last uint32 // neighbours are mostly alike
	var b *brush
	err := p.eachTile(p.layer, func(gid uint32, corner nav.Vec) (err error) {
		if gid != last {
			last = gid
			b, err = p.brush(gid)
		}
		if b == nil || err != nil {
			return err
		}
		return p.stamp(b, corner)
	})
	if err != nil {
		return err
	}
	if err := p.addBoxes(); err != nil {
		return err
	}
	// In reading order, so that chunks leave no trace.
	slices.SortStableFunc(p.things, func(a, b paintedThing) int { return cmp.Or(cmp.Compare(a.at.Y, b.at.Y), cmp.Compare(a.at.X, b.at.X)) })
	for _, thing := range p.things {
		cell := nav.Rect{Min: p.toMap(thing.corner), Max: p.toMap(thing.corner.Add(p.tileSize()))}
		p.addObject(thing.object, p.layer, p.toMap(thing.at), cell.Polygon()).Shape = Cell
	}
	return nil
}

// brush returns what a tile is in this layer: what its class says, or else the layer's.
func (p *painter) brush(gid uint32) (*brush, error) {
	if b, known := p.brushes[gid]; known {
		return b, nil
	}
	if len(p.brushes) >= maxBrushes {
		return nil, fmt.Errorf("it is painted with more than the limit of %d different tiles; use fewer", maxBrushes)
	}
	o, err := p.paintedTile(gid)
	if err != nil {
		return nil, err
	}
	p.review(o, *p.layer)
	var b *brush
	switch {
	case o.class == "route":
		p.warnOf(o, "a route cannot be painted, since it has an order; draw it as a polyline")
	case o.class == "link":
		p.warnOf(o, "a link cannot be painted, since it has two ends; draw it as a polyline")
	case !p.counts(o):
	case o.class == "" || isArea(o.class):
		b = &brush{object: o}
		b.strokes, err = p.strokes(o)
	default:
		b = &brush{object: o, centre: o.toPixels(middle(o.shapes()))}
	}
	p.brushes[gid] = b
	return b, err
}

// paintedTile returns a tile as the object that Tiled would draw just as it does the tile in the cell 0,0.
func (p *painter) paintedTile(gid uint32) (*object, error) {
	cell := p.tileSize()
	o := &object{label: fmt.Sprintf("layer %q", p.layer.Name), tileSize: cell}
	o.GID, o.Y, o.line = gid, cell.Y, p.layer.line
	t, err := p.tile(gid, p.file.Tilesets)
	if err != nil {
		p.warnOf(o, "%v", err)
	}
	if t.set.RenderSize == "grid" || t.size().X <= 0 || t.size().Y <= 0 {
		o.Width, o.Height = &cell.X, &cell.Y
	}
	o.takeFromTile(t)
	o.anchor = bottomLeft
	o.Class = cmp.Or(strings.TrimSpace(o.Class), p.layer.class)
	o.class = className(o.Class)
	o.Properties = slices.Concat(o.Properties, p.layer.inherited, p.defaults(o.Class, "tile", "layer", "object"))
	p.nameEnums(o.Properties, o.line)
	name, err := o.Properties.Text("name")
	o.Name = new(cmp.Or(name, p.layer.Name))
	return o, err
}

func (p *painter) strokes(o *object) (strokes []stroke, err error) {
	// On this grid sums are exact, so that what touches in one cell does in all.
	const steps = 1 << 16
	snap := func(local nav.Vec) nav.Vec {
		fine := o.toPixels(local).Scale(steps)
		return nav.Vec{X: math.Round(fine.X), Y: math.Round(fine.Y)}.Scale(1.0 / steps)
	}
	for _, s := range o.shapes() {
		next := stroke{shape: s.mapped(snap)}
		next.ground, err = p.groundOf(o, s)
		if err != nil {
			return nil, err
		}
		if next.ground.class == "" {
			continue
		}
		if box, ok := boxOf(next.shape); ok {
			next.box, next.set = box, p.boxSet(next.ground)
		}
		strokes = append(strokes, next)
	}
	return strokes, nil
}

// stamp paints one cell.
func (p *painter) stamp(b *brush, corner nav.Vec) error {
	if b.strokes == nil {
		p.things = append(p.things, paintedThing{b, corner.Add(b.centre), corner})
		return p.budget.spendObjects(1)
	}
	for i := range b.strokes {
		s := &b.strokes[i]
		var err error
		if s.set == nil {
			err = p.addPainted(s.ground, s.mapped(corner.Add))
		} else {
			err = p.budget.spendBoxes(s.set.add(nav.Rect{Min: corner.Add(s.box.Min), Max: corner.Add(s.box.Max)}))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *painter) boxSet(g ground) *boxSet {
	if p.boxes[g] == nil {
		p.boxes[g] = &boxSet{}
	}
	return p.boxes[g]
}

// addBoxes adds the layer's boxes to the map, merged into few.
func (p *painter) addBoxes() error {
	byName := func(a, b ground) int {
		return cmp.Or(cmp.Compare(a.class, b.class), cmp.Compare(a.look, b.look), cmp.Compare(a.cost, b.cost), cmp.Compare(a.width, b.width))
	}
	for _, g := range slices.SortedFunc(maps.Keys(p.boxes), byName) {
		for _, box := range p.boxes[g].merged() {
			if err := p.addPainted(g, shape{points: box.Polygon()}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *painter) addPainted(g ground, s shape) error {
	p.addGround(g, s.mapped(p.toMap), p.layer.rank, true)
	return p.budget.spendCorners(len(s.points))
}

// toMap takes a point from the layer's pixels to the map.
func (p *painter) toMap(pixels nav.Vec) nav.Vec {
	return divided(pixels.Add(p.layer.offset), p.unit)
}
