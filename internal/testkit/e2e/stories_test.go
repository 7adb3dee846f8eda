//go:build !js

package e2e

import (
	"image"
	"slices"
	"strconv"
	"testing"
)

// Colours of the art and the interface, as a player sees them.
const (
	amber = 0xf2b53c // a lit button
	green = 0x5cc98a // a ticked box
	teal  = 0x22b8b0 // footman 5, and nothing else
	earth = 0xc9a46a
	water = 0x5aa7c7
	rail  = 0xb98450
	panel = 0x1c2230
)

// buttonColors are the fills of the footmen's buttons while they are on.
var buttonColors = [8]uint32{0x6d3337, 0x766536, 0x2a497a, 0x513d76, 0x1f6166, 0x764b67, 0x757677, 0x724b34}

func bottom(p Picture) image.Rectangle { return image.Rect(0, p.Size().Y-80, p.Size().X, p.Size().Y) }

func corner(p Picture) image.Rectangle { return image.Rect(p.Size().X-240, 0, p.Size().X, 60) }

// field is the part of the screen that no panel covers.
func field(p Picture) image.Rectangle { return image.Rect(4, 190, p.Size().X-80, p.Size().Y-170) }

func around(at image.Point, reach int) image.Rectangle {
	return image.Rectangle{Min: at, Max: at}.Inset(-reach)
}

// middle returns the median of some points, which a few strays do not move.
func middle(points []image.Point) image.Point {
	var xs, ys []int
	for _, p := range points {
		xs, ys = append(xs, p.X), append(ys, p.Y)
	}
	slices.Sort(xs)
	slices.Sort(ys)
	return image.Pt(xs[len(xs)/2], ys[len(ys)/2])
}

func isOn(p Picture, footman int) bool { return p.Count(bottom(p), buttonColors[footman-1]) > 250 }

func onlyOn(footmen ...int) func(Picture) bool {
	return func(p Picture) bool {
		var want [9]bool
		for _, footman := range footmen {
			want[footman] = true
		}
		for footman := 1; footman <= 8; footman++ {
			if isOn(p, footman) != want[footman] {
				return false
			}
		}
		return true
	}
}

var everyone = []int{1, 2, 3, 4, 5, 6, 7, 8}

func helpIsOpen(p Picture) bool {
	middle := image.Rect(-150, -100, 150, 100).Add(p.Size().Div(2))
	return p.Count(middle, panel) > middle.Dx()*middle.Dy()/2
}

func isPaused(p Picture) bool { return p.Count(corner(p), amber) > 500 }

func overlayIsOn(p Picture) bool { return p.Count(image.Rect(0, 60, 300, 190), green) > 300 }

// settled waits for two equal pictures in a row that show something.
func settled(t *testing.T, player Player, what string, shows func(Picture) bool) Picture {
	t.Helper()
	last := player.Look()
	return See(t, player, what, func(p Picture) bool {
		still := p.Changed(last, field(p), image.Point{}) == 0
		last = p
		return still && shows(p)
	})
}

// playWithKeysAndMouse is the story that both the window and the page must pass.
func playWithKeysAndMouse(t *testing.T, player Player) {
	See(t, player, "a camp with a pond and eight footmen", func(p Picture) bool {
		return onlyOn(everyone...)(p) && p.Count(field(p), earth) > 10000 && p.Count(field(p), water) > 2000
	})
	player.Press("+")
	player.Press("+")
	See(t, player, "the bar of wood begin to fill", func(p Picture) bool { return p.Count(image.Rect(80, 50, 270, 80), 0xe8b468) > 20 })
	player.Press(" ")
	plain := settled(t, player, "the game stand still", isPaused)

	player.Press("F1")
	See(t, player, "the overlay, whose labels are wider than counters", func(p Picture) bool {
		return overlayIsOn(p) && p.Count(field(p), panel) > plain.Count(field(p), panel)+2000
	})
	player.Press("F1")
	See(t, player, "the same picture as before the overlay", func(p Picture) bool { return p.Changed(plain, p.All(), image.Point{}) == 0 })

	for _, footman := range everyone {
		player.Press(strconv.Itoa(footman))
		See(t, player, "the button of footman "+strconv.Itoa(footman)+" go dark", onlyOn(everyone[footman:]...))
	}
	See(t, player, "a field with no footman or counter", func(p Picture) bool {
		return p.Count(field(p), teal) == 0 && p.Count(field(p), panel) < 150
	})
	player.Click(middle(plain.Find(bottom(plain), buttonColors[4])))
	sendFootmanFive(t, player)

	player.Press("g")
	buildAndRemoveFence(t, player)
	player.Press("g")
	dragTheView(t, player)
}

// sendFootmanFive selects him and gives him an order. The game is paused, and he has just been switched on.
func sendFootmanFive(t *testing.T, player Player) {
	p := See(t, player, "footman 5 in the camp", func(p Picture) bool { return p.Count(field(p), teal) > 10 })
	player.Click(middle(p.Find(field(p), teal)))
	See(t, player, "his card", func(p Picture) bool { return p.Count(image.Rect(0, p.Size().Y-160, 50, p.Size().Y), teal) > 40 })
	goal := p.Size().Div(2).Add(image.Pt(-90, 110))
	before := p.Count(around(goal, 40), teal)
	player.Order(goal)
	See(t, player, "his flag where he was sent", func(p Picture) bool { return p.Count(around(goal, 40), teal) > before+80 })
}

func buildAndRemoveFence(t *testing.T, player Player) {
	before := player.Look()
	from := before.Size().Div(2).Add(image.Pt(-120, 60))
	to, halfway := from.Add(image.Pt(120, 0)), from.Add(image.Pt(60, 0))
	strip := image.Rectangle{Min: from, Max: to}.Union(around(halfway, 20))
	bare := before.Count(strip, rail)
	player.Click(from)
	See(t, player, "the first post", func(p Picture) bool { return p.Changed(before, around(from, 18), image.Point{}) > 40 })
	player.Click(to)
	See(t, player, "a fence", func(p Picture) bool { return p.Count(strip, rail) > bare+20 })
	player.Click(halfway)
	See(t, player, "the fence taken down", func(p Picture) bool { return p.Changed(before, strip, image.Point{}) < 20 })
}

func dragTheView(t *testing.T, player Player) {
	before := settled(t, player, "the game stand still", isPaused)
	from, by := before.Size().Div(2), image.Pt(-40, -32)
	player.Drag(from, from.Add(by))
	box := around(from, 90)
	See(t, player, "the picture follow the pointer", func(p Picture) bool { return p.Changed(before, box, by) < box.Dx()*box.Dy()/50 })
}
