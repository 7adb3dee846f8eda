package main

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"
	"golang.org/x/image/font/gofont/gobold"

	"github.com/gatherer/gatherer/nav"
)

// colours are by the names of the map's objects, and some more.
var colours = map[string]uint32{
	"grass": 0x1a2f2bff, "path": 0x3a3d3aff, "stone": 0x2b3043ff, "boards": 0x3b3038ff, "carpet": 0x51263aff, "pond": 0x1f4a6bff,
	"wall": 0x8189a6ff, "crate": 0x96683fff, "hedge": 0x2f6a48ff, "vault": 0xd9a441ff, "ladder": 0xc9a26bff, "start": 0x6fe3a5ff,
	"gem": 0x5fe0ffff, "key": 0xffd24aff, "bell": 0xd9a441ff, "Captain": 0xd9484fff, "shadow": 0x00000055, "ink": 0x10121cff,
}

var shapes = map[string][]nav.Vec{
	"gem": {{X: -10, Y: -3}, {X: -5, Y: -8}, {X: 5, Y: -8}, {X: 10, Y: -3}, {Y: 10}},
	"key": {{X: 12, Y: -2}, {X: 12, Y: 7}, {X: 7, Y: 7}, {X: 7, Y: 2}, {X: -2, Y: 2}, {X: -7, Y: 7}, {X: -13}, {X: -7, Y: -7}, {X: -2, Y: -2}},
}

var white = ebiten.NewImageFromImage(&image.Gray{Pix: []byte{255}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)})
var font, _ = text.NewGoTextFaceSource(bytes.NewReader(gobold.TTF))

type canvas struct{ *ebiten.Image }

func rgba(c uint32) color.Color {
	return color.NRGBA{uint8(c >> 24), uint8(c >> 16), uint8(c >> 8), uint8(c)}
}

// shape fills an outline, all of which can be seen from its first corner.
func (c canvas) shape(outline []nav.Vec, shift nav.Vec, colour uint32) {
	part := func(shift int) float32 { return float32(uint8(colour>>shift)) / 255 }
	var corners []ebiten.Vertex
	var fan []uint16
	for i, p := range outline {
		corners = append(corners, ebiten.Vertex{SrcX: 0.5, SrcY: 0.5, DstX: float32(p.X + shift.X), DstY: float32(p.Y + shift.Y), ColorR: part(24), ColorG: part(16), ColorB: part(8), ColorA: part(0)})
		fan = append(fan, 0, uint16(max(i-1, 0)), uint16(i))
	}
	c.DrawTriangles(corners, fan, white, nil)
}

func (c canvas) disc(at nav.Vec, radius float32, colour uint32) {
	vector.FillCircle(c.Image, float32(at.X), float32(at.Y), radius, rgba(colour), radius < 20)
}

func (c canvas) line(from, to nav.Vec, width float32, colour uint32) {
	vector.StrokeLine(c.Image, float32(from.X), float32(from.Y), float32(to.X), float32(to.Y), width, rgba(colour), false)
}

func (c canvas) say(words string, at nav.Vec, size float64) {
	options := &text.DrawOptions{LayoutOptions: text.LayoutOptions{PrimaryAlign: text.AlignCenter, SecondaryAlign: text.AlignCenter}}
	options.GeoM.Translate(at.X, at.Y)
	text.Draw(c.Image, words, &text.GoTextFace{Source: font, Size: size}, options)
}

func (c canvas) figure(agent *nav.Agent, coat, head uint32) {
	at, aside := agent.Position(), agent.Facing().Perp().Scale(6)
	c.disc(at.Add(nav.Vec{X: 3, Y: 4}), 12, colours["shadow"])
	c.disc(at.Add(aside), 7, coat)
	c.disc(at.Sub(aside), 7, coat)
	c.disc(at.Add(agent.Facing().Scale(2)), 6.5, head)
}

// Draw implements [ebiten.Game].
func (g *Game) Draw(screen *ebiten.Image) {
	c := canvas{g.scene}
	c.Fill(rgba(colours["ink"]))
	c.shape(g.crowd.Mesh().Bounds().Polygon(), nav.Vec{}, colours["grass"])
	for _, floor := range append(g.level.OfClass("floor"), g.level.OfClass("water")...) {
		c.shape(floor.Outline, nav.Vec{}, colours[floor.Name])
	}
	for i := range 40 * 21 { // flagstones and turf, each a shade of its own
		vector.FillRect(g.scene, float32(i%40*metre+1), float32(i/40*metre+1), metre-2, metre-2, rgba(0xffffff03+uint32(i*i%13/2)), false)
	}
	for _, guard := range g.guards {
		alarm := guard.Eyes().Noticing()
		c.shape(guard.Eyes().Cone(nil), nav.Vec{}, 0xff005038|uint32(224-160*alarm)<<16)
	}
	g.drawThings(c)
	for _, guard := range g.guards {
		c.figure(guard.Agent(), cmp.Or(colours[guard.name], 0x4f7bd9ff), 0xd5dae6ff)
		if news := guard.Eyes().Contacts(); len(news) > 0 && news[0].Age < 8 {
			c.say(map[bool]string{true: "!", false: "?"}[news[0].Seen], guard.Position().Sub(nav.Vec{Y: 26}), 24)
		}
	}
	c.figure(g.thief, 0x2fbf84ff, 0xb8f5d9ff)
	for _, noise := range g.senses.Noises() {
		c.disc(noise.At, float32(noise.Carries*min(3*noise.Age, 1)), 0xffffff00|uint32(24*max(1-noise.Age, 0)))
	}
	const help = "Click: walk     Shift: run, loudly     Right click: throw a pebble     F1: their minds"
	c.say(fmt.Sprintf("%d things to take, and then back to the green ring     %s", len(g.loot), help), nav.Vec{X: 640, Y: 696}, 17)
	c.say(g.ending, nav.Vec{X: 640, Y: 330}, 64)
	options := &ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Scale(g.zoom(), g.zoom())
	screen.Fill(rgba(colours["ink"]))
	screen.DrawImage(g.scene, options)
	g.panel.Draw(screen)
}

func (n *Night) drawThings(c canvas) {
	solid := n.level.OfClass("obstacle")
	if n.door.On() {
		solid = append(solid, n.level.OfClass("door")...)
	}
	for _, o := range solid {
		c.shape(o.Outline, nav.Vec{X: 5, Y: 7}, colours["shadow"])
	}
	for _, o := range solid {
		c.shape(o.Outline, nav.Vec{}, colours[o.Name])
		c.line(o.Outline[0], o.Outline[1], 2, 0xffffff44)
		if o.Name == "crate" {
			c.line(o.Outline[0], o.Outline[2], 3, colours["shadow"])
			c.line(o.Outline[1], o.Outline[3], 3, colours["shadow"])
		}
	}
	for _, link := range n.level.Links {
		aside := link.To.Sub(link.From).Unit().Perp().Scale(8)
		c.line(link.From.Add(aside), link.To.Add(aside), 3, colours["ladder"])
		c.line(link.From.Sub(aside), link.To.Sub(aside), 3, colours["ladder"])
		for rung := 0.1; rung < 1; rung += 0.16 {
			c.line(link.From.Lerp(link.To, rung).Add(aside), link.From.Lerp(link.To, rung).Sub(aside), 2, colours["ladder"])
		}
	}
	for _, o := range append(n.level.OfClass("start"), n.level.OfClass("bell")...) {
		c.disc(o.At, 15, colours[o.Name])
		c.disc(o.At, 11, 0x00000099)
	}
	for _, o := range n.loot {
		c.disc(o.At, float32(17+2*math.Sin(float64(n.ticks)/12)), colours[o.Name]&^0xff|0x30)
		c.shape(shapes[o.Name], o.At, colours[o.Name])
	}
}
