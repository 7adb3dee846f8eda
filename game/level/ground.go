package level

import (
	"strings"

	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/nav/tiled"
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
	burrowWidth = 0.8 // a footman fits, and a tiger does not
	walkerSize  = 0.35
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

func areaOf(p tiled.Patch) Area { return Area{Look: p.Name, Outline: p.Outline, Painted: p.Painted} }

func (l *loader) placeGround() {
	level := &l.level
	for _, patch := range l.Obstacles {
		level.Obstacles = append(level.Obstacles, areaOf(patch))
	}
	for _, patch := range l.Water {
		level.Water = append(level.Water, areaOf(patch))
	}
	for _, patch := range l.Areas {
		level.Patches = append(level.Patches, Patch{areaOf(patch), patch.Cost})
	}
	for _, link := range l.Links {
		if link.Width == 0 && strings.Contains(link.Kind, "burrow") {
			link.Width = burrowWidth
		}
		level.Links = append(level.Links, Link{Look: link.Kind, From: link.From, To: link.To, Cost: link.Cost, OneWay: link.OneWay, Width: link.Width})
	}
}

// reviewLinks warns of each link that no footman can get to the end of.
func (l *loader) reviewLinks() {
	if len(l.Links) == 0 {
		return
	}
	terrain := l.level.Terrain()
	terrain.Areas = nil
	mesh, err := terrain.Build(walkerSize)
	for i := 0; i < len(l.Links) && err == nil; i++ { // whoever plays the map hears of an error
		if _, _, open := mesh.LinkEnds(i); open {
			continue
		}
		if width := l.level.Links[i].Width; width > 0 && width < 2*walkerSize {
			l.warnOf(l.Links[i].Object, "it is too narrow for anybody; make its width at least %v", 2*walkerSize)
		} else {
			l.warnOf(l.Links[i].Object, "an end of it is in an obstacle, in water or off the map, so nobody can use it; move that end to open ground")
		}
	}
}
