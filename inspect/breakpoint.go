package inspect

import (
	"cmp"
	"slices"

	"github.com/gatherer/gatherer/ai"
)

// When says at which moment of a node a breakpoint stops the game.
type When string

// The moments. A condition counts as entered when it becomes true, and as
// failing when it becomes false; a transition is entered when it is taken.
const (
	OnEnter     When = "enter"
	OnFailure   When = "failure"
	OnInterrupt When = "interrupt"
)

const mostBreakpoints = 200

// breakpoint is for one agent, or else for all whose brain is of one family. It
// knows its node by its place, so it holds through edits of the brain.
type breakpoint struct {
	id           int
	agent        *agent
	family       string
	whose        string
	place, title string
	when         When
	client       string // who set it

	brain *brainInfo // in which it was last looked for
	node  ai.NodeID
}

// nodeFor returns where the breakpoint lies in an agent's brain, or [ai.NoNode].
func (h *Hub) nodeFor(b *breakpoint, a *agent) ai.NodeID {
	if b.agent != nil && b.agent != a {
		return ai.NoNode
	}
	if brain := h.brainNow(a); brain != b.brain {
		b.brain, b.node = brain, ai.NoNode
		if b.agent != nil || b.family == brain.family() {
			b.node = ai.NodeID(slices.Index(brain.places, b.place))
		}
	}
	return b.node
}

// toggle sets a breakpoint, or clears it if it is set.
func (h *Hub) toggle(a *agent, c Command, client string) {
	brain := h.brainNow(a)
	b := &breakpoint{agent: a, whose: a.name, place: brain.places[c.Node], title: brain.outline[c.Node].Title(), when: c.When, client: client}
	if c.All {
		b.agent, b.family, b.whose = nil, brain.family(), "all with "+brain.title()
	}
	i := slices.IndexFunc(h.breakpoints, func(set *breakpoint) bool {
		return set.agent == b.agent && set.family == b.family && set.place == b.place && set.when == b.when
	})
	if i >= 0 {
		h.breakpoints = slices.Delete(h.breakpoints, i, i+1)
		return
	}
	h.lastID++
	b.id = h.lastID
	h.breakpoints = append(h.breakpoints, b)
}

// KeepBreakpoints takes over the breakpoints of another hub, as when a game is
// loaded in place of one. Agents are known by their names.
func (h *Hub) KeepBreakpoints(old *Hub) {
	for _, b := range old.breakpoints {
		kept := *b
		if b.agent != nil {
			kept.agent = h.agents.byName[b.agent.name]
		}
		if b.agent == nil || kept.agent != nil {
			h.lastID++
			kept.id, kept.brain = h.lastID, nil
			h.breakpoints = append(h.breakpoints, &kept)
		}
	}
}

// postSentinels sees that each agent that a breakpoint waits for is observed, and no other that is not followed.
func (h *Hub) postSentinels() {
	isAwaited := func(a *agent) bool {
		return slices.ContainsFunc(h.breakpoints, func(b *breakpoint) bool { return h.nodeFor(b, a) != ai.NoNode })
	}
	h.sentinels = slices.DeleteFunc(h.sentinels, func(d *diary) bool {
		d.draft, d.because = d.draft[:0], ""
		awaited := isAwaited(d.agent)
		if !awaited {
			d.close()
		}
		return !awaited
	})
	if len(h.breakpoints) == 0 {
		return
	}
	for a := range h.agents.each {
		if a.diary == nil && isAwaited(a) {
			h.sentinels = append(h.sentinels, openDiary(h, a))
		}
	}
}

// assumeAnswers finds what conditions with a breakpoint answered before they were seen, so that only a change stops the game.
func (h *Hub) assumeAnswers() {
	for _, b := range h.breakpoints {
		for _, d := range slices.Concat(h.followed, h.sentinels) {
			node := h.nodeFor(b, d.agent)
			if node == ai.NoNode || !isQuestion(d.outline()[node].Kind) || !d.log.missed(node) || d.assumed[node] != ai.Idle {
				continue
			}
			if d.assumed == nil {
				d.assumed = map[ai.NodeID]ai.Status{}
			}
			now, _ := d.mind.ask(node)
			d.assumed[node] = cmp.Or(d.mind.Status(node), now)
		}
	}
}

func (h *Hub) checkBreakpoints(d *diary, e ai.Observation, flipped bool) {
	for _, b := range h.breakpoints {
		node := h.nodeFor(b, d.agent)
		if node == ai.NoNode || h.hold.hit != nil || h.hold.seeking {
			continue
		}
		if text := d.reaches(node, b.when, e, flipped); text != "" {
			h.hold.hit = &Hit{Breakpoint: b.id, Agent: d.id, Tick: h.now(), Text: d.name + ": " + text}
			h.pause(b.client)
		}
	}
}

// reaches says what happened if an observation is the one that a breakpoint waits for.
func (d *diary) reaches(node ai.NodeID, when When, e ai.Observation, flipped bool) string {
	info := d.outline()[e.Node]
	// A state fails when what it does fails.
	isBody := info.Parent == node && e.Node == node+1 && d.outline()[node].Kind == ai.KindState && info.Kind != ai.KindTransition
	failed := e.Kind == ai.Evaluated && e.Status == ai.Failure
	switch {
	case when == OnFailure && failed && (isBody || e.Node == node && !isQuestion(info.Kind)):
		return d.result(e.Node)
	case e.Node != node:
	case flipped && when == OnEnter && !failed, flipped && when == OnFailure && failed:
		return d.answer(e.Node)
	case when == OnEnter && e.Kind == ai.Taken:
		return withCause("went to "+info.Name, d.cause(e.Node))
	case when == OnEnter && info.Kind == ai.KindPick && e.Kind == ai.Evaluated:
		return d.result(e.Node)
	case when == OnEnter && e.Kind == ai.Entered:
		return withCause("entered "+info.Title(), cmp.Or(d.latestCause(), d.because))
	case when == OnInterrupt && e.Kind == ai.Interrupted && !isOrdinary(d.outline(), e.Cause):
		return withCause("stopped "+info.Title(), d.interruption(e))
	}
	return ""
}

// latestCause says what changed the brain's course in this tick, if anything did.
func (d *diary) latestCause() string {
	for _, step := range []Step{d.abort, d.transition} {
		if step.Tick == d.hub.now() && step.Tick > 0 {
			return d.cause(step.Node)
		}
	}
	return ""
}
