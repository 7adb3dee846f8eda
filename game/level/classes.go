package level

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/suggest"
	"github.com/gatherer/gatherer/nav"
)

// DefaultWood is what a tree holds unless its map says otherwise.
const DefaultWood = 30

var classes = []string{"obstacle", "water", "road", "prop", "tree", "stockpile", "spawn", "beast", "guard", "route", "item", "bonfire"}

func (l *loader) placeObjects() error {
	routes := routes{byName: map[string]*object{}, byID: map[string]*object{}}
	for _, o := range slices.Backward(l.objects) { // so that the first of a name wins
		if o.Class == "route" {
			routes.byName[strings.ToLower(o.name())] = o
		}
		if o.Class == "route" || o.Polygon != nil || o.Polyline != nil {
			routes.byID[strconv.Itoa(o.ID)] = o
		}
	}
	for _, o := range l.objects {
		if err := l.place(o, routes); err != nil {
			return l.objectError(o, err)
		}
	}
	return nil
}

func (l *loader) place(o *object, routes routes) (err error) {
	if !slices.Contains(classes, o.Class) {
		if o.Class != "" {
			l.warn(o, fmt.Errorf("its class %q is unknown, so it is ignored; %s", o.Class, suggest.Cure(o.Class, classes)))
		}
		return nil
	}
	if err := checkPoints(o.corners()...); err != nil {
		return err
	}
	level, at := &l.level, o.centre()
	marker := Marker{Name: o.name(), At: at}
	switch o.Class {
	case "obstacle":
		level.Obstacles = append(level.Obstacles, l.areas(o)...)
	case "water":
		level.Water = append(level.Water, l.areas(o)...)
	case "road":
		level.Roads = append(level.Roads, Road{o.corners()})
	case "prop":
		level.Props = append(level.Props, marker)
	case "item":
		level.Items = append(level.Items, marker)
	case "bonfire":
		level.Bonfires = append(level.Bonfires, marker)
	case "stockpile":
		level.Stockpiles = append(level.Stockpiles, at)
	case "spawn":
		level.Spawns = append(level.Spawns, at)
	case "tree":
		tree := Tree{Look: strings.ToLower(o.name()), At: at}
		tree.Wood, err = o.Properties.wholeNumber("wood", DefaultWood)
		level.Trees = append(level.Trees, tree)
	case "beast":
		level.Beasts, err = appendActor(level.Beasts, o, routes)
	case "guard":
		level.Guards, err = appendActor(level.Guards, o, routes)
	}
	return err
}

// areas returns the ground that an object covers. A polyline is a thin wall.
func (l *loader) areas(o *object) []Area {
	look, corners := strings.ToLower(o.name()), o.corners()
	if len(corners) < 2 {
		l.warn(o, errors.New("it has no size, so it blocks nothing; draw it as a rectangle, an ellipse or a polygon"))
		return nil
	}
	if o.Polyline == nil {
		return []Area{{look, corners}}
	}
	var walls []Area
	for i := range corners[1:] {
		walls = append(walls, Area{look, corners[i : i+2 : i+2]})
	}
	return walls
}

func appendActor(actors []Actor, o *object, routes routes) ([]Actor, error) {
	brain, _ := o.Properties.find("brain")
	route, err := routes.find(o.Properties.find("route"))
	return append(actors, Actor{Name: o.name(), At: o.centre(), Brain: brain, Route: route}), err
}

type routes struct{ byName, byID map[string]*object }

// find returns the waypoints that a route property names or refers to.
func (r routes) find(value, kind string) ([]nav.Vec, error) {
	if value == "" || kind == "object" && value == "0" {
		return nil, nil
	}
	if route, ok := r.byName[strings.ToLower(value)]; ok && kind != "object" {
		return route.corners(), nil
	}
	if route, ok := r.byID[value]; ok {
		return route.corners(), nil
	}
	if kind == "object" {
		return nil, fmt.Errorf("its route refers to object %s, which is not a route; pick a polyline or a polygon", value)
	}
	if len(r.byName) == 0 {
		return nil, fmt.Errorf("its route %q is not on the map; draw a polyline of class route with that name", value)
	}
	return nil, fmt.Errorf("its route %q is not on the map; %s", value, suggest.Cure(value, slices.Sorted(maps.Keys(r.byName))))
}

// number returns a property that is a number from 0 to MaxAmount.
func (ps properties) number(name string, fallback float64) (float64, error) {
	text, _ := ps.find(name)
	if text == "" {
		return fallback, nil
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || !(number >= 0 && number <= MaxAmount) {
		return 0, fmt.Errorf("%s is %q; make it a number from 0 to %d", name, text, MaxAmount)
	}
	return number, nil
}

func (ps properties) wholeNumber(name string, fallback int) (int, error) {
	number, err := ps.number(name, float64(fallback))
	if err != nil || number != math.Trunc(number) {
		text, _ := ps.find(name)
		return 0, fmt.Errorf("%s is %q; make it a whole number from 0 to %d", name, text, MaxAmount)
	}
	return int(number), nil
}
