package movingai

import (
	"strconv"
	"strings"
)

// Scenario is one search, between the centres of two cells.
type Scenario struct {
	From, To   Point
	GridLength float64 // the published length on an eight-way grid
}

// ParseScenarios reads a .scen file made for the map. The name is for its errors.
func (m *Map) ParseScenarios(name string, data []byte) ([]Scenario, error) {
	text, err := newText(name, data)
	if err != nil {
		return nil, err
	}
	line, ok := text.next()
	if !ok {
		return nil, text.errorf(`the file is empty; a scenario file begins with "version 1"`)
	}
	if words := strings.Fields(line); strings.EqualFold(words[0], "version") {
		if len(words) != 2 || words[1] != "1" && words[1] != "1.0" {
			return nil, text.errorf(`unknown %s; only "version 1" can be read`, quote(line))
		}
		line, ok = text.next()
	}
	var scenarios []Scenario
	for ; ok; line, ok = text.next() {
		s, err := m.parseScenario(text, strings.Fields(line))
		if err != nil {
			return nil, err
		}
		scenarios = append(scenarios, s)
	}
	return scenarios, nil
}

// parseScenario counts columns from the right, as the map's name may hold spaces.
func (m *Map) parseScenario(text *text, words []string) (Scenario, error) {
	const columns = 9
	if len(words) < columns {
		return Scenario{}, text.errorf("this line has %d columns; a scenario has bucket, map, width, height, "+
			"start x, start y, goal x, goal y and length", len(words))
	}
	names := [...]string{"width", "height", "start x", "start y", "goal x", "goal y"}
	words = words[len(words)-len(names)-1:]
	var numbers [len(names)]int
	for i, name := range names {
		n, err := strconv.Atoi(words[i])
		if err != nil {
			return Scenario{}, text.errorf("the %s is %s; use a whole number", name, quote(words[i]))
		}
		numbers[i] = n
	}
	if numbers[0] != m.Width || numbers[1] != m.Height {
		return Scenario{}, text.errorf("this scenario is for a map of %d by %d cells, and the map has %d by %d; use the map that it was made for",
			numbers[0], numbers[1], m.Width, m.Height)
	}
	var ends [2]Point
	for i, name := range [...]string{"start", "goal"} {
		x, y := numbers[2+2*i], numbers[3+2*i]
		ends[i] = Point{float64(x) + 0.5, float64(y) + 0.5}
		if x < 0 || x >= m.Width || y < 0 || y >= m.Height {
			return Scenario{}, text.errorf("the %s %d,%d is outside the map; use a cell from 0,0 to %d,%d", name, x, y, m.Width-1, m.Height-1)
		}
	}
	last := words[len(names)]
	length, err := strconv.ParseFloat(strings.Replace(last, ",", ".", 1), 64)
	if err != nil {
		return Scenario{}, text.errorf("the length is %s; use a number", quote(last))
	}
	return Scenario{ends[0], ends[1], length}, nil
}
