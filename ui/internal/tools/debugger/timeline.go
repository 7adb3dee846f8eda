package debugger

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

const (
	controlsHeight, bandHeight, axisHeight = 40, 15, 20

	openingSeconds, leastSeconds, mostSeconds = 45, 1, 20 * 60
	nameSize                                  = 11.5
)

// timeline is the stretch of ticks that the bands show.
type timeline struct {
	from, ticks float64
	track       geom.Rect
}

// ticksShown returns the ticks whose bands may be drawn, with the present wherever the view is.
func (t *timeline) ticksShown(now int) *[2]int {
	return &[2]int{min(int(t.from), now), max(int(t.from), now) + int(t.ticks)}
}

// ShowFrom scrolls the timeline, so that it begins as near to a tick as keeps the present in view.
func (d *Debugger) ShowFrom(tick int) { d.timeline.from = float64(tick) }

func (t *timeline) x(tick int) float64 {
	return t.track.Min.X + (float64(tick)-t.from)/t.ticks*t.track.W()
}

func (t *timeline) tick(x float64) int {
	return int(math.Round(t.from + (x-t.track.Min.X)/t.track.W()*t.ticks))
}

// The colours of bands, by the start of the action's name. Any other gets one by its name's hash.
var bandColors = map[string]uint32{
	"Search": 0xaab4c4, "Move": 0x5aa7c7, "Harvest": 0x7fb05a, "Return": 0xd9b27c,
	"Place": 0xa982e0, "Flee": 0xee7a3b, "Obey": 0xf2d36b,
}

// bandLook returns the first word of what a unit is doing, and its colour.
func bandLook(doing string) (string, paint.Color) {
	word, sum := doing, 0
	for i, r := range doing {
		sum = sum*31%1009 + int(r)
		if i > 0 && unicode.IsUpper(r) && word == doing {
			word = doing[:i]
		}
	}
	return word, paint.Hex(cmp.Or(bandColors[word], spareColors[sum%len(spareColors)]))
}

func (d *Debugger) showTimeline(room geom.Rect) {
	d.Fill(room, theme.Panel)
	d.Fill(geom.Box(room.Min.X, room.Min.Y, room.W(), 1), theme.Border)
	room = room.Pad(8, 0)
	d.showControls(room.CutTop(controlsHeight).Pad(0, 5))

	t, now := &d.timeline, d.now()
	rows, names := room, geom.Rect{}
	axis := rows.CutBottom(axisHeight)
	agents := d.rows(int(rows.H() / bandHeight))
	if room.W() > narrow {
		width := 92.0
		for _, agent := range agents {
			width = max(width, d.Canvas.Width(widget.Capital(agent.Name), paint.Font{Size: nameSize, Bold: true})+24)
		}
		names = rows.CutLeft(width)
	}
	t.track, t.ticks = rows.Pad(6, 0), cmp.Or(t.ticks, d.ticksIn(openingSeconds))
	t.from = max(float64(d.game.First), geom.Clamp(t.from, float64(now)-t.ticks*0.97, float64(now)))

	height := rows.H() / float64(max(1, len(agents)))
	height = min(height, 1.4*bandHeight)
	for i, agent := range agents {
		if names.W() > 0 {
			d.showName(names.CutTop(height), agent)
		}
		box := geom.Box(t.track.Min.X, t.track.Min.Y+float64(i)*height, t.track.W(), height).Pad(0, 1)
		d.Decor(func(c *paint.Canvas) { d.paintBands(c, box, agent.Bands) })
	}
	seek := func(at geom.Vec) { d.seek(t.tick(at.X)) }
	d.Add(widget.Element{
		Box: geom.Rect{Min: rows.Min, Max: axis.Max}, Press: seek, Drag: func(drag widget.Drag) { seek(drag.At) },
		Wheel: func(at geom.Vec, zoom float64) {
			held := float64(t.tick(at.X))
			t.ticks = geom.Clamp(t.ticks/zoom, d.ticksIn(leastSeconds), d.ticksIn(mostSeconds))
			t.from = held - (at.X-t.track.Min.X)/t.track.W()*t.ticks
		},
		Paint: func(c *paint.Canvas, _ widget.Feel) { d.paintAxis(c, axis) },
	})
}

// rows returns the agents that get a row: the first, and always the selected one.
// Where there are too many, those who have left or have never done anything give way.
func (d *Debugger) rows(most int) []inspect.Row {
	rows := slices.Clone(d.game.Rows)
	isSelected := func(row inspect.Row) bool { return row.ID == d.host.Selected }
	if len(rows) > most {
		rows = slices.DeleteFunc(rows, func(row inspect.Row) bool {
			return (row.Gone || len(row.Bands) == 1 && row.Bands[0].Resting) && !isSelected(row)
		})
	}
	if i := slices.IndexFunc(rows, isSelected); i >= most && most > 0 {
		rows[most-1] = rows[i]
	}
	return rows[:min(most, len(rows))]
}

func (d *Debugger) showName(box geom.Rect, row inspect.Row) {
	font := paint.Font{Size: nameSize, Bold: row.ID == d.host.Selected}
	d.Add(widget.Element{Box: box, Tap: func() { d.choose(row.ID) }, Paint: func(c *paint.Canvas, feel widget.Feel) {
		ink := theme.Muted
		if font.Bold || feel.Hovered {
			ink = theme.Text
			c.RoundRect(box, 5, theme.Raised)
		}
		c.Disc(box.West().Add(geom.V(9, 0)), 4.5, d.colorOf(row.ID))
		c.Text(c.Shorten(widget.Capital(row.Name), font, box.W()-20), box.West().Add(geom.V(19, 0)), font, paint.Left, ink)
	}})
}

func (d *Debugger) paintBands(c *paint.Canvas, row geom.Rect, bands []inspect.Band) {
	t := &d.timeline
	drawn := row.Min.X
	for i, band := range bands {
		end := d.game.Last
		if i+1 < len(bands) {
			end = bands[i+1].From
		}
		box := row
		box.Min.X, box.Max.X = max(t.x(band.From), drawn), min(t.x(end), row.Max.X)
		if box.W() < 1.5 { // too thin to see
			continue
		}
		drawn = box.Max.X
		box.Max.X--
		paintBand(c, box, band)
	}
}

// paintBand gives each action that runs at the time a stripe.
func paintBand(c *paint.Canvas, box geom.Rect, band inspect.Band) {
	actions, stripes, ink := strings.Split(band.Doing, inspect.AndAlso), box, theme.Well
	for i, action := range actions {
		word, color := bandLook(action)
		if band.Resting {
			color, ink = theme.Board, theme.Muted
		}
		c.RoundRect(stripes, 3, color) // over the last, so that no seam runs through the words
		stripes.CutTop(box.H() / float64(len(actions)))
		actions[i] = word
	}
	font, words := paint.Font{Size: 10.5}, strings.Join(actions, inspect.AndAlso)
	if c.Width(words, font)+8 < box.W() {
		c.Text(words, box.West().Add(geom.V(5, 0)), font, paint.Left, ink)
	}
}

func (d *Debugger) paintAxis(c *paint.Canvas, axis geom.Rect) {
	t, font, now := &d.timeline, paint.Font{Size: 11}, d.timeline.x(d.now())
	step := max(1, int(math.Round(d.ticksIn(1))))
	for _, seconds := range []int{2, 5, 10, 30, 60, 120, 300, 600} {
		if float64(step)/t.ticks*t.track.W() < 70 {
			step = max(1, int(math.Round(d.ticksIn(float64(seconds)))))
		}
	}
	for tick := (int(t.from) + step - 1) / step * step; t.x(tick) < t.track.Max.X-12; tick += step {
		c.Rect(geom.Box(t.x(tick), t.track.Max.Y, 1, 3), theme.Muted)
		if math.Abs(t.x(tick)-now) > 42 {
			c.Text(clock.Minutes(math.Round(float64(tick)*d.game.TickSeconds)), geom.V(t.x(tick), axis.Centre().Y+1), font, paint.Centre, theme.Muted)
		}
	}
	c.Rect(geom.Rect{Min: geom.V(now, t.track.Min.Y), Max: t.track.Max}, theme.Panel.Fade(0.55)) // the future
	c.Line(geom.V(now, t.track.Min.Y-3), geom.V(now, axis.Min.Y+3), 2, theme.Text)
	pill := geom.Around(geom.V(geom.Clamp(now, axis.Min.X+22, axis.Max.X-22), axis.Centre().Y), 52, 16)
	c.RoundRect(pill, 8, theme.Text)
	c.Text(d.stamp(d.now()), pill.Centre(), paint.Font{Size: 11, Bold: true}, paint.Centre, theme.Panel)
}

func (d *Debugger) showControls(row geom.Rect) {
	h := d.host
	d.Buttons(&row,
		widget.Button{Icon: icon.Last, Tip: "Last change ([)", Tap: func() { d.Jump(h, false) }},
		widget.Button{Icon: icon.Back, Tip: "One tick back (,)", Tap: func() { d.Step(false) }},
		h.Clock.Pause, h.Clock.Step,
		widget.Button{Icon: icon.Next, Tip: "Next change (])", Tap: func() { d.Jump(h, true) }})
	if row.W() > 300 {
		row.CutLeft(10)
		if h.Clock.Slower.Tap != nil {
			d.Buttons(&row, h.Clock.Slower)
			d.Label(h.Clock.Speed, row.CutLeft(46).Centre().Sub(geom.V(2, 0)), theme.Strong, paint.Centre, theme.Text)
			d.Buttons(&row, h.Clock.Faster)
		}
		d.Line(row.CutLeft(92).Pad(6, 0), fmt.Sprintf("tick %d", d.now()), theme.Body, theme.Muted)
	}
	d.showSlider(row.Pad(10, 0))
}

// showSlider spans all that can be rewound.
func (d *Debugger) showSlider(box geom.Rect) {
	first, last := d.game.First, d.game.Last
	share := float64(d.now()-first) / float64(max(1, last-first))
	seek := func(at geom.Vec) { d.seek(first + int(math.Round((at.X-box.Min.X)/box.W()*float64(last-first)))) }
	d.Add(widget.Element{Box: box.Pad(-8, 0), Tip: "Drag to rewind", Press: seek, Drag: func(drag widget.Drag) { seek(drag.At) },
		Paint: func(c *paint.Canvas, feel widget.Feel) {
			widget.Bar(c, geom.Around(box.Centre(), box.W(), 6), share, theme.Chosen)
			c.Disc(box.West().Lerp(box.East(), share), 7, feel.Shade(theme.Text))
		}})
}

// Jump goes to the next or the last tick at which the selected agent, or with none any, changed what it does.
func (d *Debugger) Jump(host Host, forward bool) {
	d.host = host
	if !d.Open {
		d.game = host.Look(inspect.Query{Bands: &[2]int{0, math.MaxInt32}})
	}
	var changes []int
	for _, row := range d.game.Rows {
		for _, band := range row.Bands {
			if (host.Selected == 0 || row.ID == host.Selected) && (forward && band.From > d.now() || !forward && band.From < d.now()) {
				changes = append(changes, band.From)
			}
		}
	}
	switch {
	case changes == nil:
		host.Say("The timeline holds no further change")
	case forward:
		d.seek(slices.Min(changes))
	default:
		d.seek(slices.Max(changes))
	}
}
