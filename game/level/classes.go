package level

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/suggest"
	"github.com/gatherer/gatherer/nav"
)

// DefaultWood is what a tree holds unless its map says otherwise.
const DefaultWood = 30

var classes = []string{"obstacle", "water", "road", "prop", "tree", "stockpile", "spawn", "beast", "guard", "route", "item", "bonfire", "area", "link"}

// className returns a class as the game spells it.
func className(class string) string { return strings.ToLower(strings.TrimSpace(class)) }

func isArea(class string) bool { return class == "obstacle" || class == "water" || class == "area" }

// counts reports whether an object puts anything in the level.
func (o *object) counts() bool {
	return slices.Contains(classes, o.Class) || o.Class == "" && o.tile != nil &&
		slices.ContainsFunc(o.tile.collisionShapes(o.tileSize), func(s shape) bool { return isArea(s.class) })
}

// areaClass returns whether one of the object's shapes is an obstacle, water or an area, or "".
func (o *object) areaClass(s shape) string {
	if isArea(s.class) {
		return s.class
	}
	return o.Class
}

func (l *loader) placeObjects() error {
	l.camps = camps{"stockpile": {}, "spawn": {}}
	l.routes = routes{byName: map[string]*object{}, byID: map[string]*object{}}
	for _, o := range slices.Backward(l.objects) { // so that the first of a name wins
		if o.Class == "route" {
			l.routes.byName[strings.ToLower(o.name())] = o
		}
		if o.Class == "route" || o.Polygon != nil || o.Polyline != nil {
			l.routes.byID[strconv.Itoa(o.ID)] = o
		}
	}
	for _, o := range l.objects {
		if !o.counts() {
			continue
		}
		if err := l.place(o); err != nil {
			return l.errorOf(o, err)
		}
	}
	l.sortCamps()
	return nil
}

func (l *loader) place(o *object) error {
	corners := o.corners()
	if err := checkPoints(corners...); err != nil {
		return err
	}
	if o.tile != nil || o.Template != "" { // only these can make much of little text
		if err := l.budget.spendCorners(len(corners)); err != nil {
			return err
		}
	}
	switch {
	case o.Class == "road":
		l.level.Roads = append(l.level.Roads, Road{corners})
	case o.Class == "link":
		return l.placeLink(o, corners)
	case o.Class != "" && !isArea(o.Class):
		return l.placeAt(o, o.centre())
	case len(corners) < 2 && o.Class == "area":
		l.warnOf(o, "it has no size, so it covers nothing; draw it as a rectangle, an ellipse or a polygon")
	case len(corners) < 2:
		l.warnOf(o, "it has no size, so it blocks nothing; draw it as a rectangle, an ellipse or a polygon")
	default:
		for _, s := range o.shapes() {
			g, err := o.groundOf(s)
			if err != nil {
				return err
			}
			l.addArea(g, Area{Look: g.look}, s.mapped(o.toMetres), o.rank)
		}
	}
	return nil
}

// placeAt adds a thing that stands at a point.
func (l *loader) placeAt(o *object, at nav.Vec) (err error) {
	level, marker := &l.level, Marker{Name: o.name(), At: at}
	switch o.Class {
	case "prop":
		level.Props = append(level.Props, marker)
	case "item":
		level.Items = append(level.Items, marker)
	case "bonfire":
		level.Bonfires = append(level.Bonfires, marker)
	case "stockpile":
		level.Stockpiles = append(level.Stockpiles, at)
		err = l.noteCamp(o, at)
	case "spawn":
		level.Spawns = append(level.Spawns, at)
		err = l.noteCamp(o, at)
	case "tree":
		tree := Tree{Look: strings.ToLower(o.name()), At: at}
		tree.Wood, err = o.Properties.wholeNumber("wood", DefaultWood)
		level.Trees = append(level.Trees, tree)
	case "beast":
		level.Beasts, err = l.appendActor(level.Beasts, o, at)
	case "guard":
		level.Guards, err = l.appendActor(level.Guards, o, at)
	}
	return err
}

// addArea adds the ground that a shape covers, in metres. A line is a thin wall.
func (l *loader) addArea(g ground, area Area, s shape, rank int) {
	areas := map[string]*[]Area{"obstacle": &l.level.Obstacles, "water": &l.level.Water}[g.class]
	switch {
	case g.class == "area":
		l.addPatch(g, area, s, rank)
	case areas == nil:
	case s.isLine:
		for i := range s.points[1:] {
			area.Outline = s.points[i : i+2 : i+2]
			*areas = append(*areas, area)
		}
	default:
		area.Outline = s.points
		*areas = append(*areas, area)
	}
}

func (l *loader) appendActor(actors []Actor, o *object, at nav.Vec) ([]Actor, error) {
	brain, err := o.Properties.text("brain")
	if err != nil {
		return nil, err
	}
	named, err := o.Properties.single("route")
	if err != nil {
		return nil, err
	}
	route, err := l.routes.find(named.text(), named.Type)
	return append(actors, Actor{Name: o.name(), At: at, Brain: brain, Route: route}), cmp.Or(err, l.budget.spendCorners(len(route)))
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
