package tiled

import (
	"bytes"
	"cmp"

	"github.com/gatherer/gatherer/internal/formats/problem"
)

// These let a file be refused before its parts are built, each of which takes far more memory than its text.
const (
	maxLayers = 10_000
	maxParts  = 1_500_000 // properties, tiles of tilesets, chunks and all else but cells

	pointsPerPart = 8
)

// census is how many parts a file has.
type census struct {
	objects, layers, points, parts int
	// The line that each begins on, in JSON. The XML decoder tells lines itself.
	objectLines, layerLines []int
}

func (c *census) check(path string) error {
	switch {
	case c.objects > maxObjects:
		return problem.At(path, 0, "the map has %d objects, past the limit of %d; remove some", c.objects, maxObjects)
	case c.layers > maxLayers:
		return problem.At(path, 0, "the map has %d layers, past the limit of %d; merge some", c.layers, maxLayers)
	case c.parts+c.points/pointsPerPart > maxParts:
		return problem.At(path, 0, "the file is past the limit of %d properties, tiles and other parts; remove some", maxParts)
	}
	return nil
}

func countXML(text []byte) *census {
	count := func(starts ...string) (sum int) {
		for _, start := range starts {
			sum += bytes.Count(text, []byte(start))
		}
		return sum
	}
	return &census{
		objects: count("<object ", "<object/", "<object>"),
		layers:  count("<layer", "<group", "<imagelayer"),
		parts:   count("<") - count("</", "<tile gid", "<tile/"),
	}
}

// countJSON counts the items of each array, by the key that holds the array.
func countJSON(text []byte) *census {
	c := &census{}
	var open []string // for each open array its key, and "" for each open object
	key, line, atItem := "", 1, false
	for i := 0; i < len(text) && len(open) < maxLayers; i++ {
		b := text[i]
		if b == '\n' {
			line++
		}
		if b <= ' ' {
			continue
		}
		if atItem && b != ']' {
			c.countItem(open, line)
		}
		atItem = false
		switch {
		case b == '"':
			const longestKey = len("polyline") // of those that matter
			end := endOfString(text, i)
			key, i = string(text[i+1:min(end, i+2+longestKey)]), end
		case b == '{':
			open = append(open, "")
		case b == '[':
			open, atItem = append(open, cmp.Or(key, "an array")), true
		case len(open) == 0:
		case b == '}' || b == ']':
			open, key = open[:len(open)-1], ""
		case b == ',':
			atItem = open[len(open)-1] != ""
		}
	}
	return c
}

func (c *census) countItem(open []string, line int) {
	switch array, inLayers := open[len(open)-1], len(open) > 1 && open[1] == "layers"; {
	case array == "data":
	case array == "polygon" || array == "polyline":
		c.points++
	case array == "objects" && inLayers:
		c.objects++
		c.objectLines = append(c.objectLines[:min(len(c.objectLines), maxObjects)], line)
	case array == "layers":
		c.layers++
		c.layerLines = append(c.layerLines[:min(len(c.layerLines), maxLayers)], line)
	default:
		c.parts++
	}
}

// endOfString returns where the quote that opens at start is closed.
func endOfString(text []byte, start int) int {
	end := start + 1
	for end < len(text) && text[end] != '"' {
		if text[end] == '\\' {
			end++
		}
		end++
	}
	return min(end, len(text))
}

// number gives layers and their objects their lines, in the order of the file.
func (c *census) number(layers []tiledLayer) {
	take := func(lines *[]int) (line int) {
		if len(*lines) > 0 {
			line, *lines = (*lines)[0], (*lines)[1:]
		}
		return line
	}
	for i := range layers {
		layers[i].line = take(&c.layerLines)
		for j := range layers[i].Objects {
			layers[i].Objects[j].line = take(&c.objectLines)
		}
		c.number(layers[i].Layers)
	}
}
