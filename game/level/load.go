package level

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/nav"
)

// maxWarnings keeps a slip that a whole forest shares from burying the others.
const maxWarnings = 100

// Load reads a Tiled map, .tmx or .tmj, with its templates and tilesets, and with the classes of
// the Tiled project in its folder or above it. Errors and warnings name the file, the line and the cure.
func Load(path string) (level *Level, warnings []string, err error) {
	return load(path, textfile.Read, findProjects(path))
}

// Read is [Load] for maps that are not on disk: it gets every file from read, and looks for no project.
func Read(path string, read func(path string) ([]byte, error)) (level *Level, warnings []string, err error) {
	return load(path, read, nil)
}

func load(path string, read func(path string) ([]byte, error), projects []string) (*Level, []string, error) {
	data, err := read(path)
	if err != nil {
		return nil, nil, err
	}
	l := &loader{
		path: path, text: textfile.Decode(data), read: read, warnings: problem.Report{Limit: maxWarnings},
		templates: cache[tiledTemplate]{}, tilesets: cache[tiledTileset]{}, classes: map[string][]tiledClass{},
	}
	l.file, err = decode[tiledMap](path, data)
	if err != nil {
		return nil, nil, err
	}
	l.readProject(projects)
	stages := []func() error{l.readHeader, l.readProperties, l.gatherLayers, l.measure, l.placeObjects, l.paintLayers}
	for _, stage := range stages {
		if err := stage(); err != nil {
			return nil, nil, err
		}
	}
	l.stackPatches()
	l.reviewLinks()
	if l.solidProps {
		l.level.MakePropsSolid()
	}
	warnings := l.warnings.Problems.Sorted()
	if err := l.level.Validate(); err != nil {
		return nil, nil, slices.Insert(warnings, 0, *problem.At(path, 0, "%v", err)) // a warning may well be the cause
	}
	return &l.level, problem.Convert[[]string](warnings, problem.Problem.Error), nil
}

// loader holds one map while it is read.
type loader struct {
	solidProps bool
	path       string
	text       []byte
	file       *tiledMap
	read       func(path string) ([]byte, error)
	templates  cache[tiledTemplate]
	tilesets   cache[tiledTileset]
	classes    map[string][]tiledClass // the project's

	objects    []*object
	tileLayers []*layer
	routes     routes
	camps      camps
	patches    []rankedPatch
	links      []*object // one for each of the level's
	budget     budget

	level    Level
	warnings problem.Report
}

// layer is a layer with what it inherits from its groups.
type layer struct {
	*tiledLayer
	rank       int // as an object's
	class      string
	offset     nav.Vec // in pixels
	properties properties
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
	l.level.Name = strings.TrimSuffix(filepath.Base(l.path), filepath.Ext(l.path))
	l.level.Size = nav.Vec{X: file.Width, Y: file.Height}
	if err := checkSize(l.level.Size); err != nil && !file.Infinite {
		return problem.At(l.path, l.lineOf("width"), "%v", err)
	}
	return nil
}

// readProperties reads the map's own.
func (l *loader) readProperties() error {
	level, given := &l.level, slices.Concat(l.file.Properties, l.defaults(l.file.Class, "map"))
	errs := map[string]error{}
	level.Regrow, errs["regrow"] = given.number("regrow", 0)
	level.Goal, errs["goal"] = given.wholeNumber("goal", 0)
	level.TimeToBeat, errs["time-to-beat"] = given.number("time-to-beat", 0)
	level.Lives, errs["lives"] = given.wholeNumber("lives", 0)
	level.Quests, errs["quests"] = given.names("quests")
	level.GoalText, errs["goal-text"] = given.text("goal-text")
	level.Enemies, errs["enemies"] = given.enemies()
	level.Arena, errs["rules"] = given.isArena()
	l.solidProps, errs["solid-props"] = given.flag("solid-props", true)
	names := slices.Sorted(maps.Keys(errs))
	for _, name := range names {
		if errs[name] != nil {
			return problem.At(l.path, l.lineOf(name), "%v", errs[name])
		}
	}
	for typed, meant := range misspelt(given, names) {
		l.warn(l.lineOf(typed), "the map's property %q is not read; did you mean %q?", typed, meant)
	}
	return nil
}

// lineOf returns the line where a word first stands.
func (l *loader) lineOf(word string) int {
	return textfile.LineAt(l.text, bytes.Index(l.text, []byte(word)))
}

func (l *loader) gatherLayers() error { return l.gather(l.file.Layers, layer{}) }

// gather lists the objects and the tile layers of a group, in the order of the file.
func (l *loader) gather(layers []tiledLayer, group layer) error {
	for i := range layers {
		from := &layers[i]
		here := layer{
			tiledLayer: from, class: cmp.Or(className(from.Class), group.class), offset: group.offset.Add(nav.Vec{X: from.OffsetX, Y: from.OffsetY}),
			properties: slices.Concat(from.Properties, group.properties), rank: len(l.objects) + len(l.tileLayers),
		}
		if from.chunks() != nil {
			l.tileLayers = append(l.tileLayers, &here)
		}
		for _, drawn := range from.Objects {
			o := &object{tiledObject: drawn, label: fmt.Sprint("object ", drawn.ID), offset: here.offset, tileSize: l.tileSize()}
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
