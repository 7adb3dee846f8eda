package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/formats/movingai"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/nav"
)

type pathCommand struct {
	Map       string  `arg:"" help:"A built-in map (${maps}), a Tiled file, or a Moving AI .map file."`
	From      *point  `placeholder:"X,Y" help:"Where the path starts, in metres."`
	To        *point  `placeholder:"X,Y" help:"Where it ends."`
	Radius    float64 `placeholder:"R" help:"How far it keeps from obstacles and the map's edge; 0 unless given. A footman needs 0.35."`
	Scenarios string  `placeholder:"FILE" help:"Run every search of a Moving AI .scen file instead."`
	JSON      bool    `help:"Report as JSON."`
	indexFlags
}

// point is a place as it is typed: X,Y.
type point nav.Vec

// Decode takes the next word whatever it begins with, so that -3,4 is a point and not a flag.
func (p *point) Decode(ctx *kong.DecodeContext) error {
	var text string
	if token := ctx.Scan.Pop(); !token.IsEOL() {
		text = fmt.Sprint(token.Value)
	}
	first, second, _ := strings.Cut(strings.Trim(text, "()[] "), ",")
	x, errX := strconv.ParseFloat(strings.TrimSpace(first), 64)
	y, errY := strconv.ParseFloat(strings.TrimSpace(second), 64)
	if errX != nil || errY != nil || math.IsNaN(x+y) || math.IsInf(x+y, 0) {
		return fmt.Errorf("%q is not a point; write two numbers, such as 3.5,8", text)
	}
	*p = point{x, y}
	return nil
}

func (p *point) String() string { return fmt.Sprintf("%g,%g", p.X, p.Y) }

func (c *pathCommand) Validate() error {
	switch {
	case !(c.Radius >= 0 && c.Radius <= movingai.MaxSide):
		return fmt.Errorf("--radius cannot be %g; ask for 0 to %d", c.Radius, movingai.MaxSide)
	case c.Scenarios == "" && (c.From == nil || c.To == nil):
		return errors.New("give --from and --to, or --scenarios")
	case c.Scenarios != "" && (c.From != nil || c.To != nil || c.Radius != 0):
		return errors.New("a scenario has its own ends, and radius 0; leave out --from, --to and --radius")
	}
	return c.checkIndex()
}

func (c *pathCommand) Run(streams Streams) error {
	if c.Scenarios != "" {
		return c.runScenarios(streams)
	}
	terrain, err := c.terrain(streams)
	if err != nil {
		return err
	}
	mesh, err := terrain.Build(c.Radius)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Map, err)
	}
	index, err := c.index(mesh, c.Map, streams)
	if err != nil {
		return err
	}
	query := nav.NewQuery(mesh)
	query.SetIndex(index)
	path, ok := query.Path(nil, nav.Vec(*c.From), nav.Vec(*c.To))
	if !ok {
		return fmt.Errorf("%s: no path: %s", c.Map, c.whyNoPath(mesh))
	}
	result := struct {
		Length float64      `json:"length"`
		Cost   float64      `json:"cost"`
		Points [][2]float64 `json:"points"`
		Links  []int        `json:"links,omitempty"` // the points from which the way goes on by a link
	}{Length: nav.PathLength(path), Cost: query.Cost()}
	for _, hop := range query.Hops() {
		result.Links = append(result.Links, hop.Point)
	}
	text := fmt.Sprintf("%.6f m, through:\n", result.Length)
	if len(terrain.Areas)+len(terrain.Links) > 0 {
		text = fmt.Sprintf("%.6f m, which take as long as %.6f m of open ground, through:\n", result.Length, result.Cost)
	}
	for i, p := range path {
		result.Points = append(result.Points, [2]float64{p.X, p.Y})
		text += fmt.Sprintf("%.3f,%.3f\n", p.X, p.Y)
		if slices.Contains(result.Links, i) {
			text += "  by a link to\n"
		}
	}
	if c.JSON {
		return json.NewEncoder(streams.Out).Encode(result)
	}
	_, err = fmt.Fprint(streams.Out, text)
	return err
}

func (c *pathCommand) terrain(streams Streams) (nav.Terrain, error) {
	if strings.EqualFold(filepath.Ext(c.Map), ".map") {
		grid, err := c.readGrid()
		if err != nil {
			return nav.Terrain{}, err
		}
		return nav.Terrain{Bounds: nav.Rect{Max: grid.Size()}, Obstacles: movingai.Obstacles[nav.Polygon](grid)}, nil
	}
	place, warnings, err := session.LoadMap(c.Map, game.SquadSize)
	if err != nil {
		return nav.Terrain{}, err
	}
	warn(streams, warnings)
	return place.Terrain(), nil
}

func (c *pathCommand) readGrid() (*movingai.Map, error) {
	data, err := textfile.Read(c.Map)
	if err != nil {
		return nil, err
	}
	return movingai.ParseMap(c.Map, data)
}

func (c *pathCommand) whyNoPath(mesh *nav.Mesh) string {
	for _, end := range []*point{c.From, c.To} {
		nearest, ok := mesh.Nearest(nav.Vec(*end))
		switch size := mesh.Bounds().Max; {
		case !mesh.Bounds().Contains(nav.Vec(*end)):
			return fmt.Sprintf("%v is outside the map; pick a point from 0,0 to %g,%g", end, size.X, size.Y)
		case !ok:
			return fmt.Sprintf("there is no room anywhere for a radius of %g", c.Radius)
		case !mesh.Contains(nav.Vec(*end)):
			return fmt.Sprintf("%v is in an obstacle, or within the radius of one or of the edge; the nearest free point is %.3f,%.3f", end, nearest.X, nearest.Y)
		}
	}
	if mesh.Reachable(nav.Vec(*c.To), nav.Vec(*c.From)) {
		return fmt.Sprintf("a way leads from %v to %v, but a link on it goes one way only", c.To, c.From)
	}
	nearest, _ := mesh.NearestReachable(nav.Vec(*c.From), nav.Vec(*c.To))
	return fmt.Sprintf("%v is cut off from %v; the nearest point that can be reached is %.3f,%.3f", c.To, c.From, nearest.X, nearest.Y)
}
