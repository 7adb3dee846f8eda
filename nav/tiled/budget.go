package tiled

import "fmt"

// The limits of a map.
const (
	maxSide    = 4096 // tiles
	maxObjects = 200_000
	maxLinks   = 1000
)

// A few bytes of packed tiles can stand for millions of cells, so what is built from them has limits of its own.
const (
	maxCells   = 4 * maxSide * maxSide // in the tile layers that are read
	maxBrushes = 100_000               // different tiles in one layer, counting each way that one is flipped
	maxBoxes   = 3_000_000             // runs of cells, before they are merged
	maxCorners = 1_200_000             // of the outlines that tiles and templates make
)

// budget is what a map has built so far.
type budget struct{ cells, objects, boxes, corners int }

func (b *budget) spendCells(width, height int) error {
	if width < 0 || height < 0 || width > maxSide || height > maxSide {
		return fmt.Errorf("it is %d by %d tiles; make each side from 1 to the limit of %d", width, height, maxSide)
	}
	return spend(&b.cells, width*height, maxCells, "cells in its tile layers; merge some layers")
}

func (b *budget) spendObjects(count int) error {
	return spend(&b.objects, count, maxObjects, "objects, counting each painted tree, road and the like; remove some")
}

func (b *budget) spendBoxes(count int) error {
	return spend(&b.boxes, count, maxBoxes, "separate pieces of painted ground; paint larger, plainer areas")
}

func (b *budget) spendCorners(count int) error {
	return spend(&b.corners, count, maxCorners, "corners in the outlines of its tiles; paint larger, plainer areas, or give the tiles simpler collision shapes")
}

func spend(spent *int, count, limit int, of string) error {
	*spent += count
	if *spent > limit {
		return fmt.Errorf("the map is past the limit of %d %s", limit, of)
	}
	return nil
}
