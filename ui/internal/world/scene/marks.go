package scene

import (
	"strconv"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/world/tag"
)

const counterZoom = 14 // with fewer points to a metre, a counter would be larger than its footman

// MostLabelled is how many units in view can still be told apart.
const MostLabelled = 150

var logEnd = sprite.Named("footman-log")

// mark is a place that was pointed at.
type mark struct {
	at    geom.Vec
	time  float64
	color paint.Color
}

// drawOrder ripples where the last order leads.
func (s *Scene) drawOrder(c *paint.Canvas) {
	if age := max(0, s.now()-s.order.time) / 0.7; age < 1 {
		radius := 0.5 + 0.8*age
		c.Ring(s.order.at, radius, radius/2, 0.1, s.order.color.Fade(1-age))
	}
}

func (s *Scene) drawSelection(c *paint.Canvas, u *game.Unit) {
	point := 1 / s.camera.Zoom()
	radius := max(0.68, 9*point)
	if u.Kind() == game.Beast {
		radius *= 2.4
	}
	c.Ring(s.Where(u), radius, max(0.3, 5*point)*u.Radius()/game.FootmanRadius, 2.6*point, paint.White)
	if to, ordered := u.Order(); ordered {
		c.Ring(to.At, 12*point, 6*point, 2*point, paint.White)
		icon.Flag.Scaled(c, to.At.Add(geom.V(5.5, -7.5).Scale(1.6*point)), 1.6*point, Color(u))
	}
}

// Anchor returns the point of the screen on which a unit's label stands.
func (s *Scene) Anchor(u *game.Unit) geom.Vec {
	anchor := s.camera.ToScreen(s.Where(u).Sub(geom.V(0, labelHeight(u))))
	if u.Health() < game.FullHealth {
		anchor.Y -= 9
	}
	return anchor
}

// InView reports whether a unit's body is on the screen.
func (s *Scene) InView(u *game.Unit) bool {
	return s.camera.Visible().Has(s.Where(u).Sub(geom.V(0, chestHeight)))
}

// DrawHealth draws, in points, a bar over each unit that is hurt.
func (s *Scene) DrawHealth(c *paint.Canvas) {
	for _, u := range s.seen {
		if share := u.Health() / game.FullHealth; share < 1 && s.detailed() {
			box := geom.Around(s.Anchor(u).Add(geom.V(0, 6)), 36, 5)
			c.RoundRect(box.Grow(1.2), 4, theme.Well)
			widget.Bar(c, box, share, theme.Failure.Mix(theme.Success, geom.Ease(share*1.6-0.3)))
		}
	}
}

// Figures returns the boxes of the screen that units stand in, unless there are too many to keep clear of.
func (s *Scene) Figures() (boxes []geom.Rect) {
	if len(s.seen) > MostLabelled {
		return nil
	}
	for _, u := range s.seen {
		feet, half := s.camera.ToScreen(s.Where(u)), 0.5*s.camera.Zoom()
		if u.Kind() == game.Beast {
			half *= 3.4
		}
		boxes = append(boxes, geom.Rect{Min: geom.V(feet.X-half, s.Anchor(u).Y+1), Max: geom.V(feet.X+half, feet.Y)})
	}
	return boxes
}

// PinCounters pins the carry counters of the footmen in view.
func (s *Scene) PinCounters(ruler *paint.Canvas, board *tag.Board) {
	if s.camera.Zoom() < counterZoom {
		return
	}
	for _, u := range s.seen {
		if hasCounter(u) && u.Active() && !u.Fleeing() && s.InView(u) && !board.Full() {
			board.Pin(ruler, u.ID(), s.Anchor(u), s.Counter(u))
		}
	}
}

// hasCounter leaves out the arena's empty hands, of which a brawl has many.
func hasCounter(u *game.Unit) bool {
	return u.Kind() == game.Footman && (u.Team() == nil || u.Carried() > 0)
}

// Counter returns a unit's carry counter.
func (s *Scene) Counter(u *game.Unit) tag.Tag {
	a := s.actor(u)
	counter := tag.Tag{Icon: logEnd, Text: strconv.Itoa(a.carried), Font: theme.SmallBold, Color: theme.Text}
	counter.Pop = 1 - geom.Ease((s.now()-a.countedAt)/0.2)
	if a.carried >= game.Capacity {
		counter.Color = theme.Running
	}
	return counter
}
