package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
)

// inherit fills in what an object leaves to its template, then to its tile, and then to its class.
func (l *loader) inherit(o *object) error {
	o.Class = cmp.Or(o.Class, o.Type)
	tilesets := l.file.Tilesets
	if o.Template != "" {
		template, err := l.template(o.Template)
		if err != nil {
			return err
		}
		if o.GID == 0 {
			tilesets = []tiledTileset{template.Tileset}
		}
		o.takeFrom(template.Object)
	}
	if o.GID&gidMask != 0 {
		tile, err := l.tile(o.GID, tilesets)
		if err != nil && o.Class == "" {
			return err
		} else if err != nil {
			l.warnOf(o, "%v", err)
		}
		o.takeFromTile(tile)
	}
	o.class = className(o.Class)
	o.Properties = slices.Concat(o.Properties, l.defaults(o.Class, "object", "tile"))
	l.nameEnums(o.Properties, o.line)
	return nil
}

func (l *loader) template(name string) (*tiledTemplate, error) {
	template, err := readOnce(l, l.templates, name, func(t *tiledTemplate, folder string) {
		if t.Tileset.Source != "" {
			t.Tileset.Source = within(folder, t.Tileset.Source)
		}
		valueOf(t.Object).Properties.rebase(folder)
	})
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("its template %s is missing; put it back, or detach the object from it in Tiled", l.pathOf(name))
	case err == nil && template.Object == nil:
		return nil, fmt.Errorf("its template %s holds no object; %s", l.pathOf(name), saveAgain)
	}
	return template, err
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

func (o *object) takeFromTile(t *tile) {
	o.tile, o.Class = t, cmp.Or(o.Class, t.Class, t.Type)
	o.Properties = slices.Concat(o.Properties, t.Properties)
	o.Width, o.Height = new(cmp.Or(valueOf(o.Width), t.size().X)), new(cmp.Or(valueOf(o.Height), t.size().Y))
	o.anchor = bottomLeft
	if anchor, ok := anchors[t.set.Alignment]; ok {
		o.anchor = anchor
	}
}
