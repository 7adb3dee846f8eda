package editor

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

const (
	headerHeight           = 28
	leastWidth, mostWidth  = 120, 350
	nodePad, cellGap       = 12, 6
	gripWidth, removeWidth = 14, 20
	offersWidth            = 24
	indentWidth            = 14
	plainRow, fieldRow     = 23, 28
)

var labelFont, titleFont = paint.Font{Size: 12.5}, paint.Font{Size: 13.5, Bold: true}

// shape is the size of a node, and where its rows and ports are, from its top left.
type shape struct {
	size  geom.Vec
	rows  []placedRow
	ports []placedPort
}

type placedRow struct {
	graphdoc.Row
	box geom.Rect
}

type placedPort struct {
	*graphdoc.Port
	at  geom.Vec
	out bool
}

// measurer works out shapes.
type measurer struct {
	*widget.Layer
	brain    bool
	expanded graphdoc.ID
	focused  string
}

func fieldID(node graphdoc.ID, key string) string { return strconv.Itoa(int(node)) + " " + key }

// shows reports whether a row is worth its room. A brain's drop-down that only repeats the header is not.
func (m measurer) shows(n *graphdoc.Node, i int) bool {
	row := n.Rows[i]
	if m.brain && i == 0 && row.In != nil && row.Out == nil {
		if len(row.Fields) == 0 {
			return false
		}
		f := row.Fields[0]
		row.Extra = f.Type == graphdoc.Choice && (strings.EqualFold(f.Value, n.Title) || strings.EqualFold(f.Value, n.Subtitle))
	}
	return !row.Extra || n.ID == m.expanded || row.Out != nil && row.Out.Wired ||
		m.focused != "" && slices.ContainsFunc(row.Fields, func(f graphdoc.Field) bool { return fieldID(n.ID, f.Key) == m.focused })
}

func (m measurer) shape(n *graphdoc.Node) shape {
	var s shape
	width := m.Canvas.Width(n.Title, titleFont) + m.labelWidth(n.Subtitle) + 2*nodePad + 8
	for i, row := range n.Rows {
		if m.brain && i == 0 && row.In != nil {
			s.ports, row.In = append(s.ports, placedPort{row.In, geom.V(0, headerHeight/2), false}), nil
		}
		if m.shows(n, i) {
			s.rows = append(s.rows, placedRow{Row: row})
			width = max(width, m.wanted(row)+2*nodePad)
		}
	}
	if hasPicture(n) {
		width += pictureSize
	}
	s.size = geom.V(math.Ceil(geom.Clamp(width, leastWidth, mostWidth)), headerHeight)
	if len(s.rows) == 0 {
		return s
	}
	s.size.Y += 4
	for i := range s.rows {
		row := &s.rows[i]
		row.box = geom.Box(nodePad, s.size.Y, s.size.X-2*nodePad, m.height(n.ID, row.Row, s.size.X-2*nodePad))
		if hasPicture(n) {
			row.box.Max.Y += pictureSize - plainRow
		}
		middle := row.box.Centre().Y
		if row.In != nil {
			s.ports = append(s.ports, placedPort{row.In, geom.V(0, middle), false})
		}
		if row.Out != nil {
			s.ports = append(s.ports, placedPort{row.Out, geom.V(s.size.X, middle), true})
		}
		s.size.Y = row.box.Max.Y
	}
	s.size.Y += 5
	return s
}

func (m measurer) labelWidth(text string) float64 {
	if text == "" {
		return 0
	}
	return math.Ceil(m.Canvas.Width(text, labelFont)) + cellGap
}

// margins returns what a row takes at the left and the right of its fields.
func (m measurer) margins(row graphdoc.Row) (left, right float64) {
	left = float64(row.Indent)*indentWidth + m.labelWidth(row.Label)
	if row.List != "" {
		left += gripWidth
	}
	if row.IsButton() {
		left += gripWidth
	}
	if row.In != nil {
		left += m.labelWidth(row.In.Label)
	}
	if row.Out != nil {
		right += m.labelWidth(row.Out.Label)
	}
	if row.Removable() {
		right += removeWidth + 4
	}
	return left, right
}

// fieldWidth returns what a field wants, without its label.
func (m measurer) fieldWidth(f graphdoc.Field) float64 {
	text := m.Canvas.Width(cmp.Or(f.Value, f.Placeholder), widget.FieldFont)
	switch f.Type {
	case graphdoc.Toggle:
		return 22
	case graphdoc.Choice:
		return text + 32
	case graphdoc.Paragraph:
		return 190
	case graphdoc.Curve:
		return curveWidth
	}
	if len(f.Offers) > 0 {
		return geom.Clamp(text+22, 40, 170) + offersWidth
	}
	return geom.Clamp(text+22, 48, 170)
}

func (m measurer) wanted(row graphdoc.Row) float64 {
	left, right := m.margins(row)
	for _, f := range row.Fields {
		left += m.labelWidth(f.Label) + m.fieldWidth(f) + cellGap
	}
	return left + right
}

// cells returns how wide each field is in a row of some width. They share what is spare, or what is lacking.
func (m measurer) cells(row graphdoc.Row, width float64) []float64 {
	widths, sum := make([]float64, len(row.Fields)), 0.0
	for i, f := range row.Fields {
		widths[i] = m.fieldWidth(f)
		sum += widths[i]
	}
	spare := width - m.wanted(row) + cellGap
	if row.Out != nil && row.Out.Label != "" {
		spare -= cellGap
	}
	for i := range widths {
		widths[i] = max(30, widths[i]+spare*widths[i]/sum)
	}
	return widths
}

func (m measurer) height(node graphdoc.ID, row graphdoc.Row, width float64) float64 {
	height := float64(plainRow)
	for i, cell := range m.cells(row, width) {
		switch f := row.Fields[i]; f.Type {
		case graphdoc.Paragraph:
			height = max(height, m.FieldHeight(widget.Field{ID: fieldID(node, f.Key), Text: f.Value, Multiline: true}, cell)+4)
		case graphdoc.Curve:
			height = curveHeight
		case graphdoc.Line, graphdoc.Choice:
			height = max(height, fieldRow)
		}
	}
	return height
}
