package overlay

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/world/scene"
	"github.com/gatherer/gatherer/ui/internal/world/tag"
)

// PinLabels pins what each unit in view is doing.
func (o *Overlay) PinLabels(ruler *paint.Canvas, board *tag.Board, selected *game.Unit) {
	widest := o.Camera.Visible().W()*o.Camera.Zoom() - 50
	for _, u := range o.subjects(selected) {
		if !o.Scene.InView(u) || board.Full() {
			continue
		}
		label := tag.Tag{Badge: strconv.Itoa(u.ID()), BadgeColor: scene.Color(u), Font: theme.Small, Color: theme.Text}
		if u.Kind() != game.Footman {
			label.Badge = strings.ToUpper(u.Kind().Noun()[:1])
		}
		if u.Fleeing() {
			label.Font, label.Color, label.Alert = theme.SmallBold, theme.Running, true
		}
		steps := runningPath(u, u == selected)
		if u.Animation() == game.AnimationIdle && len(u.Path()) == 0 && u.Reason() != "" {
			steps[len(steps)-1] += ": " + u.Reason()
		}
		// The end of a path says the most, so it is cut from the front.
		room := widest
		if u != selected {
			room = min(room/3, 260)
		}
		label.Text = strings.Join(steps, " › ")
		for len(steps) > 1 && ruler.Width(label.Text, label.Font) > room {
			steps = steps[1:]
			label.Text = "… " + strings.Join(steps, " › ")
		}
		label.Text = ruler.Shorten(label.Text, label.Font, widest)
		board.Pin(ruler, u.ID(), o.Scene.Anchor(u), label)
	}
}

// runningPath returns the titles of the nodes that lead to a unit's action, from
// under the root: all of them, or only those that their designer has named.
func runningPath(u *game.Unit, all bool) []string {
	path := []string{u.Doing()}
	if id := u.Mind().Doing(); id != ai.NoNode && !u.Dazed() {
		outline := u.Mind().Brain().Outline()
		for id = outline[id].Parent; id > 0; id = outline[id].Parent {
			if node := outline[id]; all || node.Title() != string(node.Kind) {
				path = append(path, node.Title())
			}
		}
	}
	slices.Reverse(path)
	return slices.Compact(path) // a state is often named after its action
}
