// Package dialog shows quests: the box in which people talk, and the journal.
// The box draws any run, be it the world's or a trial in the editor.
package dialog

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/gatherer/gatherer/quest"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/typeset"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

const (
	boxWidth, boxPad = 700, 16
	pairedWidth      = 900
	narrow           = 520 // under this, the answers run below the portrait too
	optionGap        = 6
	leftInView       = 96 // above the box, for the bonfire
	moreHeight       = 32
	goodsRow         = 36
)

var (
	speech = paint.Font{Size: 16}
	answer = paint.Font{Size: 14.5}
)

// Box is the dialog box. The zero value is ready.
type Box struct {
	scroller widget.Scroller
	showing  string
}

// Show adds the box at the foot of some room, and returns its place. Choose gets the option
// that is pressed, for [quest.Run.Choose]; a run that waits at a bonfire offers 0, to go there.
func (b *Box) Show(l *widget.Layer, room geom.Rect, p Page, choose func(option int)) geom.Rect {
	if showing := p.Node + p.Text; showing != b.showing {
		b.showing, b.scroller = showing, widget.Scroller{}
	}
	l.Name(b.showing)
	room = room.Grow(-8)
	width := min(boxWidth, room.W())
	// The content is laid out first on a layer that is thrown away, for its height.
	measure := func() float64 {
		measured := geom.Box(0, 0, width-2*boxPad, 0)
		p.layOut(&widget.Layer{Canvas: l.Canvas}, &measured, choose)
		return measured.Min.Y + 2*boxPad
	}
	height := measure()
	if height > room.H()-leftInView && width-2*boxPad >= narrow {
		p.paired, width = true, min(pairedWidth, room.W())
		height = measure()
	}
	hidden := height - room.H() // answers matter more than the bonfire
	height = min(height, room.H())
	lift := min(room.H()-height, max(0, room.W()-width)/2, 20)
	box := geom.Box(room.Centre().X-width/2, room.Max.Y-height-lift, width, height)
	l.Panel(box)
	window := box.Pad(0, boxPad/2)
	if hidden > boxPad/2 {
		// In a strip of its own, so that one tap too many takes no answer.
		foot := window.CutBottom(moreHeight)
		more := widget.Button{Icon: icon.Down, Label: say(p.language, "More"), Small: true, Lit: true, Tap: func() { b.scroller.Offset += window.H() / 2 }}
		if b.scroller.Offset < hidden+moreHeight-boxPad {
			l.Button(geom.Around(foot.Centre(), 90, moreHeight-4), more)
		}
	}
	l.Scroll(window, &b.scroller, func(inner *geom.Rect) {
		*inner = inner.Pad(boxPad, 0)
		inner.CutTop(boxPad / 2)
		p.layOut(l, inner, choose)
	})
	return box
}

func (p Page) layOut(l *widget.Layer, room *geom.Rect, choose func(int)) {
	column, wide, foot := *room, room.W() >= narrow, room.Min.Y
	if p.Speaker.Name != "" {
		size := 72.0
		if wide && !p.paired {
			size = 112
		}
		portrait := geom.Box(column.Min.X, column.Min.Y, size, size)
		l.Decor(func(c *paint.Canvas) { DrawPortrait(c, p.Speaker.Picture, portrait) })
		column.Min.X, foot = portrait.Max.X+14, portrait.Max.Y
	}
	top := column.CutTop(16)
	if p.Corner.Label != "" {
		corner := top.Pad(0, -5)
		l.ButtonsRight(&corner, p.Corner)
		top.Max.X = corner.Max.X
		column.CutTop(4)
	}
	rightToLeft := typeset.RightToLeft(cmp.Or(p.Text, p.title))
	l.Lead(top, l.Canvas.Shorten(p.title, theme.Small, top.W()), rightToLeft, theme.Small, theme.Muted)
	if p.untranslated {
		l.Line(column.CutTop(16), say(p.language, "Not translated"), theme.Small, theme.Interrupted)
	}
	if p.heading != "" {
		heading := l.Canvas.Shorten(p.heading, theme.Heading, column.W())
		l.Lead(column.CutTop(26), heading, rightToLeft, theme.Heading, p.color)
	}
	if p.Text != "" {
		l.Paragraph(&column, p.Text, speech, theme.Text)
	}
	for _, aside := range p.Asides {
		l.Paragraph(&column, aside, theme.Small, theme.Muted)
	}
	if p.Refused != "" {
		l.Paragraph(&column, widget.Capital(p.Refused), theme.Small, theme.Failure)
	}
	if !wide {
		column.Min = geom.V(room.Min.X, max(column.Min.Y, foot))
	}
	column.CutTop(4)
	p.layOutGoods(l, &column)
	p.layOutOptions(l, &column, choose)
	room.Min.Y = max(column.Min.Y, foot)
}

func (p Page) layOutOptions(l *widget.Layer, room *geom.Rect, choose func(int)) {
	for i := 0; i < len(p.Options); i++ {
		room.CutTop(optionGap)
		if !p.paired || i+1 == len(p.Options) {
			p.layOutOption(l, room, i, optionHeight(l, p.Options[i], room.W()), choose)
			continue
		}
		left, right := *room, *room
		left.Max.X, right.Min.X = room.Centre().X-optionGap/2, room.Centre().X+optionGap/2
		height := max(optionHeight(l, p.Options[i], left.W()), optionHeight(l, p.Options[i+1], right.W()))
		p.layOutOption(l, &left, i, height, choose)
		i++
		p.layOutOption(l, &right, i, height, choose)
		room.CutTop(height)
	}
}

func (p Page) layOutGoods(l *widget.Layer, room *geom.Rect) {
	row := func(goods quest.Goods, label, sign, aside string, color paint.Color) {
		room.CutTop(4)
		box := room.CutTop(goodsRow)
		l.Decor(func(c *paint.Canvas) { c.RoundRect(box, 9, theme.Well) })
		line := box.Pad(10, 0)
		if label != "" {
			l.Line(line.CutLeft(84), say(p.language, label), theme.Small, theme.Muted)
		}
		picture := geom.Around(line.CutLeft(28).Centre(), 28, 28)
		l.Decor(func(c *paint.Canvas) { DrawItem(c, goods.Picture, picture) })
		l.Line(line.CutRight(l.Canvas.Width(aside, theme.Small)+1), aside, theme.Small, theme.Muted)
		l.Line(line.Pad(8, 0), sign+counted(goods), theme.Strong, color)
	}
	for _, goods := range p.Gained {
		if goods.Count > 0 {
			row(goods, "", "+", "", theme.Success)
		} else {
			goods.Count = -goods.Count
			row(goods, "", "−", "", theme.Muted)
		}
	}
	for _, goods := range p.Asks {
		color := theme.Text
		if goods.Have < goods.Count {
			color = theme.Failure
		}
		row(goods, "You give", "", fmt.Sprintf(say(p.language, "you have %d"), goods.Have), color)
	}
	for _, goods := range p.Offers {
		row(goods, "You get", "", "", theme.Text)
	}
}

// The room round an option's words.
const indent, pad = 40, 10

func optionHeight(l *widget.Layer, option quest.Option, width float64) float64 {
	height := l.ParagraphHeight(option.Text, answer, width-indent-pad) + 2*pad
	if option.Reason != "" {
		height += l.ParagraphHeight(option.Reason, theme.Small, width-indent-pad)
	}
	return height
}

func (p Page) layOutOption(l *widget.Layer, room *geom.Rect, i int, height float64, choose func(int)) {
	option, tap := p.Options[i], func() { choose(i) }
	if option.ID == "" { // it only goes on
		row := room.CutTop(38)
		l.Button(row.CutRight(130), widget.Button{Label: option.Text, Lit: true, Tap: tap})
		return
	}
	box := room.CutTop(height)
	fill, ink, digit := theme.Raised, theme.Text, theme.Running
	if p.given == i+1 {
		fill, ink, digit = theme.Running, theme.Panel, theme.Panel
	} else if option.Disabled || p.given > 0 {
		fill, ink, digit, tap = theme.Raised.Fade(0.4), theme.Muted.Fade(0.7), theme.Muted.Fade(0.7), nil
	}
	text := box.Pad(0, pad)
	cutStart, cutEnd := text.CutLeft, text.CutRight
	if typeset.RightToLeft(option.Text) {
		cutStart, cutEnd = cutEnd, cutStart
	}
	number := cutStart(indent).Centre()
	cutEnd(pad)
	l.Add(widget.Element{Box: box, Tap: tap, Paint: func(c *paint.Canvas, feel widget.Feel) {
		if tap == nil {
			feel = widget.Feel{}
		}
		c.RoundRect(box, 9, feel.Shade(fill))
		c.Text(strconv.Itoa(option.Number), number, theme.Strong, paint.Centre, digit)
	}})
	l.Paragraph(&text, option.Text, answer, ink)
	if option.Reason != "" {
		l.Paragraph(&text, option.Reason, theme.Small, theme.Muted)
	}
}
