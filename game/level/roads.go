package level

import (
	"math"

	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/nav/tiled"
)

// placeRoads adds those that are drawn, and joins the middle of each painted cell to those before it in its row and its column.
func (l *loader) placeRoads() {
	type cell struct {
		layer string
		at    nav.Vec
	}
	cellAt := func(layer string, at nav.Vec) cell {
		const steps = 1024 // coarse enough to hide the rounding of a layer's offset
		return cell{layer, nav.Vec{X: math.Round(at.X * steps), Y: math.Round(at.Y * steps)}}
	}
	roads, middles := &l.level.Roads, map[cell]nav.Vec{}
	for _, o := range l.OfClass("road") {
		if o.Shape != tiled.Cell {
			*roads = append(*roads, Road{o.Outline})
			continue
		}
		box := o.Outline.Bounds()
		at := box.Min.Lerp(box.Max, 0.5)
		middles[cellAt(o.Layer, at)] = at
		before := len(*roads)
		for _, step := range []nav.Vec{{X: 1}, {Y: 1}} {
			if from, found := middles[cellAt(o.Layer, at.Sub(step))]; found {
				*roads = append(*roads, Road{[]nav.Vec{from, at}})
			}
		}
		if len(*roads) == before {
			*roads = append(*roads, Road{[]nav.Vec{at, at}})
		}
	}
}
