package inspect

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
)

// Look returns what a debugger should show. Call it between the minds' ticks. It changes nothing in the game.
func (h *Hub) Look(q Query) View {
	h.settle()
	v := View{Tick: h.now(), TickSeconds: h.tickSeconds(), Rewinds: h.rewinds(), Paused: h.hold.paused, Hit: h.hold.hit, Total: len(h.agents.byName)}
	for _, folder := range h.folders {
		if err := folder.fault(); err != nil {
			v.Fault = err.Error()
		}
	}
	if q.List > 0 {
		v.Agents, v.Matches = h.list(q)
		v.From = max(q.From, 0)
	}
	a := cmp.Or(h.agents.find(q.Agent, q.Name), h.departed(q.Agent, q.Name))
	if a != nil {
		v.Agent = h.detail(h.follow(a), q)
	}
	if q.Bands != nil {
		v.Rows = h.rows(q.Bands[0], q.Bands[1])
	}
	if q.Breakpoints {
		v.Breakpoints = h.listBreakpoints(a)
	}
	v.First, v.Last = h.span()
	return v
}

func (h *Hub) list(q Query) (listed []Summary, matches int) {
	search := strings.ToLower(strings.TrimSpace(q.Search))
	actionFits := map[string]bool{}
	for a := range h.agents.each {
		if !strings.Contains(a.lowerName, search) {
			action := doing(a.mind)
			if _, known := actionFits[action]; !known {
				actionFits[action] = strings.Contains(strings.ToLower(action), search)
			}
			if !actionFits[action] {
				continue
			}
		}
		if matches >= q.From && len(listed) < min(q.List, MostListed) {
			listed = append(listed, a.summary())
		}
		matches++
	}
	return listed, matches
}

func (a *agent) summary() Summary {
	s := Summary{ID: a.id, Name: a.name, Doing: doing(a.mind), Reason: a.mind.Reason(), Blackboard: map[string]json.RawMessage{}}
	if absence := a.absence(); absence != "" {
		s.Doing, s.Reason = absence, ""
	}
	for _, entry := range a.mind.entries() {
		s.Blackboard[entry.Name()] = jsonOf(entry.Get(a.mind.Context()))
	}
	if a.locator != nil && !a.gone {
		if at := a.locator.Where(); math.Abs(at.X)+math.Abs(at.Y) <= math.MaxFloat64 {
			s.Where = &[2]float64{at.X, at.Y}
		}
	}
	return s
}

// jsonOf writes a value as JSON's own kind: a point is two numbers, and a unit one. What JSON lacks, such as infinity, is text.
func jsonOf(v ai.Value) (data json.RawMessage) {
	var err error
	switch point := ai.As[ai.Point](v); v.Type() {
	case ai.BoolType:
		data, err = json.Marshal(ai.As[bool](v))
	case ai.NumberType, ai.UnitType:
		data, err = json.Marshal(point.X)
	case ai.PointType:
		data, err = json.Marshal([2]float64{point.X, point.Y})
	}
	if data == nil || err != nil {
		data, _ = json.Marshal(v.String()) // a string always can be
	}
	return data
}

func (h *Hub) detail(d *diary, q Query) *Detail {
	detail := &Detail{Summary: d.summary(), Animated: d.animation != nil && !d.gone, Since: d.since, Gone: d.gone}
	if d.gone {
		detail.Facts = "has left the game"
	} else if d.describer != nil {
		detail.Facts = d.describer.Facts()
	}
	now, until := d.sceneNow(q.Animation), h.now()
	isPast := q.Past != nil && *q.Past < h.now()
	if isPast {
		now, until, detail.Facts = d.sceneAt(*q.Past), *q.Past, ""
	}
	detail.Brain, detail.BrainTitle = now.brain.id, h.brainNow(d.agent).title()
	detail.AsOf, detail.Nodes, detail.Active, detail.Entries = now.tick, now.nodes, now.active, now.entries
	detail.Transition, detail.Abort = now.transition, now.abort
	if q.Brain != now.brain.id {
		detail.Outline = now.brain.outline
	}
	lines := d.linesUpTo(until)
	detail.Lines = slices.Clone(lines[len(lines)-min(max(q.Lines, 0), len(lines)):])
	switch {
	case q.Why == nil || *q.Why < 0 || int(*q.Why) >= len(d.outline()) || q.Animation:
	case d.gone:
		detail.Why = "Nothing runs, because " + d.name + " has left the game."
	case isPast:
		detail.Why = "Why is asked of the present, and this game cannot be taken back. The history says what happened then."
	default:
		detail.Why = d.whyNot(*q.Why)
	}
	if q.Scores && !isPast && !q.Animation && d.absence() == "" {
		detail.Candidates, detail.Readings = d.candidates(q.Why), d.readings()
	}
	if o := h.offerFor(d.agent); q.Text && o != nil {
		origin := o.origin(d.mind)
		detail.Text = &Text{origin.Path, origin.Files, o.Describe()}
	}
	if q.Senses && !isPast && !d.gone && d.senser != nil {
		detail.Senses = sensesOf(d.senser.Eyes())
	}
	return detail
}

func (h *Hub) rows(from, to int) (rows []Row) {
	for _, d := range h.followed {
		first := max(d.bandAt(from-1), 0)
		end := min(max(d.bandAt(to)+2, first), len(d.bands)) // one more, which says where the last ends
		rows = append(rows, Row{d.id, d.name, slices.Clone(d.bands[first:end]), d.gone})
	}
	slices.SortFunc(rows, func(a, b Row) int { return a.ID - b.ID })
	return rows
}

func (h *Hub) listBreakpoints(selected *agent) (all []Breakpoint) {
	for _, b := range h.breakpoints {
		listed := Breakpoint{ID: b.id, Whose: b.Whose, All: b.Agent == "", When: b.When, Node: ai.NoNode}
		if a := h.agents.byName[b.Agent]; a != nil {
			listed.Lost = h.nodeFor(b, a) == ai.NoNode
		} else {
			listed.Waits = !listed.All
		}
		if selected != nil {
			listed.Node = h.nodeFor(b, selected)
		}
		listed.Title = b.Title // as it is since a renaming
		all = append(all, listed)
	}
	return all
}
