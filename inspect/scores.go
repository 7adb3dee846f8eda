package inspect

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/tree"
)

// A Placer is an agent that can say where the units that it may pick are, so that they can be drawn.
type Placer interface {
	WhereIs(unit ai.Unit) (at ai.Point, ok bool)
}

// Weight is how a choice scores now.
type Weight struct {
	Score float64 `json:"score"`
	// Limit is what holds the score down most, such as "Load is 16", or what rules the choice out.
	Limit string `json:"limit,omitempty"`
	// Step is a child's place in the series that its plan has found, from 1. In a plan, Score is the cost.
	Step int `json:"step,omitempty"`
}

// Candidate is one of those that a pick would choose from now.
type Candidate struct {
	Weight
	Value string      `json:"value"`
	Where *[2]float64 `json:"where,omitempty"`
}

// Reading is what a measure gives now: in a pick, for the best candidate.
type Reading struct {
	Source ai.Source `json:"source"`
	Input  float64   `json:"input"`
}

const mostCandidates = 200

// finite keeps a number within what JSON can hold.
func finite(x float64) float64 {
	if math.IsNaN(x) {
		return 0
	}
	return min(max(x, -math.MaxFloat32), math.MaxFloat32)
}

func limitOf(w ai.Weighing) string {
	if weakest, ok := w.Weakest(); ok {
		return fmt.Sprintf("%s is %.3g", weakest.Name, weakest.Input)
	}
	return ""
}

func weightOf(w ai.Weighing) Weight {
	return Weight{Score: finite(w.Score), Limit: cmp.Or(w.RuledOut, limitOf(w))}
}

func byScore(a, b ai.Weighing) int { return cmp.Compare(b.Score, a.Score) }

// weighScene gives each child of a best or a plan its weight.
func weighScene(m mind, nodes []Node) {
	for id, info := range m.outline() {
		switch info.Kind {
		case tree.KindPlan:
			weighPlan(m, ai.NodeID(id), nodes)
		case tree.KindBest:
			for _, w := range m.weigh(ai.NodeID(id)) {
				nodes[w.Node].Weight = new(weightOf(w))
			}
		}
	}
}

// readings returns what each measure of the brain gives.
func (d *diary) readings() (all []Reading) {
	for id, info := range d.outline() {
		weighings := d.mind.weigh(ai.NodeID(id))
		if info.Kind == ai.KindPick && len(weighings) > 0 {
			weighings = []ai.Weighing{slices.MinFunc(weighings, byScore)}
		}
		for _, w := range weighings {
			for _, r := range w.Readings {
				all = append(all, Reading{r.Source, finite(r.Input)})
			}
		}
	}
	return all
}

// candidates returns those of the pick that is asked about, or else of the one that ran last; highest first.
func (d *diary) candidates(asked *ai.NodeID) (all []Candidate) {
	pick := ai.NoNode
	for i, info := range d.outline() {
		switch id := ai.NodeID(i); {
		case info.Kind != ai.KindPick || asked != nil && pick == *asked:
		case asked != nil && id == *asked, d.log.Node(id).Time > d.log.Node(pick).Time:
			pick = id
		}
	}
	weighings := d.mind.weigh(pick)
	slices.SortStableFunc(weighings, byScore)
	for _, w := range weighings[:min(len(weighings), mostCandidates)] {
		c := Candidate{Weight: weightOf(w), Value: w.Candidate.String()}
		if w.RuledOut != "" {
			c.Limit = "ruled out by " + w.RuledOut
		}
		at, placed := ai.As[ai.Point](w.Candidate), w.Candidate.Type() == ai.PointType
		if w.Candidate.Type() == ai.UnitType && d.placer != nil {
			at, placed = d.placer.WhereIs(ai.As[ai.Unit](w.Candidate))
		}
		if placed {
			c.Where = &[2]float64{finite(at.X), finite(at.Y)}
		}
		all = append(all, c)
	}
	return all
}

// childOf returns the child of a node that is, or holds, one further down.
func childOf(outline ai.Outline, above, below ai.NodeID) ai.NodeID {
	for below != ai.NoNode && outline[below].Parent != above {
		below = outline[below].Parent
	}
	return below
}

// rivalry returns how a child of a best stands, and the highest of the others that can run, if any.
func (d *diary) rivalry(child ai.NodeID) (own, rival ai.Weighing) {
	rival.Node = ai.NoNode
	for _, w := range d.mind.weigh(d.outline()[child].Parent) {
		if w.Node == child {
			own = w
		} else if w.RuledOut == "" && (rival.Node == ai.NoNode || w.Score > rival.Score) {
			rival = w
		}
	}
	return own, rival
}

// BranchTitle is a node's title, but calls a flow that has no name after its first action, since "sequence" tells no two apart.
func BranchTitle(outline ai.Outline, id ai.NodeID) string {
	info := outline[id]
	below := outline[id:info.End]
	if i := slices.IndexFunc(below, func(n ai.Info) bool { return n.Kind == ai.KindAction }); i > 0 && info.Label == "" && info.Name == "" {
		return below[i].Title() + "'s branch"
	}
	return info.Title()
}

func (d *diary) scored(w ai.Weighing) string {
	return fmt.Sprintf("%s (%.2f)", BranchTitle(d.outline(), w.Node), w.Score)
}

// verdict says why one child of a best is ahead of another, with a word that leads to the cause.
func (d *diary) verdict(winner, loser ai.Weighing, as string) string {
	cause := cmp.Or(limitOf(winner), limitOf(loser))
	if loser.Score == 0 {
		cause = cmp.Or(limitOf(loser), cause)
	}
	if cause != "" {
		cause = ", " + as + " " + cause
	}
	return d.scored(winner) + " beat " + d.scored(loser) + cause
}

// overtaken says why a best has interrupted a child.
func (d *diary) overtaken(child ai.NodeID) string {
	own, rival := d.rivalry(child)
	if rival.Score == 0 {
		return withReason(BranchTitle(d.outline(), child)+" scores 0", limitOf(own))
	}
	return d.verdict(rival, own, "as")
}

// chosen says why a best has started a child, if that had a rival.
func (d *diary) chosen(child ai.NodeID) string {
	own, rival := d.rivalry(child)
	if rival.Score == 0 || rival.Score > own.Score { // then it went by scores that are older than these
		return ""
	}
	return d.verdict(own, rival, "as")
}

// outscored explains a running best that is not running this child.
func (d *diary) outscored(child, running ai.NodeID) string {
	own, _ := d.rivalry(child)
	leader, _ := d.rivalry(running)
	switch {
	case own.RuledOut == "is cooling down":
		return BranchTitle(d.outline(), child) + " is cooling down, and is scored again after that"
	case own.RuledOut != "":
		return BranchTitle(d.outline(), child) + " " + own.RuledOut + ", and is out until best is entered again"
	case own.Score > leader.Score:
		return d.scored(own) + " is ahead of " + d.scored(leader) + ", but by no more than the inertia, or best has yet to score again"
	}
	return d.verdict(leader, own, "because")
}

// lead says how a running child of a best stands against the next, or what a running plan is. Other nodes have none.
func (d *diary) lead(id ai.NodeID) string {
	if plan := d.planOf(id); plan != ai.NoNode {
		return " " + strings.Join(d.aboutPlan(plan), ". ") + "."
	}
	if d.outline()[id].Score == "" {
		return ""
	}
	own, rival := d.rivalry(id)
	switch {
	case rival.Node == ai.NoNode:
		return ""
	case rival.Score > own.Score:
		return " Now " + d.outscored(rival.Node, id) + "."
	}
	return " Now " + d.verdict(own, rival, "because") + "."
}
