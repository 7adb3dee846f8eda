package game

import (
	"errors"
	"fmt"

	"github.com/gatherer/gatherer/nav"
)

// The limits of the player's fences.
const (
	MaxFences     = 200
	ShortestFence = 0.5 // metres

	fenceThickness = 0.2
)

// Fence is a straight obstacle that the player has put up.
type Fence struct {
	From nav.Vec `json:"from"`
	To   nav.Vec `json:"to"`
}

// Outline returns the ground that the fence covers.
func (f Fence) Outline() nav.Polygon {
	side := f.To.Sub(f.From).Unit().Perp().Scale(fenceThickness / 2)
	return nav.Polygon{f.From.Add(side), f.To.Add(side), f.To.Sub(side), f.From.Sub(side)}
}

// PlaceFence is the [Command] to put up a fence. Units in its way step aside.
type PlaceFence Fence

func (c PlaceFence) apply(w *World) error {
	switch {
	case !w.nearMap(c.From) || !w.nearMap(c.To):
		return errOffMap
	case c.From.Dist(c.To) < ShortestFence:
		return errors.New("the fence is too short; drag it farther")
	case len(w.fences) >= MaxFences:
		return fmt.Errorf("%d fences is the limit; take one down first", MaxFences)
	}
	before := w.mesh
	err := w.putUp(Fence(c))
	if err == nil && w.mesh.SameRegions(before) {
		w.sources.locateNear(&w.ground, Fence(c))
	} else {
		w.sources.locateAll(&w.ground)
	}
	fencesChanged(w)
	return err
}

// RemoveFence is the [Command] to take down a fence, by its place in [World.Fences].
type RemoveFence struct {
	Index int `json:"index"`
}

func (c RemoveFence) apply(w *World) error {
	if c.Index < 0 || c.Index >= len(w.fences) {
		return errors.New("there is no such fence")
	}
	w.takeDown(c.Index)
	w.sources.locateAll(&w.ground)
	fencesChanged(w)
	return nil
}

// fencesChanged comes after the sources have been located.
func fencesChanged(w *World) {
	w.stockpiles.locate(&w.ground)
	w.emit(Event{Kind: FencesChanged})
}
