package debugger

import (
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

// showSenses draws the selected agent's cone, the noises, and the places that he remembers.
func (d *Debugger) showSenses(room geom.Rect, place func(geom.Vec) geom.Vec) {
	if d.agent == nil || d.agent.Senses == nil {
		return
	}
	s := d.agent.Senses
	d.Inside(room, paint.View{Scale: 1}, func() {
		d.Decor(func(c *paint.Canvas) {
			if cone := onScreen(s.Cone, place); len(cone) > 2 {
				c.Fan(place(s.At), cone, theme.Watched.Fade(0.2))
				c.Outline(cone, 1.2, theme.Watched.Fade(0.8))
			}
			if s.Touch > 0 {
				c.Outline(circle(s.At, s.Touch, place), 1, theme.Watched.Fade(0.5))
			}
			for _, noise := range s.Noises {
				fresh := geom.Clamp(1-noise.Age, 0.15, 1)
				c.Outline(circle(noise.At, noise.Carries, place), 1.5, theme.Interrupted.Fade(0.8*fresh))
				c.Disc(place(noise.At), 3, theme.Interrupted.Fade(fresh))
			}
			for _, contact := range s.Contacts {
				paintContact(c, room, place(s.At), place(contact.At), contact)
			}
		})
	})
}

func paintContact(c *paint.Canvas, room geom.Rect, eye, at geom.Vec, contact inspect.Contact) {
	const radius = 9
	words, color := contact.By, theme.Failure
	if contact.Age > 0 {
		words, color = fmt.Sprintf("%s %.1f s ago", contact.By, contact.Age), theme.Running
	}
	c.Line(eye, at, 1, color.Fade(0.45))
	c.Ring(at, radius, radius, 4, theme.Well.Fade(0.7))
	c.Ring(at, radius, radius, 2, color)
	if !room.Has(at) {
		return
	}
	half := c.Width(words, theme.SmallBold)/2 + 5
	label := geom.Around(geom.V(geom.Clamp(at.X, room.Min.X+half, room.Max.X-half), at.Y+radius+12), 2*half, 16)
	c.RoundRect(label, 5, theme.Well.Fade(0.85))
	c.Text(words, label.Centre(), theme.SmallBold, paint.Centre, color)
}

// circle is one of the world's, which a game's camera may squash.
func circle(centre geom.Vec, radius float64, place func(geom.Vec) geom.Vec) []geom.Vec {
	const sides = 48
	points := make([]geom.Vec, sides)
	for i := range points {
		points[i] = centre.Add(geom.V(radius, 0).Rotate(360 * float64(i) / sides))
	}
	return onScreen(points, place)
}

// onScreen leaves out points that lie on one another, since a line between them has no direction.
func onScreen(points []geom.Vec, place func(geom.Vec) geom.Vec) (placed []geom.Vec) {
	for _, p := range points {
		placed = append(placed, place(p))
	}
	return slices.CompactFunc(placed, func(a, b geom.Vec) bool { return a.Dist(b) < 0.01 })
}
