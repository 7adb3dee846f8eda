// Package direction tells which way letters run, and keeps a name from turning the line that it is put in.
package direction

import (
	"strings"
	"unicode"
)

// The unseen marks round words that have a direction of their own, and no say in their line's.
const (
	BeginIsolate = '\u2068'
	EndIsolate   = '\u2069'
)

// rightToLeftBlocks are the parts of Unicode that are kept for such scripts.
var rightToLeftBlocks = &unicode.RangeTable{
	R16: []unicode.Range16{{Lo: 0x590, Hi: 0x8ff, Stride: 1}, {Lo: 0xfb1d, Hi: 0xfdff, Stride: 1}, {Lo: 0xfe70, Hi: 0xfefc, Stride: 1}},
	R32: []unicode.Range32{{Lo: 0x10800, Hi: 0x10fff, Stride: 1}, {Lo: 0x1e800, Hi: 0x1efff, Stride: 1}},
}

// RightToLeft reports whether a rune is a letter of a script such as Arabic or Hebrew.
func RightToLeft(r rune) bool { return unicode.Is(rightToLeftBlocks, r) && unicode.IsLetter(r) }

func leftToRight(r rune) bool { return unicode.IsLetter(r) && !RightToLeft(r) }

// Mixed reports whether a text has letters of both directions.
func Mixed(text string) bool {
	return strings.ContainsFunc(text, RightToLeft) && strings.ContainsFunc(text, leftToRight)
}

// Isolate returns a name between the marks.
func Isolate(name string) string { return string(BeginIsolate) + name + string(EndIsolate) }
