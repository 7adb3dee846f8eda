package main

import (
	"fmt"
	"strings"

	"github.com/gatherer/gatherer/nav"
)

const (
	width            = 840 // pixels
	grass, stone     = "#8fbc6b", "#73777d"
	blue, red, gold  = "#1d55c4", "#c9302c", "#ffd23f"
	white, ink, pale = "#fff", "#1e2a17", "#bfdd9f"
)

// album holds pictures by the names of their files.
type album map[string]*picture

// picture is an SVG of a part of the scene. Bodies and labels lie over all the rest.
type picture struct {
	view        nav.Rect
	scale       float64 // pixels to a metre
	under, over strings.Builder
}

// add begins a picture with the terrain that a mesh was made from.
func (a album) add(name string, mesh *nav.Mesh, view nav.Rect) *picture {
	p := &picture{view: view, scale: width / (view.Max.X - view.Min.X)}
	a["crowd-"+name+".svg"] = p
	land := mesh.Terrain()
	for _, area := range land.Areas {
		p.shape(area.Outline, map[string]string{"mud": "#a98154", "road": "#e6d7a8"}[area.Kind], "none")
	}
	for _, obstacle := range land.Obstacles {
		p.shape(obstacle, stone, ink)
	}
	for _, link := range land.Links {
		p.line([]nav.Vec{link.From, link.To}, gold, 12)
	}
	return p
}

func (p *picture) pixel(v nav.Vec) nav.Vec { return v.Sub(p.view.Min).Scale(p.scale) }

// points spells out some points. To thin them, it leaves out those within six pixels of the last, but for the end.
func (p *picture) points(points []nav.Vec, thin bool) string {
	var kept []string
	var last nav.Vec
	for i, v := range points {
		if v = p.pixel(v); !thin || i == 0 || i == len(points)-1 || v.Dist(last) > 6 {
			kept, last = append(kept, fmt.Sprintf("%.2f,%.2f", v.X, v.Y)), v
		}
	}
	return strings.Join(kept, " ")
}

func (p *picture) shape(outline nav.Polygon, fill, stroke string) *picture {
	fmt.Fprintf(&p.under, "<polygon points=%q fill=%q stroke=%q/>\n", p.points(outline, false), fill, stroke)
	return p
}

func (p *picture) polygons(mesh *nav.Mesh) *picture {
	p.under.WriteString("<g fill-opacity=\".35\" stroke-opacity=\".7\">\n")
	for polygon := range mesh.Polygons() {
		p.shape(polygon, white, "#3f6b2a")
	}
	p.under.WriteString("</g>\n")
	return p
}

func (p *picture) line(points []nav.Vec, colour string, pixels float64) *picture {
	fmt.Fprintf(&p.under, "<polyline points=%q fill=\"none\" stroke=%q stroke-width=\"%g\"/>\n", p.points(points, len(points) > 60), colour, pixels)
	return p
}

func (p *picture) disc(centre nav.Vec, radius float64, colour string) *picture {
	c := p.pixel(centre)
	fmt.Fprintf(&p.over, "<circle cx=\"%.2f\" cy=\"%.2f\" r=\"%.2f\" fill=%q stroke=%q stroke-width=\"1.5\"/>\n", c.X, c.Y, radius*p.scale, colour, white)
	return p
}

func (p *picture) route(path []nav.Vec, colour string) *picture {
	if len(path) == 0 {
		return p
	}
	return p.line(path, colour, 3).disc(path[0], 0.35, colour).disc(path[len(path)-1], 0.2, colour)
}

func (p *picture) walker(agent *nav.Agent, trail []nav.Vec, colour string) *picture {
	return p.line(trail, colour, 2).disc(agent.Position(), agent.Radius(), colour)
}

func (p *picture) label(x, y float64, text string) *picture {
	c := p.pixel(at(x, y))
	fmt.Fprintf(&p.over, "<text x=\"%.2f\" y=\"%.2f\" fill=%q stroke=%q stroke-width=\"3\" paint-order=\"stroke\">%s</text>\n", c.X, c.Y, ink, pale, text)
	return p
}

func (p *picture) svg() []byte {
	const page = `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%.0[2]f" viewBox="0 0 %[1]d %.0[2]f" ` +
		`font-family="sans-serif" font-size="15" text-anchor="middle" stroke-linejoin="round">
<rect width="100%%" height="100%%" fill=%[3]q/>
%[4]s%[5]s</svg>
`
	return fmt.Appendf(nil, page, width, p.pixel(p.view.Max).Y, grass, p.under.String(), p.over.String())
}
