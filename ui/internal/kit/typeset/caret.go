package typeset

import "math"

// edges returns where a cluster begins and ends, as it is read.
func (c Cluster) edges() (begin, end float64) {
	if c.rightToLeft() {
		return c.Left + c.Width, c.Left
	}
	return c.Left, c.Left + c.Width
}

// Caret returns where the caret stands at an offset. Where two directions meet, it stays with what was typed last.
func (l *Line) Caret(offset int) (x float64) {
	for i, c := range l.Clusters {
		begin, end := c.edges()
		switch {
		case c.Start < offset:
			x = end
		case i == 0:
			return begin
		}
	}
	return x
}

// Offset returns the offset that a click at x means: the nearer edge of the nearest cluster.
func (l *Line) Offset(x float64) (offset int) {
	nearest := math.Inf(1)
	for _, c := range l.Clusters {
		distance := max(c.Left-x, x-c.Left-c.Width)
		if distance >= nearest {
			continue
		}
		nearest, offset = distance, c.End
		if begin, end := c.edges(); math.Abs(x-begin) < math.Abs(x-end) {
			offset = c.Start
		}
	}
	return offset
}
