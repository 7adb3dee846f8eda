package typeset

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"

	"github.com/gatherer/gatherer/internal/formats/direction"
)

// The unseen marks that set a direction.
const leftToRightMark, rightToLeftMark = "\u200e", "\u200f"

// RightToLeft reports whether a paragraph starts at the right: if a mark at its start or its first letter says so.
// An isolated name has no say. Arabic may open with a Latin word, so it is also enough that its last letter and most of the others do.
func RightToLeft(paragraph string) bool {
	if !strings.ContainsFunc(paragraph, func(r rune) bool { return r >= 0x590 }) || strings.HasPrefix(paragraph, leftToRightMark) {
		return false
	}
	if strings.HasPrefix(paragraph, rightToLeftMark) {
		return true
	}
	lead, last := 0, false // of the letters that run right to left
	first, isolated := true, false
	for _, r := range paragraph {
		if r == direction.BeginIsolate || r == direction.EndIsolate {
			isolated = r == direction.BeginIsolate
		}
		if isolated || !unicode.IsLetter(r) {
			continue
		}
		last = direction.RightToLeft(r)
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

// LeftToRight returns a line of the program's own words so that it starts at the left, whatever names it holds.
func LeftToRight(line string) string { return directed(line, false) }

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
	base := bidi.LeftToRight
	if RightToLeft(text) {
		base = bidi.RightToLeft
	}
	levels := make([]int, len(runes))
	runs := new(bidi.Paragraph).Segment(runes, base)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		if base == bidi.LeftToRight && run.Level == 2 {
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
