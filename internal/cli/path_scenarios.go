package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"github.com/gatherer/gatherer/internal/formats/movingai"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/nav"
)

// scenarioReport has a nil length where there is no path.
type scenarioReport struct {
	Lengths []*float64 `json:"lengths"`
	BuildMS float64    `json:"build_ms"`
	QueryUS float64    `json:"query_us"`

	IndexBytes int `json:"index_bytes,omitempty"`
}

func (c *pathCommand) runScenarios(streams Streams) error {
	grid, err := c.readGrid()
	if errors.Is(err, fs.ErrNotExist) && filepath.Ext(c.Map) == "" {
		return fmt.Errorf("%s: scenarios need a Moving AI map; name their .map file", c.Map)
	}
	if err != nil {
		return err
	}
	data, err := textfile.Read(c.Scenarios)
	if err != nil {
		return err
	}
	scenarios, err := grid.ParseScenarios(c.Scenarios, data)
	if err != nil {
		return err
	}
	start := time.Now()
	mesh, err := nav.Build(nav.Rect{Max: grid.Size()}, movingai.Obstacles[nav.Polygon](grid), 0)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Map, err)
	}
	index, err := c.index(mesh, c.Map, streams)
	if err != nil {
		return err
	}
	query := nav.NewQuery(mesh) // which may survey the mesh, so it counts as building
	query.SetIndex(index)
	result := scenarioReport{Lengths: make([]*float64, len(scenarios)), BuildMS: float64(time.Since(start).Microseconds()) / 1e3}
	if index != nil {
		result.IndexBytes = index.Size()
	}

	bar := newProgress(streams, len(scenarios), "scenarios")
	var path []nav.Vec
	var spent time.Duration
	for i, s := range scenarios {
		var ok bool
		start = time.Now()
		path, ok = query.Path(path[:0], s.From, s.To)
		spent += time.Since(start)
		if ok {
			result.Lengths[i] = new(nav.PathLength(path))
		}
		bar.step()
	}
	bar.finish()
	result.QueryUS = float64(spent/time.Duration(max(len(scenarios), 1))) / 1e3
	if c.JSON {
		return json.NewEncoder(streams.Out).Encode(result)
	}
	_, err = fmt.Fprint(streams.Out, result)
	return err
}

func (r scenarioReport) String() string {
	var text strings.Builder
	for _, length := range r.Lengths {
		if length == nil {
			text.WriteString("no path\n")
		} else {
			fmt.Fprintf(&text, "%.6f\n", *length)
		}
	}
	fmt.Fprintf(&text, "%d scenarios: %.1f ms to build, %.1f µs a query", len(r.Lengths), r.BuildMS, r.QueryUS)
	if r.IndexBytes > 0 {
		fmt.Fprintf(&text, ", with an index of %.1f MB", float64(r.IndexBytes)/megabyte)
	}
	return text.String() + "\n"
}
