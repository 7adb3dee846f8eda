// Package movingai reads the maps and scenarios of the Moving AI Lab's
// pathfinding benchmarks, https://movingai.com/benchmarks/formats.html.
package movingai

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// MaxSide is the most cells that a map may have along a side.
const MaxSide = 4096

// Map is a grid of open and blocked cells, each one unit square.
type Map struct {
	Width, Height int
	open          []bool
}

// Open reports whether a cell is on the map and can be walked on.
func (m *Map) Open(x, y int) bool {
	return x >= 0 && x < m.Width && y >= 0 && y < m.Height && m.open[y*m.Width+x]
}

// Point is a place on a map. It can be assigned to any vector type with these fields.
type Point = struct{ X, Y float64 }

// Size returns the corner of the map that lies opposite to 0,0.
func (m *Map) Size() Point { return Point{float64(m.Width), float64(m.Height)} }

// Obstacles returns boxes that cover the blocked cells. A run of blocked cells
// grows downwards for as long as the rows below repeat it.
func Obstacles[Polygon ~[]Vec, Vec ~Point](m *Map) []Polygon {
	var boxes []Polygon
	type run struct{ end, top int }
	above, here := make([]run, m.Width), make([]run, m.Width) // by the run's first column
	for y := 0; y <= m.Height; y++ {
		clear(here)
		for x := 0; x < m.Width && y < m.Height; x++ {
			start := x
			for x < m.Width && !m.Open(x, y) {
				x++
			}
			if x > start {
				here[start] = run{x, y}
			}
		}
		for x, r := range above {
			if r.end == here[x].end {
				here[x].top = r.top
			} else if r.end > 0 {
				left, top, right, bottom := float64(x), float64(r.top), float64(r.end), float64(y)
				boxes = append(boxes, Polygon{{left, top}, {right, top}, {right, bottom}, {left, bottom}})
			}
		}
		above, here = here, above
	}
	return boxes
}

// ParseMap reads a .map file. The name is for its errors.
func ParseMap(name string, data []byte) (*Map, error) {
	text, err := newText(name, data)
	if err != nil {
		return nil, err
	}
	m, err := parseHeader(text)
	if err != nil {
		return nil, err
	}
	for y := range m.Height {
		row, ok := text.next()
		if !ok {
			return nil, text.errorf("the map ends after %d rows; add the rest, or correct \"height %d\"", y, m.Height)
		}
		if n := utf8.RuneCountInString(row); n != m.Width {
			return nil, text.errorf("this row has %d cells; give it the %d that \"width\" says", n, m.Width)
		}
		for _, cell := range row {
			m.open = append(m.open, cell == '.' || cell == 'G' || cell == 'S')
		}
	}
	if _, more := text.next(); more {
		return nil, text.errorf("the map goes on after %d rows; remove the rest, or correct \"height\"", m.Height)
	}
	return m, nil
}

func parseHeader(text *text) (*Map, error) {
	const example = `a Moving AI map begins with the lines "type octile", "height N", "width N" and "map"`
	m := &Map{}
	for {
		line, ok := text.next()
		if !ok {
			return nil, text.errorf("the file ends before the map begins; %s", example)
		}
		words := strings.Fields(strings.ToLower(line))
		switch key := words[0]; {
		case key == "type":
		case key == "map" && m.Width > 0 && m.Height > 0:
			return m, nil
		case (key == "width" || key == "height") && len(words) == 2:
			n, err := strconv.Atoi(words[1])
			if err != nil || n < 1 || n > MaxSide {
				return nil, text.errorf("the %s is %s; use a whole number from 1 to the limit of %d", key, quote(words[1]), MaxSide)
			}
			if key == "width" {
				m.Width = n
			} else {
				m.Height = n
			}
		default:
			return nil, text.errorf("unexpected %s; %s", quote(line), example)
		}
	}
}

// quote shows a piece of the file in an error, cut to fit on a line.
func quote(s string) string { return fmt.Sprintf("%.30q", s) }
