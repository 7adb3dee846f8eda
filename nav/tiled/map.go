// Package tiled reads maps of the editor Tiled, for any game.
//
// A level designer says what a thing is by its class, so that the map is the one place where a level is
// kept. Four classes say where units can go, and [Map.Terrain] hands those to package nav:
//
//	obstacle  blocks walking and sight
//	water     blocks walking only
//	area      is slower or quicker to cross, by its property cost
//	link      is a polyline that joins its ends, as a ladder does
//
// The first three may be drawn as objects or painted as tiles. Painted cells are merged into few
// outlines, since a mesh costs by its corners. Every other class is the game's own: a guard is a point,
// his route a polyline, and a door an outline that [nav.Mesh.With] adds when it shuts.
//
// Places are in the map's pixels, with y pointing down; see [Reader] for metres. The properties cost and
// width of a link, and width of an area, are in tiles, so that a map means the same in either.
package tiled

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/nav"
)

// Map is what a map's objects and tiles mean, whichever way Tiled stored them.
type Map struct {
	Size, TileSize nav.Vec
	Properties     Properties
	// Objects are those that were drawn, in the order of the file, and then one for each cell
	// that is painted with a class of the game's own.
	Objects []*Object

	Obstacles, Water []Patch
	Areas            []Patch // where they overlap, the later one counts
	Links            []Link

	path string
	text []byte
	byID map[int]*Object
}

// Patch is a piece of ground.
type Patch struct {
	Name    string      // of its object, or of its tile or layer, in lower case
	Outline nav.Polygon // of two points for a thin wall
	Cost    float64     // of an area
	Painted bool        // it is a piece of a tile layer
	rank    int
}

// Link is a link, whose Kind is its name in lower case, with the object that it was drawn as.
type Link struct {
	nav.Link
	Object *Object
}

// Object is a thing on the map, with all that it inherits from its template, its tile and its class.
type Object struct {
	ID                 int    // 0 for a painted cell
	Class, Name, Layer string // as they are written in Tiled
	Shape              Shape
	At                 nav.Vec // its middle
	// Outline is its corners, a polyline's points in order, or one point. A tile object has
	// that of its collision shape, or the box round them if it has several.
	Outline    nav.Polygon
	Rotation   float64 // in degrees, clockwise; At and Outline are turned already
	Properties Properties

	path, label string
	line        int
}

// Shape is how an object was made.
type Shape int

// The shapes of objects.
const (
	Point  Shape = iota
	Figure       // a rectangle, an ellipse, a capsule, a text or a tile object
	Polygon
	Polyline
	Cell // of a tile layer
)

// Terrain returns the map as package nav takes it.
func (m *Map) Terrain() nav.Terrain {
	t := nav.Terrain{Bounds: nav.Rect{Max: m.Size}}
	for _, patch := range m.Obstacles {
		t.Obstacles = append(t.Obstacles, patch.Outline)
	}
	for _, patch := range m.Water {
		t.Pits = append(t.Pits, patch.Outline)
	}
	for _, patch := range m.Areas {
		t.Areas = append(t.Areas, nav.Area{Outline: patch.Outline, Cost: patch.Cost, Kind: patch.Name})
	}
	for _, link := range m.Links {
		t.Links = append(t.Links, link.Link)
	}
	return t
}

// OfClass returns the objects of a class, in any letter case.
func (m *Map) OfClass(class string) (objects []*Object) {
	for _, o := range m.Objects {
		if strings.EqualFold(o.Class, class) {
			objects = append(objects, o)
		}
	}
	return objects
}

// Named returns the first object of a class that has a name, in any letter case, or nil.
func (m *Map) Named(class, name string) *Object {
	for _, o := range m.OfClass(class) {
		if strings.EqualFold(o.Name, name) {
			return o
		}
	}
	return nil
}

// Object returns the object that a property refers to, or nil if it is not set.
func (m *Map) Object(given Properties, property string) (*Object, error) {
	text, err := given.Text(property)
	if err != nil || text == "" || text == "0" {
		return nil, err
	}
	if id, err := strconv.Atoi(text); err == nil && m.byID[id] != nil {
		return m.byID[id], nil
	}
	return nil, fmt.Errorf("its %s refers to %q, which is no object on the map; make its type object, and pick one", property, text)
}

// Errorf returns an error that names the file and the line of one of the map's own properties.
func (m *Map) Errorf(property, format string, args ...any) error {
	return problem.At(m.path, m.lineOf(property), format, args...)
}

// lineOf returns the line where a word first stands.
func (m *Map) lineOf(word string) int {
	return textfile.LineAt(m.text, bytes.Index(m.text, []byte(word)))
}

// Errorf returns an error that names the object, its file and its line.
func (o *Object) Errorf(format string, args ...any) error {
	return problem.At(o.path, o.line, "%s: %s", o.label, fmt.Sprintf(format, args...))
}
