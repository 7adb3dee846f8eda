package typeset

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"
)

// The unseen marks that set a direction.
const leftToRightMark, rightToLeftMark = "\u200e", "\u200f"

// rightToLeftBlocks are the parts of Unicode that are kept for such scripts.
var rightToLeftBlocks = &unicode.RangeTable{
	R16: []unicode.Range16{{Lo: 0x590, Hi: 0x8ff, Stride: 1}, {Lo: 0xfb1d, Hi: 0xfdff, Stride: 1}, {Lo: 0xfe70, Hi: 0xfefc, Stride: 1}},
	R32: []unicode.Range32{{Lo: 0x10800, Hi: 0x10fff, Stride: 1}, {Lo: 0x1e800, Hi: 0x1efff, Stride: 1}},
}

// RightToLeft reports whether a paragraph starts at the right: if a mark at its start or its first letter says so.
// Arabic may open with a Latin name, so it is also enough that its last letter and most of the others do.
func RightToLeft(paragraph string) bool {
	if !strings.ContainsFunc(paragraph, func(r rune) bool { return r >= 0x590 }) || strings.HasPrefix(paragraph, leftToRightMark) {
		return false
	}
	if strings.HasPrefix(paragraph, rightToLeftMark) {
		return true
	}
	lead, last := 0, false // of the letters that run right to left
	first := true
	for _, r := range paragraph {
		if !unicode.IsLetter(r) {
			continue
		}
		last = unicode.Is(rightToLeftBlocks, r)
		switch {
		case last && first:
			return true
		case last:
			lead++
		default:
			lead--
		}
		first = false
	}
	return last && lead > 0
}

// directed returns a part of a paragraph, with a mark before it if by itself it would run the other way.
func directed(part string, rightToLeft bool) string {
	switch {
	case RightToLeft(part) == rightToLeft:
		return part
	case rightToLeft:
		return rightToLeftMark + part
	}
	return leftToRightMark + part
}

func (c Cluster) rightToLeft() bool { return c.level%2 == 1 }

// levels returns the level of each rune of a line.
func levels(text string) []int {
	runes := []rune(text)
	for i, r := range runes {
		if unicode.IsControl(r) || r == '\u2029' { // package bidi stops at the end of a paragraph
			runes[i] = ' '
		}
	}
	direction := bidi.LeftToRight
	if RightToLeft(text) {
		direction = bidi.RightToLeft
	}
	levels := make([]int, len(runes))
	runs := new(bidi.Paragraph).Segment(runes, direction)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		if direction == bidi.LeftToRight && run.Level == 2 {
			// Package bidi joins a number that ends an Arabic phrase to the Latin after it, which is of level 0.
			run.End = run.Start + numberLength(runes[run.Start:run.End])
		}
		for j := run.Start; j < run.End; j++ {
			levels[j] = int(run.Level)
		}
	}
	return levels
}

// numberLength returns how many runes the number at the start of a text has.
func numberLength(text []rune) (length int) {
	for i, r := range text {
		if unicode.IsSpace(r) || unicode.IsLetter(r) {
			break
		}
		if unicode.In(r, unicode.Number, unicode.Sc) || r == '%' {
			length = i + 1
		}
	}
	return length
}

// reorder puts pieces from left to right. From the deepest level up, it reverses each stretch that is at least so deep.
func reorder(pieces []Piece) {
	deepest := 0
	for _, p := range pieces {
		deepest = max(deepest, p.clusters[0].level)
	}
	for level := deepest; level > 0; level-- {
		start := 0
		for i := range len(pieces) + 1 {
			if i == len(pieces) || pieces[i].clusters[0].level < level {
				slices.Reverse(pieces[start:i])
				start = i + 1
			}
		}
	}
}
