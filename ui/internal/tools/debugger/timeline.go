package debugger

import (
	"cmp"
	"math"
	"slices"
	"unicode"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/history"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/world/scene"
)

const (
	controlsHeight, bandHeight, axisHeight = 40, 15, 20

	openingTicks = 45 * game.TicksPerSecond
	nameSize     = 11.5
	leastTicks   = game.TicksPerSecond
)

// timeline is the stretch of ticks that the bands show.
type timeline struct {
	from, ticks float64
	track       geom.Rect
}

func (t *timeline) x(tick int) float64 {
	return t.track.Min.X + (float64(tick)-t.from)/t.ticks*t.track.W()
}

func (t *timeline) tick(x float64) int {
	return int(math.Round(t.from + (x-t.track.Min.X)/t.track.W()*t.ticks))
}

// The colours of bands, by the start of the action's name. Any other gets one by its name's hash.
var (
	bandColors = map[string]uint32{
		"Search": 0xaab4c4, "Move": 0x5aa7c7, "Harvest": 0x7fb05a, "Return": 0xd9b27c, "Place": 0xa982e0, "Flee": 0xee7a3b, "Obey": 0xf2d36b,
	}
	spareColors = []uint32{0xf283b4, 0x4fc4b8, 0xb9cc62, 0x8fa2ee, 0xe39a7c, 0x74c78f, 0xd0a0d8, 0xe3c35c}
)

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
	first, _ := d.host.Session.Span()
	rows, names := room, geom.Rect{}
	axis := rows.CutBottom(axisHeight)
	diaries := d.diaries(int(rows.H() / bandHeight))
	if room.W() > narrow {
		width := 92.0
		for _, diary := range diaries {
			width = max(width, d.Canvas.Width(widget.Capital(diary.Unit().Name()), paint.Font{Size: nameSize, Bold: true})+24)
		}
		names = rows.CutLeft(width)
	}
	t.track, t.ticks = rows.Pad(6, 0), cmp.Or(t.ticks, openingTicks)
	t.from = max(float64(first), geom.Clamp(t.from, float64(now)-t.ticks*0.97, float64(now)))

	height := rows.H() / float64(max(1, len(diaries)))
	height = min(height, 1.4*bandHeight)
	for i, diary := range diaries {
		if names.W() > 0 {
			d.showName(names.CutTop(height), diary.Unit())
		}
		box := geom.Box(t.track.Min.X, t.track.Min.Y+float64(i)*height, t.track.W(), height).Pad(0, 1)
		d.Decor(func(c *paint.Canvas) { d.paintBands(c, box, diary.Bands()) })
	}
	seek := func(at geom.Vec) { d.host.Seek(t.tick(at.X)) }
	d.Add(widget.Element{
		Box: geom.Rect{Min: rows.Min, Max: axis.Max}, Press: seek, Drag: func(drag widget.Drag) { seek(drag.At) },
		Wheel: func(at geom.Vec, zoom float64) {
			held := float64(t.tick(at.X))
			t.ticks = geom.Clamp(t.ticks/zoom, leastTicks, session.RewindMinutes*60*game.TicksPerSecond)
			t.from = held - (at.X-t.track.Min.X)/t.track.W()*t.ticks
		},
		Paint: func(c *paint.Canvas, _ widget.Feel) { d.paintAxis(c, axis) },
	})
}

// diaries returns those that get a row: the first, and always the selected unit's.
// Where there are too many, footmen who have never been switched on give way.
func (d *Debugger) diaries(rows int) []*history.Diary {
	diaries := slices.Clone(d.host.Session.History().Diaries())
	if len(diaries) > rows {
		diaries = slices.DeleteFunc(diaries, func(diary *history.Diary) bool { return !diary.Unit().On() && len(diary.Bands()) <= 1 })
	}
	diaries = diaries[:min(rows, len(diaries))]
	if d.diary != nil && !slices.Contains(diaries, d.diary) {
		diaries = append(diaries[:min(len(diaries), rows-1)], d.diary)
	}
	return diaries
}

func (d *Debugger) showName(box geom.Rect, u *game.Unit) {
	font := paint.Font{Size: nameSize, Bold: u == d.host.Selected}
	d.Add(widget.Element{Box: box, Tap: func() { d.host.Select(u) }, Paint: func(c *paint.Canvas, feel widget.Feel) {
		ink := theme.Muted
		if font.Bold || feel.Hovered {
			ink = theme.Text
			c.RoundRect(box, 5, theme.Raised)
		}
		c.Disc(box.West().Add(geom.V(9, 0)), 4.5, scene.Color(u))
		c.Text(c.Shorten(widget.Capital(u.Name()), font, box.W()-20), box.West().Add(geom.V(19, 0)), font, paint.Left, ink)
	}})
}

func (d *Debugger) paintBands(c *paint.Canvas, row geom.Rect, bands []history.Band) {
	t, font := &d.timeline, paint.Font{Size: 10.5}
	_, last := d.host.Session.Span()
	drawn := row.Min.X
	for i, band := range bands {
		end := last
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
		word, color := bandLook(band.Doing)
		ink := theme.Well
		if band.Doing == history.Off || band.Doing == history.Idle {
			color, ink = theme.Board, theme.Muted
		}
		c.RoundRect(box, 3, color)
		if c.Width(word, font)+8 < box.W() {
			c.Text(word, box.West().Add(geom.V(5, 0)), font, paint.Left, ink)
		}
	}
}

func (d *Debugger) paintAxis(c *paint.Canvas, axis geom.Rect) {
	t, font, now := &d.timeline, paint.Font{Size: 11}, d.timeline.x(d.now())
	step := game.TicksPerSecond
	for _, seconds := range []int{2, 5, 10, 30, 60, 120, 300, 600} {
		if float64(step)/t.ticks*t.track.W() < 70 {
			step = seconds * game.TicksPerSecond
		}
	}
	for tick := (int(t.from) + step - 1) / step * step; t.x(tick) < t.track.Max.X-12; tick += step {
		c.Rect(geom.Box(t.x(tick), t.track.Max.Y, 1, 3), theme.Muted)
		if math.Abs(t.x(tick)-now) > 42 {
			c.Text(clock.Minutes(float64(tick/game.TicksPerSecond)), geom.V(t.x(tick), axis.Centre().Y+1), font, paint.Centre, theme.Muted)
		}
	}
	c.Rect(geom.Rect{Min: geom.V(now, t.track.Min.Y), Max: t.track.Max}, theme.Panel.Fade(0.55)) // the future
	c.Line(geom.V(now, t.track.Min.Y-3), geom.V(now, axis.Min.Y+3), 2, theme.Text)
	pill := geom.Around(geom.V(geom.Clamp(now, axis.Min.X+22, axis.Max.X-22), axis.Centre().Y), 52, 16)
	c.RoundRect(pill, 8, theme.Text)
	c.Text(stamp(d.now()), pill.Centre(), paint.Font{Size: 11, Bold: true}, paint.Centre, theme.Panel)
}
