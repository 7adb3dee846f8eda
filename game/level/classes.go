package level

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/suggest"
	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/nav/tiled"
)

// DefaultWood is what a tree holds unless its map says otherwise.
const DefaultWood = 30

// maxWaypoints keeps many actors who share one long route from filling the memory.
const maxWaypoints = 1_200_000

func (l *loader) placeObjects() error {
	l.camps = camps{"stockpile": {}, "spawn": {}}
	l.routes = map[string]*tiled.Object{}
	for _, o := range slices.Backward(l.OfClass("route")) { // so that the first of a name wins
		l.routes[strings.ToLower(o.Name)] = o
	}
	for _, o := range l.Objects {
		if err := l.place(o); err != nil {
			return o.Errorf("%v", err)
		}
	}
	l.sortCamps()
	return nil
}

// place adds a thing that stands at a point.
func (l *loader) place(o *tiled.Object) (err error) {
	level, marker := &l.level, Marker{Name: o.Name, At: o.At}
	switch class := strings.ToLower(o.Class); class {
	case "prop":
		level.Props = append(level.Props, marker)
	case "item":
		level.Items = append(level.Items, marker)
	case "bonfire":
		level.Bonfires = append(level.Bonfires, marker)
	case "stockpile":
		level.Stockpiles = append(level.Stockpiles, o.At)
		err = l.noteCamp(o, class)
	case "spawn":
		level.Spawns = append(level.Spawns, o.At)
		err = l.noteCamp(o, class)
	case "tree":
		tree := Tree{Look: strings.ToLower(o.Name), At: o.At}
		tree.Wood, err = wholeAmount(o.Properties, "wood", DefaultWood)
		level.Trees = append(level.Trees, tree)
	case "beast":
		level.Beasts, err = l.appendActor(level.Beasts, o)
	case "guard":
		level.Guards, err = l.appendActor(level.Guards, o)
	}
	return err
}

func (l *loader) appendActor(actors []Actor, o *tiled.Object) ([]Actor, error) {
	brain, err := o.Properties.Text("brain")
	if err != nil {
		return nil, err
	}
	route, err := l.routeOf(o)
	l.waypoints += len(route)
	if l.waypoints > maxWaypoints {
		return nil, fmt.Errorf("the map is past the limit of %d corners in the routes that are walked; draw simpler ones", maxWaypoints)
	}
	return append(actors, Actor{Name: o.Name, At: o.At, Brain: brain, Route: slices.Clone(route)}), err
}

// routeOf returns the waypoints that an actor's route names or refers to.
func (l *loader) routeOf(o *tiled.Object) ([]nav.Vec, error) {
	value, err := o.Properties.Text("route")
	isReference := o.Properties.IsReference("route")
	if err != nil || value == "" || isReference && value == "0" {
		return nil, err
	}
	if route, ok := l.routes[strings.ToLower(value)]; ok && !isReference {
		return route.Outline, nil
	}
	route, _ := l.Object(o.Properties, "route") // the cures below are better
	switch {
	case route != nil && (strings.EqualFold(route.Class, "route") || route.Shape == tiled.Polygon || route.Shape == tiled.Polyline):
		return route.Outline, nil
	case isReference:
		return nil, fmt.Errorf("its route refers to object %s, which is not a route; pick a polyline or a polygon", value)
	case len(l.routes) == 0:
		return nil, fmt.Errorf("its route %q is not on the map; draw a polyline of class route with that name", value)
	}
	return nil, fmt.Errorf("its route %q is not on the map; %s", value, suggest.Cure(value, slices.Sorted(maps.Keys(l.routes))))
}
