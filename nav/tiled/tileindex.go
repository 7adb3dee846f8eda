package tiled

import (
	"cmp"
	"slices"
)

// index finds a tileset's tiles by their ids, and fills in what they leave to templates, terrains and the tileset.
func (l *loader) index(set *tiledTileset) {
	set.byID = map[uint32]*tiledTile{}
	for i := range set.Tiles {
		set.byID[set.Tiles[i].ID] = &set.Tiles[i]
		set.err = cmp.Or(set.err, l.fillShapes(set.Tiles[i].Collision.Shapes))
	}
	for _, terrains := range set.TerrainSets {
		for _, marked := range terrains.Tiles {
			t := cmp.Or(set.byID[marked.ID], &tiledTile{ID: marked.ID})
			set.byID[marked.ID] = t
			for _, terrain := range terrains.covering(marked.Terrains) {
				l.classify(t, terrain)
			}
			l.classify(t, terrains.tiledTerrain)
		}
	}
	for _, t := range set.byID {
		l.classify(t, tiledTerrain{set.Class, set.Properties})
	}
}

// fillShapes gives collision shapes what they leave to their templates.
func (l *loader) fillShapes(shapes []tiledObject) error {
	for i := range shapes {
		o := object{tiledObject: shapes[i]}
		if o.Template != "" {
			template, err := l.template(o.Template)
			if err != nil {
				return err
			}
			o.Class = cmp.Or(o.Class, o.Type)
			o.takeFrom(template.Object)
		}
		l.nameEnums(o.Properties, 0)
		shapes[i] = o.tiledObject
	}
	return nil
}

// classify gives a tile with no class that of a terrain or a tileset. Since those often have
// classes for other ends, one that is not read leaves the tile to its layer.
func (l *loader) classify(t *tiledTile, from tiledTerrain) {
	if t.Class+t.Type == "" && slices.Contains(l.known, className(from.Class)) {
		t.Class = from.Class
		t.Properties = slices.Concat(t.Properties, from.Properties)
	}
}

// covering returns the terrains that have at least half of a tile's corners or edges.
func (set tiledTerrainSet) covering(marks cellText) (terrains []tiledTerrain) {
	const places = 8 // four corners and four edges
	half := places / 2
	if set.Type == "corner" || set.Type == "edge" {
		half /= 2
	}
	numbers, _ := parseCSV(string(marks), places) // old files have one number in hex, and no classes
	counts := map[uint32]int{}
	for _, number := range numbers {
		counts[number]++
		if counts[number] == half && number > 0 && int64(number) <= int64(len(set.Terrains)) {
			terrains = append(terrains, set.Terrains[number-1])
		}
	}
	return terrains
}
