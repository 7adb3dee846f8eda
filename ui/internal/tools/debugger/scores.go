package debugger

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

// topScore returns the score that fills a bar among a node's siblings: 1, unless one is higher.
func (d *Debugger) topScore(id ai.NodeID) float64 {
	top := 1.0
	for _, sibling := range d.outline.Children(d.outline[id].Parent) {
		if w := d.agent.Nodes[sibling].Weight; w != nil {
			top = max(top, w.Score)
		}
	}
	return top
}

// paintWeight draws a score as a bar, with what holds it down.
func paintWeight(c *paint.Canvas, row geom.Rect, w inspect.Weight, top float64, color paint.Color) {
	bar := row.Pad(5, 2)
	c.RoundRect(bar, 4, theme.Well)
	if filled := bar; w.Score > 0 {
		c.RoundRect(filled.CutLeft(max(4, bar.W()*w.Score/top)), 4, theme.Well.Mix(color, 0.5))
	}
	words, score := bar.Pad(4, 0), fmt.Sprintf("%.2f", w.Score)
	c.Text(score, words.CutLeft(c.Width(score, targetFont)+6).West(), targetFont, paint.Left, theme.Text)
	c.TextRight(words, w.Limit, theme.Small, theme.Text.Fade(0.85))
}

// showCandidates marks what a pick would choose from: the higher the score the larger and greener, and a cross for none.
// It keeps clear of the boxes that are taken.
func (d *Debugger) showCandidates(room geom.Rect, taken []geom.Rect, place func(geom.Vec) geom.Vec, size float64) {
	if d.agent == nil || len(d.agent.Candidates) == 0 {
		return
	}
	const labelled = 3 // of the best
	candidates := d.agent.Candidates
	free := func(box geom.Rect) bool {
		return room.Has(box.Min) && room.Has(box.Max) && !slices.ContainsFunc(taken, box.Overlaps)
	}
	d.Decor(func(c *paint.Canvas) {
		for rank, candidate := range slices.Backward(candidates) {
			if candidate.Where == nil {
				continue
			}
			at, share := place(geom.V(candidate.Where[0], candidate.Where[1])), candidate.Score/candidates[0].Score
			radius := size * (0.45 + 0.55*share)
			switch {
			case !free(geom.Around(at, 2*size+3, 2*size+3)):
				continue
			case candidate.Score == 0:
				c.Disc(at, size*0.55, theme.Well.Fade(0.8))
				for _, arm := range []geom.Vec{geom.V(size, size).Scale(0.25), geom.V(size, -size).Scale(0.25)} {
					c.Line(at.Sub(arm), at.Add(arm), 1.5, theme.Failure)
				}
				continue
			}
			c.Disc(at, radius+1.5, theme.Well)
			c.Disc(at, radius, scoreColor(share))
			if label := geom.Around(at.Sub(geom.V(0, radius+11)), 36, 16); rank < labelled && size > 6 && free(label) {
				c.RoundRect(label, 5, theme.Well.Fade(0.85))
				c.Text(fmt.Sprintf("%.2f", candidate.Score), label.Centre(), theme.SmallBold, paint.Centre, scoreColor(share))
			}
		}
	})
}

func scoreColor(share float64) paint.Color {
	if share < 0.5 {
		return theme.Failure.Mix(theme.Running, 2*share)
	}
	return theme.Running.Mix(theme.Success, 2*share-1)
}

// listScores adds, as bars, the first few of a pick's candidates, or the branches of a best or a plan.
func (d *Debugger) listScores(page *geom.Rect, id ai.NodeID) {
	const most = 6
	bar := func(name string, w inspect.Weight, top float64) {
		row := page.CutTop(rowHeight)
		d.Line(row.CutLeft(min(170, row.W()*0.4)), name, theme.Small, theme.Muted)
		d.Decor(func(c *paint.Canvas) { paintWeight(c, row, w, top, theme.Link) })
	}
	if candidates := d.agent.Candidates; d.outline[id].Kind == ai.KindPick {
		for _, candidate := range candidates[:min(len(candidates), most)] {
			bar(bearing(d.agent.Where, candidate), candidate.Weight, max(1, candidates[0].Score))
		}
		return
	}
	if d.agent.Nodes[id].Weight != nil {
		id = d.outline[id].Parent
	}
	children := slices.DeleteFunc(d.outline.Children(id), func(child ai.NodeID) bool { return d.agent.Nodes[child].Weight == nil })
	place := func(child ai.NodeID) int { return cmp.Or(d.agent.Nodes[child].Weight.Step, math.MaxInt32) } // in a plan
	slices.SortStableFunc(children, func(a, b ai.NodeID) int { return place(a) - place(b) })
	for _, child := range children {
		bar(inspect.BranchTitle(d.outline, child), *d.agent.Nodes[child].Weight, d.topScore(child))
	}
}

// bearing says where a candidate is from the agent, with north at the top of the map.
func bearing(from *[2]float64, c inspect.Candidate) string {
	if from == nil || c.Where == nil {
		return c.Value
	}
	x, y := c.Where[0]-from[0], c.Where[1]-from[1]
	eighth := int(math.Round(math.Atan2(y, x)/(math.Pi/4))) & 7
	way := [...]string{"east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"}[eighth]
	text := fmt.Sprintf("%.0f m %s", math.Hypot(x, y), way)
	if !strings.HasPrefix(c.Value, "(") { // a unit
		text = c.Value + ", " + text
	}
	return text
}
