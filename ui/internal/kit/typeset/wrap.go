package typeset

import "strings"

// slack lets a text fit the very width that was measured for it.
const slack = 1e-9

// Row is one line of a wrapped text.
type Row struct {
	Start, End  int    // without the space or the line break that ends it
	Text        string // to be drawn; a mark may stand before it, to keep its paragraph's direction
	RightToLeft bool
}

// Wrap breaks a text at its line breaks, and where it is wider than width: between words if it can.
func (s *Setter) Wrap(text string, width float64) (rows []Row) {
	offset := 0
	for paragraph := range strings.SplitSeq(text, "\n") {
		rightToLeft := RightToLeft(paragraph)
		add := func(start, end int) {
			rows = append(rows, Row{offset + start, offset + end, directed(paragraph[start:end], rightToLeft), rightToLeft})
		}
		start := 0
		for rest := s.Line(paragraph).Clusters; ; {
			count := fitting(rest, width)
			if count == len(rest) {
				break
			}
			end, next := lastBreak(paragraph, rest[:count+1])
			add(start, rest[end].Start)
			start = rest[next-1].End
			rest = rest[next:]
		}
		add(start, len(paragraph))
		offset += len(paragraph) + 1
	}
	return rows
}

// Shorten returns the start of a line and an ellipsis, which together fit a width.
func (s *Setter) Shorten(line string, width float64) string {
	clusters := s.Line(line).Clusters
	count := fitting(clusters, width-s.Embedded.Step('…', 0))
	if count == 0 {
		return line
	}
	for {
		short := directed(strings.TrimSpace(line[:clusters[count-1].End])+"…", RightToLeft(line))
		// An Arabic letter grows when it becomes the last of its word.
		if count == 1 || !clusters[count-1].shaped || s.Line(short).Width <= width+slack {
			return short
		}
		count--
	}
}

// fitting returns how many clusters fit a width. The first always does.
func fitting(clusters []Cluster, width float64) int {
	for i, c := range clusters {
		width -= c.Width
		if width < -slack && i > 0 {
			return i
		}
	}
	return len(clusters)
}

// lastBreak takes clusters of which the last is one too many. It returns before which the row ends, and with which the next starts.
func lastBreak(paragraph string, clusters []Cluster) (end, next int) {
	last := len(clusters) - 1
	isSpace := func(i int) bool { return paragraph[clusters[i].Start:clusters[i].End] == " " }
	for i := last; i > 0; i-- {
		switch {
		case isSpace(i):
			return i, i + 1
		case clusters[i].opens && !isSpace(i-1):
			return i, i
		}
	}
	return last, last
}
