package tiled

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/nav"
)

// maxWarnings keeps a slip that a whole forest shares from burying the others.
const maxWarnings = 100

func (r Reader) load(path string, read func(path string) ([]byte, error), projects []string) (*Map, []string, error) {
	data, err := read(path)
	if err != nil {
		return nil, nil, err
	}
	l := &loader{
		Map:    &Map{path: path, text: textfile.Decode(data), byID: map[int]*Object{}},
		reader: r, read: read, warnings: problem.Report{Limit: maxWarnings},
		templates: cache[tiledTemplate]{}, tilesets: cache[tiledTileset]{}, classes: map[string][]tiledClass{}, enums: map[string]tiledClass{},
	}
	l.known = slices.Concat(groundClasses, []string{"link"}, slices.Sorted(maps.Keys(r.Classes)))
	l.file, err = decode[tiledMap](path, data)
	if err != nil {
		return nil, nil, err
	}
	l.readProject(projects)
	stages := []func() error{l.readHeader, l.gatherLayers, l.measure, l.placeObjects, l.paintLayers, l.checkNeeds}
	for _, stage := range stages {
		if err := stage(); err != nil {
			return nil, nil, err
		}
	}
	slices.SortStableFunc(l.Areas, func(a, b Patch) int { return a.rank - b.rank })
	return l.Map, problem.Convert[[]string](l.warnings.Problems.Sorted(), problem.Problem.Error), nil
}

// loader holds one map while it is read.
type loader struct {
	*Map
	reader    Reader
	known     []string // the classes that are read
	unit      nav.Vec  // pixels to the map's unit
	file      *tiledMap
	read      func(path string) ([]byte, error)
	templates cache[tiledTemplate]
	tilesets  cache[tiledTileset]
	classes   map[string][]tiledClass // the project's
	enums     map[string]tiledClass

	objects    []*object
	tileLayers []*layer
	budget     budget
	warnings   problem.Report
}

// layer is a layer with what it inherits from its groups.
type layer struct {
	*tiledLayer
	rank      int // as an object's
	class     string
	offset    nav.Vec // in pixels
	inherited Properties
}

func (l *loader) tileSize() nav.Vec { return nav.Vec{X: l.file.TileWidth, Y: l.file.TileHeight} }

func (l *loader) readHeader() error {
	file := l.file
	switch kind := file.XMLName.Local + file.Type; {
	case kind != "map" && (kind != "" || file.Layers == nil):
		return problem.At(l.path, 1, "this is not a Tiled map; name the .tmx or .tmj file of the map itself")
	case file.Orientation != "" && !strings.EqualFold(file.Orientation, "orthogonal"):
		return problem.At(l.path, l.lineOf("orientation"), "the map is %s; in Tiled, set Map > Map Properties > Orientation to Orthogonal", file.Orientation)
	case !(file.TileWidth > 0 && file.TileHeight > 0):
		return problem.At(l.path, l.lineOf("tilewidth"), "the map has no tile size; in Tiled, set one in Map > Map Properties")
	}
	l.unit = nav.Vec{X: 1, Y: 1}
	if l.reader.Metres {
		l.unit = l.tileSize()
	}
	tiles := nav.Vec{X: file.Width, Y: file.Height}
	l.TileSize = divided(l.tileSize(), l.unit)
	l.Size = times(tiles, l.TileSize)
	l.Properties = slices.Concat(file.Properties, l.defaults(file.Class, "map"))
	l.nameEnums(l.Properties, 0)
	for typed, meant := range misspelt(l.Properties, l.reader.Properties) {
		l.warn(l.lineOf(typed), "the map's property %q is not read; did you mean %q?", typed, meant)
	}
	if err := l.checkSize(tiles); err != nil && !file.Infinite {
		return problem.At(l.path, l.lineOf("width"), "%v", err)
	}
	return nil
}

func (l *loader) gatherLayers() error { return l.gather(l.file.Layers, layer{}) }

// gather lists the objects and the tile layers of a group, in the order of the file.
func (l *loader) gather(layers []tiledLayer, group layer) error {
	for i := range layers {
		from := &layers[i]
		here := layer{
			tiledLayer: from, class: cmp.Or(strings.TrimSpace(from.Class), group.class), offset: group.offset.Add(nav.Vec{X: from.OffsetX, Y: from.OffsetY}),
			inherited: slices.Concat(from.Properties, group.inherited), rank: len(l.objects) + len(l.tileLayers),
		}
		if from.chunks() != nil {
			l.tileLayers = append(l.tileLayers, &here)
		}
		for _, drawn := range from.Objects {
			o := &object{tiledObject: drawn, label: fmt.Sprint("object ", drawn.ID), offset: here.offset, tileSize: l.tileSize()}
			o.layer = &here
			o.unit = l.unit
			o.rank = len(l.objects) + len(l.tileLayers)
			if err := l.inherit(o); err != nil {
				return l.errorOf(o, err)
			}
			l.review(o, here)
			l.budget.objects++
			l.objects = append(l.objects, o)
		}
		if err := l.gather(from.Layers, here); err != nil {
			return err
		}
	}
	return nil
}

func (l *loader) errorOf(o *object, err error) error {
	return problem.At(l.path, o.line, "%s: %v", o.label, err)
}

func (l *loader) warn(line int, format string, args ...any) {
	l.warnings.Add(*problem.At(l.path, line, format, args...))
}

func (l *loader) warnOf(o *object, format string, args ...any) {
	l.warn(o.line, "%s: %s", o.label, fmt.Sprintf(format, args...))
}
