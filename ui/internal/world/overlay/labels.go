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
	groupReach = 130 // points within which units who do the same share a label
	mostBadges = 8
)

// group is a label and where its units' heads are.
type group struct {
	tag.Tag
	owner int
	heads []geom.Vec
}

// PinLabels pins what the units in view are doing. Neighbours who do the same share a label, with a badge each.
func (o *Overlay) PinLabels(ruler *paint.Canvas, board *tag.Board, selected *game.Unit) {
	var groups []group
	for _, u := range o.subjects(selected) {
		if !o.Scene.InView(u) {
			continue
		}
		label, head := o.label(ruler, u, u == selected), o.Scene.Anchor(u)
		i := slices.IndexFunc(groups, func(g group) bool {
			near := slices.ContainsFunc(g.heads, func(other geom.Vec) bool { return other.Dist(head) < groupReach })
			return near && g.Text == label.Text && g.Alert == label.Alert && len(g.heads) < mostBadges
		})
		if i < 0 {
			groups = append(groups, group{label, u.ID(), []geom.Vec{head}})
		} else {
			groups[i].Badges, groups[i].heads = append(groups[i].Badges, label.Badges...), append(groups[i].heads, head)
		}
	}
	for _, g := range groups {
		if !board.Full() {
			board.Pin(ruler, g.owner, slices.MinFunc(g.heads, func(a, b geom.Vec) int { return cmp.Compare(a.Y, b.Y) }), g.Tag)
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
