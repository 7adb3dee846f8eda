package level

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav"
)

// The limits of a level.
const (
	MaxSide    = 4096 // metres
	MaxObjects = 200_000
	MaxLinks   = 1000
	MaxAmount  = 1_000_000_000 // of wood, or of seconds

	maxDistance = nav.MaxCoordinate // metres from the origin, for shapes that cross the edge
)

// Validate reports the first reason why the level cannot be played.
func (l *Level) Validate() error {
	if err := checkSize(l.Size); err != nil {
		return err
	}
	if len(l.Stockpiles) == 0 {
		return errors.New(`the map has no stockpile; add a point object with the class "stockpile"`)
	}
	if l.Arena && (len(l.Stockpiles) != 2 || len(l.Spawns) != 0 && len(l.Spawns) != 2) {
		return errCamps
	}
	if !(l.Regrow >= 0 && l.Regrow <= MaxAmount) {
		return fmt.Errorf("regrow is %v; make it a number from 0 to %d", l.Regrow, MaxAmount)
	}
	points := slices.Concat(l.Stockpiles, l.Spawns)
	for _, tree := range l.Trees {
		if tree.Wood < 0 || tree.Wood > MaxAmount {
			return fmt.Errorf("a tree has %d wood; make it a whole number from 0 to %d", tree.Wood, MaxAmount)
		}
		points = append(points, tree.At)
	}
	for _, area := range slices.Concat(l.Obstacles, l.Water) {
		points = append(points, area.Outline...)
	}
	if len(l.Links) > MaxLinks {
		return fmt.Errorf("the map has %d links, past the limit of %d; remove some", len(l.Links), MaxLinks)
	}
	for _, patch := range l.Patches {
		if !(patch.Cost >= nav.MinCost && patch.Cost <= nav.MaxCost) {
			return fmt.Errorf("an area has the cost %v; make it a number from %v to %d", patch.Cost, nav.MinCost, nav.MaxCost)
		}
		points = append(points, patch.Outline...)
	}
	for _, link := range l.Links {
		points = append(points, link.From, link.To)
	}
	for _, actor := range slices.Concat(l.Beasts, l.Guards) {
		points = append(append(points, actor.At), actor.Route...)
	}
	for _, marker := range slices.Concat(l.Items, l.Bonfires, l.Props) {
		points = append(points, marker.At)
	}
	for _, post := range l.Posts {
		points = append(points, post.At)
	}
	for _, road := range l.Roads {
		points = append(points, road.Points...)
	}
	return checkPoints(points...)
}

func checkSize(size nav.Vec) error {
	switch {
	case !(size.X >= 1 && size.Y >= 1):
		return errors.New("the map has no size; in Tiled, set one with Map > Resize Map")
	case size.X > MaxSide || size.Y > MaxSide:
		return fmt.Errorf("the map is %.0f by %.0f m, past the limit of %d m a side; make it smaller", size.X, size.Y, MaxSide)
	}
	return nil
}

func checkPoints(points ...nav.Vec) error {
	for _, p := range points {
		if !(math.Abs(p.X) <= maxDistance && math.Abs(p.Y) <= maxDistance) {
			return fmt.Errorf("the point %g,%g is not within %d m of the map; move it onto the map", p.X, p.Y, maxDistance)
		}
	}
	return nil
}
