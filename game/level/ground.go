package level

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/nav"
)

// Patch is ground that is slower or quicker to cross than grass: what a map calls an area.
type Patch struct {
	Area
	Cost float64 `json:"cost"` // the time that a metre takes, where grass is 1
}

// Link is a way between two points that does not lead over the ground.
type Link struct {
	Look   string  `json:"look,omitempty"` // the object's name in lower case, such as "stones"
	From   nav.Vec `json:"from"`
	To     nav.Vec `json:"to"`
	Cost   float64 `json:"cost"` // in metres of grass
	OneWay bool    `json:"one_way,omitempty"`
	Width  float64 `json:"width,omitempty"` // of the widest unit that it lets through; 0 for any
}

// Measures in metres.
const (
	stripWidth  = 1.5 // of an area that is drawn as a line
	burrowWidth = 0.8 // a footman fits, and a tiger does not
	walkerSize  = 0.35
	leastLink   = 0.01
)

// usualCosts are what an area of each look costs unless its map says otherwise.
var usualCosts = map[string]float64{"mud": 3, "shallows": 2, "paving": 0.6}

// Terrain returns the level as package nav takes it.
func (l *Level) Terrain() nav.Terrain {
	t := nav.Terrain{Bounds: nav.Rect{Max: l.Size}}
	for _, area := range l.Obstacles {
		t.Obstacles = append(t.Obstacles, area.Outline)
	}
	for _, area := range l.Water {
		t.Pits = append(t.Pits, area.Outline)
	}
	for _, patch := range l.Patches {
		t.Areas = append(t.Areas, nav.Area{Outline: patch.Outline, Cost: patch.Cost, Kind: patch.Look})
	}
	for _, link := range l.Links {
		t.Links = append(t.Links, nav.Link{From: link.From, To: link.To, Cost: link.Cost, OneWay: link.OneWay, Width: link.Width, Kind: link.Look})
	}
	return t
}

// measure returns a property that is a cost or a width.
func (ps properties) measure(name string, fallback float64) (float64, error) {
	text, err := ps.text(name)
	if err != nil || text == "" {
		return fallback, err
	}
	number, err := ps.number(name, 0)
	if err != nil || number < nav.MinCost || number > nav.MaxCost {
		return 0, fmt.Errorf("%s is %q; make it a number above 0, from %v to %d", name, text, nav.MinCost, nav.MaxCost)
	}
	return number, nil
}

// groundOf returns what one shape of an object or a tile makes of the ground.
func (o *object) groundOf(s shape) (g ground, err error) {
	g = ground{class: o.areaClass(s), look: strings.ToLower(o.name())}
	if g.class != "area" {
		return g, nil
	}
	g.cost, err = o.Properties.measure("cost", usualCosts[g.look])
	if err != nil {
		return g, err
	}
	if g.cost == 0 {
		return g, fmt.Errorf("it has no cost; give it the property cost, such as %v for mud or %v for a road", usualCosts["mud"], usualCosts["paving"])
	}
	g.width, err = o.Properties.measure("width", stripWidth)
	return g, err
}

// addPatch adds an area. Rank is its place in the file, which settles which of two lies on top.
func (l *loader) addPatch(g ground, area Area, s shape, rank int) {
	outlines := []nav.Polygon{s.points}
	if s.isLine {
		outlines = strip(s.points, g.width/2)
	}
	for _, area.Outline = range outlines {
		l.patches = append(l.patches, rankedPatch{Patch{area, g.cost}, rank})
	}
}

type rankedPatch struct {
	Patch
	rank int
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

func (l *loader) stackPatches() {
	slices.SortStableFunc(l.patches, func(a, b rankedPatch) int { return a.rank - b.rank })
	for _, p := range l.patches {
		l.level.Patches = append(l.level.Patches, p.Patch)
	}
}

func (l *loader) placeLink(o *object, points []nav.Vec) (err error) {
	if o.Polyline == nil || len(points) < 2 || points[0].Dist(points[len(points)-1]) < leastLink {
		l.warnOf(o, "it does not lead from one point to another, so it is ignored; draw it as a polyline")
		return nil
	}
	if len(l.level.Links) >= MaxLinks {
		return fmt.Errorf("the map is past the limit of %d links; remove some", MaxLinks)
	}
	link := Link{Look: strings.ToLower(o.name()), From: points[0], To: points[len(points)-1]}
	if strings.Contains(link.Look, "burrow") {
		link.Width = burrowWidth
	}
	var errs [3]error
	link.Cost, errs[0] = o.Properties.measure("cost", min(nav.PathLength(points), nav.MaxCost))
	link.Width, errs[1] = o.Properties.measure("width", link.Width)
	link.OneWay, errs[2] = o.Properties.flag("one-way", false)
	l.level.Links, l.links = append(l.level.Links, link), append(l.links, o)
	return cmp.Or(errs[:]...)
}

// reviewLinks warns of each link that no footman can get to the end of.
func (l *loader) reviewLinks() {
	if len(l.links) == 0 {
		return
	}
	terrain := l.level.Terrain()
	terrain.Areas = nil
	mesh, err := terrain.Build(walkerSize)
	for i := 0; i < len(l.links) && err == nil; i++ { // whoever plays the map hears of an error
		if _, _, open := mesh.LinkEnds(i); open {
			continue
		}
		if width := l.level.Links[i].Width; width > 0 && width < 2*walkerSize {
			l.warnOf(l.links[i], "it is too narrow for anybody; make its width at least %v", 2*walkerSize)
		} else {
			l.warnOf(l.links[i], "an end of it is in an obstacle, in water or off the map, so nobody can use it; move that end to open ground")
		}
	}
}
