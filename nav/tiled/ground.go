package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/nav"
)

// Measures in tiles.
const (
	stripWidth = 1.5 // of an area that is drawn as a line
	leastLink  = 0.01
)

// groundClasses are those that this package gives a meaning, besides link.
var groundClasses = []string{"obstacle", "water", "area"}

var groundProperties = map[string][]string{"area": {"cost", "width"}, "link": {"cost", "one-way", "width"}}

func isArea(class string) bool { return slices.Contains(groundClasses, class) }

// ground is one kind of obstacle, water or area.
type ground struct {
	class, look string
	cost, width float64 // of the class area
}

// measure returns a property that is a cost or a width.
func (ps Properties) measure(name string, fallback float64) (float64, error) {
	text, err := ps.Text(name)
	if err != nil || text == "" {
		return fallback, err
	}
	number, err := ps.Float(name, 0)
	if err != nil || number < nav.MinCost || number > nav.MaxCost {
		return 0, fmt.Errorf("%s is %q; make it a number above 0, from %v to %d", name, text, nav.MinCost, nav.MaxCost)
	}
	return number, nil
}

// groundOf returns what one shape of an object or a tile makes of the ground.
func (l *loader) groundOf(o *object, s shape) (g ground, err error) {
	g = ground{class: o.class, look: strings.ToLower(o.name())}
	if isArea(s.class) {
		g.class = s.class
	}
	if g.class != "area" {
		return g, nil
	}
	given := slices.Concat(s.own, o.Properties, l.defaults(g.class, "object"))
	g.cost, err = given.measure("cost", l.reader.Costs[g.look])
	if err != nil {
		return g, err
	}
	if g.cost == 0 {
		return g, errors.New("it has no cost; give it the property cost, such as 3 for mud or 0.6 for a road")
	}
	g.width, err = given.measure("width", stripWidth)
	return g, err
}

// addGround adds what a shape covers. A line is a thin wall, or as an area a strip.
// Rank is its place in the file, which settles which of two areas lies on top.
func (l *loader) addGround(g ground, s shape, rank int, painted bool) {
	var outlines []nav.Polygon
	switch {
	case !s.isLine:
		outlines = []nav.Polygon{s.points}
	case g.class == "area":
		outlines = strip(s.points, g.width*l.TileSize.X/2)
	default:
		for i := range s.points[1:] {
			outlines = append(outlines, s.points[i:i+2:i+2])
		}
	}
	for _, outline := range outlines {
		patch := Patch{Name: g.look, Outline: outline, Cost: g.cost, Painted: painted, rank: rank}
		switch g.class {
		case "obstacle":
			l.Obstacles = append(l.Obstacles, patch)
		case "water":
			l.Water = append(l.Water, patch)
		case "area":
			l.Areas = append(l.Areas, patch)
		}
	}
}

// strip returns shapes that cover what is near a line: a box along each piece, and a disc at each bend.
func strip(line []nav.Vec, radius float64) (outlines []nav.Polygon) {
	const sides = 12
	line = slices.Compact(slices.Clone(line))
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		aside := b.Sub(a).Unit().Perp().Scale(radius)
		outlines = append(outlines, nav.Polygon{a.Sub(aside), b.Sub(aside), b.Add(aside), a.Add(aside)})
		if i > 1 {
			var disc nav.Polygon
			for side := range sides {
				disc = append(disc, a.Add(aside.Rotate(float64(side*360/sides))))
			}
			outlines = append(outlines, disc)
		}
	}
	return outlines
}

func (l *loader) addLink(o *object, drawn *Object) error {
	points, tile := drawn.Outline, l.TileSize.X
	if o.Polyline == nil || len(points) < 2 || points[0].Dist(points[len(points)-1]) < leastLink*tile {
		l.warnOf(o, "it does not lead from one point to another, so it is ignored; draw it as a polyline")
		return nil
	}
	if len(l.Links) >= maxLinks {
		return fmt.Errorf("the map is past the limit of %d links; remove some", maxLinks)
	}
	cost, badCost := o.Properties.measure("cost", nav.PathLength(points)/tile)
	width, badWidth := o.Properties.measure("width", 0)
	oneWay, badWay := o.Properties.Bool("one-way", false)
	link := nav.Link{
		Kind: strings.ToLower(drawn.Name), From: points[0], To: points[len(points)-1],
		Cost: min(cost*tile, nav.MaxCost), Width: width * tile, OneWay: oneWay,
	}
	l.Links = append(l.Links, Link{link, drawn})
	return cmp.Or(badCost, badWidth, badWay)
}
