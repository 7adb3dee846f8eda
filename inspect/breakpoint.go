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

// SavedBreakpoint is a breakpoint as a game keeps it in a save, as JSON. It is for
// one agent, or else for all whose brain is of one family.
type SavedBreakpoint struct {
	Agent  string `json:"agent,omitempty"`
	Family string `json:"family,omitempty"`
	Whose  string `json:"whose"`
	Place  string `json:"place"` // the titles down to its node
	Title  string `json:"title"`
	When   When   `json:"when"`
}

// breakpoint holds through edits of the brain, and while its agent is out of the game.
type breakpoint struct {
	SavedBreakpoint
	id     int
	client string // who set it

	brain, found  *brainInfo // in which it was last looked for, and last found
	node, foundAt ai.NodeID
}

// nodeFor returns where the breakpoint lies in an agent's brain, or [ai.NoNode].
func (h *Hub) nodeFor(b *breakpoint, a *agent) ai.NodeID {
	if b.Agent != "" && b.Agent != a.name {
		return ai.NoNode
	}
	brain := h.brainNow(a)
	switch {
	case brain == b.brain:
		return b.node
	case b.Agent == "" && b.Family != brain.family:
		return ai.NoNode
	case b.found != nil && b.found.family == brain.family:
		b.node = b.found.counterpart(b.foundAt, brain)
	default:
		b.node = ai.NodeID(slices.Index(brain.places, b.Place))
	}
	b.brain = brain
	if b.node != ai.NoNode {
		b.found, b.foundAt = brain, b.node
		b.Place, b.Title = brain.places[b.node], brain.outline[b.node].Title()
	}
	return b.node
}

// locate brings a breakpoint up to date with the brain that it is in.
func (h *Hub) locate(b *breakpoint) {
	for a := range h.agents.each {
		if h.nodeFor(b, a) != ai.NoNode {
			return
		}
	}
}

// toggle sets a breakpoint, or clears it if it is set.
func (h *Hub) toggle(a *agent, c Command, client string) {
	i := slices.IndexFunc(h.breakpoints, func(set *breakpoint) bool {
		return (set.Agent == "") == c.All && set.When == c.When && h.nodeFor(set, a) == c.Node
	})
	if i >= 0 {
		h.breakpoints = slices.Delete(h.breakpoints, i, i+1)
		return
	}
	brain := h.brainNow(a)
	saved := SavedBreakpoint{Agent: a.name, Whose: a.name, Place: brain.places[c.Node], Title: brain.outline[c.Node].Title(), When: c.When}
	if c.All {
		saved.Agent, saved.Family, saved.Whose = "", brain.family, "all with "+brain.title()
	}
	h.add(breakpoint{SavedBreakpoint: saved, client: client, found: brain, foundAt: c.Node})
}

// add sets a breakpoint, unless its agent is not in this game.
func (h *Hub) add(b breakpoint) {
	b.brain = nil
	if h.agents.byName[b.Agent] == nil && b.Agent != "" || len(h.breakpoints) >= mostBreakpoints {
		return
	}
	h.lastID++
	b.id = h.lastID
	h.breakpoints = append(h.breakpoints, &b)
	h.locate(&b)
}

// KeepBreakpoints takes over the breakpoints of another hub, as when a game is
// loaded in place of one. Agents are known by their names.
func (h *Hub) KeepBreakpoints(old *Hub) {
	for _, b := range old.breakpoints {
		h.add(*b)
	}
}

// SaveBreakpoints returns the breakpoints that the game's own panel has set.
func (h *Hub) SaveBreakpoints() (saved []SavedBreakpoint) {
	for _, b := range h.breakpoints {
		if b.client == "" {
			h.locate(b)
			saved = append(saved, b.SavedBreakpoint)
		}
	}
	return saved
}

// LoadBreakpoints sets saved breakpoints. Call it once their agents are watched.
func (h *Hub) LoadBreakpoints(saved []SavedBreakpoint) {
	for _, b := range saved {
		h.add(breakpoint{SavedBreakpoint: b})
	}
}

// assumeAnswers finds what conditions with a breakpoint answered before they were seen, so that only a change stops the game.
func (d *diary) assumeAnswers() {
	for _, b := range d.hub.breakpoints {
		node := d.hub.nodeFor(b, d.agent)
		if node == ai.NoNode || d.gone || !isQuestion(d.outline()[node].Kind) || !d.log.missed(node) || d.assumed[node] != ai.Idle {
			continue
		}
		if d.assumed == nil {
			d.assumed = map[ai.NodeID]ai.Status{}
		}
		now, _ := d.mind.ask(node)
		d.assumed[node] = cmp.Or(d.mind.Status(node), now)
	}
}

func (h *Hub) checkBreakpoints(d *diary, e ai.Observation, flipped bool) {
	for _, b := range h.breakpoints {
		node := h.nodeFor(b, d.agent)
		if node == ai.NoNode || h.hold.hit != nil || h.hold.seeking {
			continue
		}
		if text := d.reaches(node, b.When, e, flipped); text != "" {
			h.hold.hit = &Hit{Breakpoint: b.id, Agent: d.id, Tick: h.now(), Text: d.name + ": " + text}
			h.pause(b.client)
		}
	}
}

// reaches says what happened if an observation is the one that a breakpoint waits for.
func (d *diary) reaches(node ai.NodeID, when When, e ai.Observation, flipped bool) string {
	info := d.outline()[e.Node]
	// A state fails when what it does fails.
	isBody := info.Parent == node && e.Node == node+1 && d.outline()[node].Kind == ai.KindState && info.Kind != ai.KindTransition && !info.IsHook()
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
