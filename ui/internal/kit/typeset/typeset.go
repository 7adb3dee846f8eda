// Package typeset places the characters of any script on lines, with no screen.
//
// It finds clusters, directions and the places where a line may break. A word that the embedded font
// cannot write goes to a [Shaper], which is go-text on a desktop and the browser in a page.
// Lengths are shares of the font's size, and offsets are in bytes.
package typeset

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// longestWord is how many clusters are shaped together at most. Thai can go on for lines with no break.
const longestWord = 48

// Embedded is the font that needs no shaping.
type Embedded interface {
	Has(character rune) bool
	// Step returns how far the pen moves from one character to the next, or with 0 to the end.
	Step(from, to rune) float64
}

// Shaper measures words in the system's fonts.
type Shaper interface {
	// Advances returns the width of each rune. Runes that share a glyph may leave it all to the first.
	Advances(Word) []float64
}

// Word is text of one direction that is shaped and drawn as a whole.
type Word struct {
	Text              string
	RightToLeft, Bold bool
	Language          string // "ja" or "ko" if the text round it is, since they write Han their own way
}

// Cluster is what a reader takes for one character. Neither the caret nor a line break enters it.
type Cluster struct {
	Start, End  int
	Left, Width float64
	level       int  // of Unicode's bidirectional algorithm; an odd one runs right to left
	shaped      bool // or else it is in the embedded font
	opens       bool // a line may start with it, though no space comes before
}

// Piece is a word at its place in a line.
type Piece struct {
	Word
	Shaped      bool // or else it is in the embedded font
	Left, Width float64
	clusters    []Cluster
}

// Line is a text that is set with no breaks.
type Line struct {
	Clusters []Cluster // in the order of the text
	Pieces   []Piece   // from left to right
	Width    float64
}

// Setter sets text in one weight, and remembers what it has set lately.
type Setter struct {
	Embedded Embedded
	Shaper   Shaper
	Bold     bool

	lines     recent[string, *Line]
	advances  recent[Word, []float64]
	segmenter segmenter.Segmenter
}

// Line sets a text. The result is shared, and must not be changed.
func (s *Setter) Line(text string) *Line {
	return s.lines.get(text, len(text), func() *Line {
		line := &Line{Clusters: s.clusters(text)}
		line.Pieces = s.pieces(text, line.Clusters)
		reorder(line.Pieces)
		for i := range line.Pieces {
			line.Pieces[i].place(line.Width)
			line.Width += line.Pieces[i].Width
		}
		return line
	})
}

func (s *Setter) lacks(character rune) bool { return !s.Embedded.Has(character) }

func (s *Setter) clusters(text string) []Cluster {
	runes := []rune(text)
	offsets := make([]int, 0, len(runes)+1)
	for offset := range text {
		offsets = append(offsets, offset)
	}
	offsets = append(offsets, len(text))

	s.segmenter.Init(runes)
	opens := make([]bool, len(runes))
	for lines := s.segmenter.LineIterator(); lines.Next(); {
		opens[lines.Line().Offset] = true
	}
	levels := levels(text)
	clusters := make([]Cluster, 0, len(runes))
	afterShaped := false
	for graphemes := s.segmenter.GraphemeIterator(); graphemes.Next(); {
		g := graphemes.Grapheme()
		c := Cluster{Start: offsets[g.Offset], End: offsets[g.Offset+len(g.Text)], level: levels[g.Offset]}
		own := text[c.Start:c.End]
		// Only a shaper turns brackets round.
		c.shaped = strings.ContainsFunc(own, s.lacks) || c.rightToLeft() && own != " "
		// Latin breaks at spaces alone, which keeps paths and names with hyphens whole.
		c.opens = opens[g.Offset] && (c.shaped || afterShaped)
		afterShaped = c.shaped
		clusters = append(clusters, c)
	}
	return clusters
}

// pieces groups and measures clusters. Pieces are short, so that their pictures are used again and again.
func (s *Setter) pieces(text string, clusters []Cluster) (pieces []Piece) {
	language := languageOf(text)
	for len(clusters) > 0 {
		first, count := clusters[0], 1
		for count < len(clusters) && first.joins(clusters[count]) && (count < longestWord || !first.shaped) {
			count++
		}
		word := Word{text[first.Start:clusters[count-1].End], first.rightToLeft(), s.Bold, language}
		piece := Piece{Word: word, Shaped: first.shaped, clusters: clusters[:count]}
		piece.measure(s.advancesOf(piece))
		pieces = append(pieces, piece)
		clusters = clusters[count:]
	}
	return pieces
}

func (c Cluster) joins(next Cluster) bool {
	return !next.opens && next.level == c.level && next.shaped == c.shaped
}

func languageOf(text string) string {
	for _, r := range text {
		switch {
		case r <= unicode.MaxLatin1:
		case unicode.In(r, unicode.Hiragana, unicode.Katakana):
			return "ja"
		case unicode.Is(unicode.Hangul, r):
			return "ko"
		}
	}
	return ""
}

func (s *Setter) advancesOf(p Piece) []float64 {
	if p.Shaped {
		return s.advances.get(p.Word, len(p.Text), func() []float64 { return s.Shaper.Advances(p.Word) })
	}
	runes := []rune(p.Text + "\x00")
	advances := make([]float64, len(runes)-1)
	for i := range advances {
		advances[i] = s.Embedded.Step(runes[i], runes[i+1])
	}
	return advances
}

// measure gives each cluster the advances of its runes.
func (p *Piece) measure(advances []float64) {
	start := p.clusters[0].Start
	for i := range p.clusters {
		c := &p.clusters[i]
		count := utf8.RuneCountInString(p.Text[c.Start-start : c.End-start])
		for _, advance := range advances[:count] {
			c.Width += advance
		}
		advances = advances[count:]
		p.Width += c.Width
		if p.Shaped && c.Width == 0 && i > 0 { // a ligature, in whose middle the caret must be able to stand
			p.clusters[i-1].Width /= 2
			c.Width = p.clusters[i-1].Width
		}
	}
}

func (p *Piece) place(left float64) {
	p.Left = left
	used := 0.0
	for i := range p.clusters {
		c := &p.clusters[i]
		c.Left = left + used
		used += c.Width
		if p.RightToLeft {
			c.Left = left + p.Width - used
		}
	}
}
