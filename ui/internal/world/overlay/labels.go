package overlay

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/world/scene"
	"github.com/gatherer/gatherer/ui/internal/world/tag"
)

const (
	groupReach = 115 // points within which units who do the same share a label
	mostBadges = 8
)

// group is a label and where its units' heads are.
type group struct {
	tag.Tag
	owner int
	heads geom.Rect
}

// PinLabels pins what the units in view are doing. Neighbours who do the same share a label, with
// a badge each from left to right. The selected unit has his own, and it gets the best place.
func (o *Overlay) PinLabels(ruler *paint.Canvas, board *tag.Board, selected *game.Unit) {
	units := slices.DeleteFunc(o.subjects(selected), func(u *game.Unit) bool { return !o.Scene.InView(u) })
	if len(units) > 0 && units[0] == selected {
		board.Pin(ruler, selected.ID(), o.Scene.Anchor(selected), o.label(ruler, selected, true))
		units = units[1:]
	}
	slices.SortStableFunc(units, func(a, b *game.Unit) int { return cmp.Compare(a.Position().X, b.Position().X) })
	var groups []*group
	for _, u := range units {
		label, head := o.label(ruler, u, false), o.Scene.Anchor(u)
		i := slices.IndexFunc(groups, func(g *group) bool {
			return g.Text == label.Text && g.Alert == label.Alert && len(g.Badges) < mostBadges && g.heads.Centre().Dist(head) < groupReach
		})
		if i < 0 {
			groups = append(groups, &group{label, u.ID(), geom.Around(head, 0, 0)})
			continue
		}
		g := groups[i]
		g.Badges, g.owner, g.heads = append(g.Badges, label.Badges...), min(g.owner, u.ID()), g.heads.Union(geom.Around(head, 0, 0))
	}
	slices.SortFunc(groups, func(a, b *group) int { return a.owner - b.owner }) // in a steady order, or they would swap places
	for _, g := range groups {
		if !board.Full() {
			board.Pin(ruler, g.owner, geom.V(g.heads.Centre().X, g.heads.Min.Y), g.Tag)
		}
	}
}

func (o *Overlay) label(ruler *paint.Canvas, u *game.Unit, selected bool) tag.Tag {
	badge := tag.Badge{Text: strconv.Itoa(u.ID()), Color: scene.Color(u)}
	if u.Kind() != game.Footman {
		badge.Text = strings.ToUpper(u.Kind().Noun()[:1])
	}
	label := tag.Tag{Badges: []tag.Badge{badge}, Font: theme.Small, Color: theme.Text}
	if u.Fleeing() {
		label.Font, label.Color, label.Alert = theme.SmallBold, theme.Running, true
	}
	steps := runningPath(u, selected)
	if u.Animation() == game.AnimationIdle && len(u.Path()) == 0 && u.Reason() != "" {
		steps[len(steps)-1] += ": " + u.Reason()
	}
	// The end of a path says the most, so it is cut from the front.
	widest := o.Camera.Visible().W()*o.Camera.Zoom() - 50
	room := widest
	if !selected {
		room = min(room/3, 260)
	}
	label.Text = strings.Join(steps, " › ")
	for len(steps) > 1 && ruler.Width(label.Text, label.Font) > room {
		steps = steps[1:]
		label.Text = "… " + strings.Join(steps, " › ")
	}
	label.Text = ruler.Shorten(label.Text, label.Font, widest)
	return label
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
