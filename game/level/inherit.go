package level

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/textfile"
)

// gidMask drops the bits in which Tiled keeps a tile's flips.
const gidMask = 0x0fffffff

// inherit fills in what an object leaves to its template, and then to its tile.
func (l *loader) inherit(o *object) error {
	o.Class = cmp.Or(o.Class, o.Type)
	tilesets, owner := l.file.Tilesets, l.path
	if o.Template != "" {
		path := beside(l.path, o.Template)
		template, err := decodeOnce(l, l.templates, path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return fmt.Errorf("its template %s is missing; put it back, or detach the object from it in Tiled", path)
		case err != nil:
			return err
		case template.Object == nil:
			return fmt.Errorf("its template %s holds no object; %s", path, saveAgain)
		}
		if o.GID == 0 {
			tilesets, owner = []tiledTileset{template.Tileset}, path
		}
		o.takeFrom(template.Object)
	}
	if o.GID&gidMask != 0 {
		if err := l.inheritFromTile(o, tilesets, owner); err != nil {
			if o.Class == "" {
				return err
			}
			l.warn(o, err)
		}
	}
	o.Class = strings.ToLower(strings.TrimSpace(o.Class))
	return nil
}

func (o *object) takeFrom(template *tiledObject) {
	o.Class = cmp.Or(o.Class, template.Class, template.Type)
	o.Name, o.Rotation = cmp.Or(o.Name, template.Name), cmp.Or(o.Rotation, template.Rotation)
	o.Width, o.Height = cmp.Or(o.Width, template.Width), cmp.Or(o.Height, template.Height)
	o.GID = cmp.Or(o.GID, template.GID)
	if shaped := bool(o.Point || o.Ellipse || o.Capsule); !shaped && o.Polygon == nil && o.Polyline == nil {
		o.Point, o.Ellipse, o.Capsule = template.Point, template.Ellipse, template.Capsule
		o.Polygon, o.Polyline = template.Polygon, template.Polyline
	}
	o.Properties = slices.Concat(o.Properties, template.Properties)
}

func (l *loader) inheritFromTile(o *object, tilesets []tiledTileset, owner string) error {
	gid := o.GID & gidMask
	var tileset *tiledTileset
	for i, candidate := range tilesets {
		if candidate.FirstGID <= gid && (tileset == nil || candidate.FirstGID > tileset.FirstGID) {
			tileset = &tilesets[i]
		}
	}
	if tileset == nil {
		return fmt.Errorf("its tile %d is in none of the map's tilesets; %s", gid, saveAgain)
	}
	id := gid - tileset.FirstGID
	if tileset.Source != "" {
		path := beside(owner, tileset.Source)
		var err error
		tileset, err = decodeOnce(l, l.tilesets, path)
		if errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("its tileset %s is missing; put it back, or embed it in the map", path)
		} else if err != nil {
			return err
		}
	}
	o.alignment = tileset.Alignment
	o.Width, o.Height = cmp.Or(o.Width, &tileset.TileWidth), cmp.Or(o.Height, &tileset.TileHeight)
	if i := slices.IndexFunc(tileset.Tiles, func(t tiledTile) bool { return t.ID == id }); i >= 0 {
		tile := tileset.Tiles[i]
		o.Class = cmp.Or(o.Class, tile.Class, tile.Type)
		o.Properties = slices.Concat(o.Properties, tile.Properties)
	}
	return nil
}

// beside resolves a path that one file gives for another.
func beside(owner, path string) string {
	path = filepath.FromSlash(strings.ReplaceAll(path, `\`, "/"))
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(owner), path)
}

// decodeOnce reads each template and tileset once, however many objects use it.
func decodeOnce[T tiledFile](l *loader, cache map[string]*T, path string) (*T, error) {
	if file := cache[path]; file != nil {
		return file, nil
	}
	data, err := l.read(path)
	if err == nil {
		cache[path], err = decode[T](path, textfile.Decode(data))
	}
	return cache[path], err
}
