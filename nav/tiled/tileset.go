package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"github.com/gatherer/gatherer/nav"
)

// Tiled keeps a tile's flips in the top bits of its number.
const (
	flipX        = 1 << 31
	flipY        = 1 << 30
	flipDiagonal = 1 << 29
	gidMask      = 1<<28 - 1
)

// tile is one tile of a tileset.
type tile struct {
	*tiledTile
	set *tiledTileset
}

// unknownTile stands in for one whose tileset cannot be read.
func unknownTile() *tile { return &tile{&tiledTile{}, &tiledTileset{}} }

// size returns the size of the tile's picture, in pixels.
func (t *tile) size() nav.Vec {
	return nav.Vec{
		X: cmp.Or(t.Width, t.ImageWidth, t.XMLImage.Width, t.set.TileWidth),
		Y: cmp.Or(t.Height, t.ImageHeight, t.XMLImage.Height, t.set.TileHeight),
	}
}

// tile finds a tile among the tilesets of a map or a template. If its tileset cannot be read, it is [unknownTile].
func (l *loader) tile(gid uint32, tilesets []tiledTileset) (*tile, error) {
	gid &= gidMask
	var listed *tiledTileset
	for i, candidate := range tilesets {
		if candidate.FirstGID <= gid && (listed == nil || candidate.FirstGID > listed.FirstGID) {
			listed = &tilesets[i]
		}
	}
	if listed == nil {
		return unknownTile(), fmt.Errorf("its tile %d is in none of the map's tilesets; %s", gid, saveAgain)
	}
	set, err := l.tileset(listed)
	if err != nil {
		return unknownTile(), err
	}
	if set.byID == nil {
		l.index(set)
	}
	found := set.byID[gid-listed.FirstGID]
	if found == nil {
		found = &tiledTile{}
		l.classify(found, tiledTerrain{set.Class, set.Properties})
	}
	return &tile{found, set}, set.err
}

// tileset returns a tileset that is embedded, or the one in the file that it names.
func (l *loader) tileset(listed *tiledTileset) (*tiledTileset, error) {
	if listed.Source == "" {
		return listed, nil
	}
	set, err := readOnce(l, l.tilesets, listed.Source, func(set *tiledTileset, folder string) {
		set.Properties.rebase(folder)
		for _, tile := range set.Tiles {
			tile.Properties.rebase(folder)
			for i, s := range tile.Collision.Shapes {
				if s.Template != "" {
					tile.Collision.Shapes[i].Template = within(folder, s.Template)
				}
			}
		}
	})
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("its tileset %s is missing; put it back, or embed it in the map", l.pathOf(listed.Source))
	}
	return set, err
}

// collisionShapes returns those of the tile's shapes that have a size.
func (t *tile) collisionShapes(pixelsPerMetre nav.Vec) (shapes []shape) {
	for _, from := range t.Collision.Shapes {
		o := &object{tiledObject: from, tileSize: pixelsPerMetre}
		s := o.ownShape()
		s.class = className(cmp.Or(from.Class, from.Type))
		s.own = from.Properties
		if len(s.points) > 1 {
			shapes = append(shapes, s.mapped(o.toPixels))
		}
	}
	return shapes
}

// tileShapes returns what a tile covers where Tiled draws it, in its object's own pixels:
// its collision shapes, or else its whole picture.
func (o *object) tileShapes() []shape {
	size, picture := o.size(), o.tile.size()
	picture = nav.Vec{X: cmp.Or(picture.X, size.X, 1), Y: cmp.Or(picture.Y, size.Y, 1)}
	scale := nav.Vec{X: size.X / picture.X, Y: size.Y / picture.Y}
	if o.tile.set.FillMode == "preserve-aspect-fit" {
		scale.X = min(scale.X, scale.Y)
		scale.Y = scale.X
	}
	flips := o.GID
	shapes := o.tile.collisionShapes(nav.Vec{X: o.tileSize.X / scale.X, Y: o.tileSize.Y / scale.Y})
	if shapes == nil {
		shapes, flips = []shape{{points: nav.Rect{Max: picture}.Polygon()}}, flips&flipDiagonal
	}

	// The object hangs from the point that its tileset names, and the tileset may shift the picture.
	centre := times(size, nav.Vec{X: 0.5, Y: 0.5}.Sub(o.anchor)).Add(times(nav.Vec(o.tile.set.Offset), scale))
	if flips&flipDiagonal != 0 { // its sides change places, and its bottom left stays
		shift := float64((size.Y - size.X) / 2)
		centre = centre.Add(nav.Vec{X: shift, Y: shift})
	}
	for i, s := range shapes {
		shapes[i] = s.mapped(func(p nav.Vec) nav.Vec { return centre.Add(flipped(times(p.Sub(picture.Scale(0.5)), scale), flips)) })
	}
	return shapes
}

func flipped(p nav.Vec, flips uint32) nav.Vec {
	if flips&flipDiagonal != 0 {
		p.X, p.Y = p.Y, p.X
	}
	if flips&flipX != 0 {
		p.X = -p.X
	}
	if flips&flipY != 0 {
		p.Y = -p.Y
	}
	return p
}

func times(a, b nav.Vec) nav.Vec { return nav.Vec{X: float64(a.X * b.X), Y: float64(a.Y * b.Y)} }

var bottomLeft = nav.Vec{Y: 1}

// anchors are the points of a tile object's box that its position can stand for.
var anchors = map[string]nav.Vec{
	"topleft": {X: 0, Y: 0}, "top": {X: 0.5, Y: 0}, "topright": {X: 1, Y: 0},
	"left": {X: 0, Y: 0.5}, "center": {X: 0.5, Y: 0.5}, "right": {X: 1, Y: 0.5},
	"bottomleft": bottomLeft, "bottom": {X: 0.5, Y: 1}, "bottomright": {X: 1, Y: 1},
}
