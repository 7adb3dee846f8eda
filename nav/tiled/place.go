package tiled

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/nav"
)

// className returns a class as it is compared.
func className(class string) string { return strings.ToLower(strings.TrimSpace(class)) }

// counts reports whether an object means anything to the game.
func (l *loader) counts(o *object) bool {
	if o.class != "" {
		return l.reader.Classes == nil || slices.Contains(l.known, o.class)
	}
	return o.tile != nil && slices.ContainsFunc(o.tile.collisionShapes(o.tileSize), func(s shape) bool { return isArea(s.class) })
}

func (l *loader) placeObjects() error {
	for _, o := range l.objects {
		// Any line may be referred to as a route.
		if l.reader.Classes != nil && !l.counts(o) && o.Polygon == nil && o.Polyline == nil {
			continue
		}
		if err := l.place(o); err != nil {
			return l.errorOf(o, err)
		}
	}
	return nil
}

func (l *loader) place(o *object) error {
	corners := o.corners()
	if o.tile != nil || o.Template != "" { // only these can make much of little text
		if err := l.budget.spendCorners(len(corners)); err != nil {
			return err
		}
	}
	drawn := l.addObject(o, o.layer, o.centre(), corners)
	if len(o.shapes()) > 1 {
		drawn.Outline = drawn.Outline.Bounds().Polygon()
	}
	l.byID[o.ID] = drawn
	if !l.counts(o) {
		return nil
	}
	if err := l.checkPoints(corners); err != nil {
		return err
	}
	switch {
	case o.class == "link":
		return l.addLink(o, drawn)
	case o.class != "" && !isArea(o.class):
	case len(corners) < 2 && o.class == "area":
		l.warnOf(o, "it has no size, so it covers nothing; draw it as a rectangle, an ellipse or a polygon")
	case len(corners) < 2:
		l.warnOf(o, "it has no size, so it blocks nothing; draw it as a rectangle, an ellipse or a polygon")
	default:
		for _, s := range o.shapes() {
			g, err := l.groundOf(o, s)
			if err != nil {
				return err
			}
			l.addGround(g, s.mapped(o.toMap), o.rank, false)
		}
	}
	return nil
}

func (l *loader) addObject(o *object, in *layer, at nav.Vec, outline nav.Polygon) *Object {
	added := &Object{
		ID: o.ID, Class: strings.TrimSpace(o.Class), Name: o.name(), Layer: in.Name,
		Shape: o.kind(), At: at, Outline: outline, Rotation: valueOf(o.Rotation), Properties: o.Properties,
		path: l.path, line: o.line, label: o.label,
	}
	l.Objects = append(l.Objects, added)
	return added
}

func (o *object) kind() Shape {
	switch {
	case o.Polygon != nil:
		return Polygon
	case o.Polyline != nil:
		return Polyline
	case o.size() == nav.Vec{}:
		return Point
	}
	return Figure
}

func (l *loader) checkSize(tiles nav.Vec) error {
	switch {
	case !(tiles.X >= 1 && tiles.Y >= 1):
		return errors.New("the map has no size; in Tiled, set one with Map > Resize Map")
	case tiles.X > maxSide || tiles.Y > maxSide:
		unit := l.reader.unitName("tiles")
		return fmt.Errorf("the map is %.0f by %.0f %s, past the limit of %d %s a side; make it smaller", tiles.X, tiles.Y, unit, maxSide, unit)
	}
	return nil
}

func (l *loader) checkPoints(points []nav.Vec) error {
	for _, p := range points {
		if !(math.Abs(p.X) <= nav.MaxCoordinate && math.Abs(p.Y) <= nav.MaxCoordinate) {
			unit := l.reader.unitName("pixels")
			return fmt.Errorf("the point %g,%g is not within %d %s of the map; move it onto the map", p.X, p.Y, nav.MaxCoordinate, unit)
		}
	}
	return nil
}
