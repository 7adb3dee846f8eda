package inspect

import (
	"slices"

	"github.com/gatherer/gatherer/ai"
)

// sentinel is the alarm of an agent who has no history, but for whom a breakpoint waits.
// There may be thousands, so it hears little, and finds out the causes only when they are needed.
type sentinel struct{ *diary }

// sentinels is what a hub keeps so that it need not visit each in every tick.
type sentinels struct {
	postedFor []posting
	free      []*agent // who have no diary
	unsettled []*diary // they have not yet assumed answers for their brains

	// The marks that were made last, which the next sentinel most likely needs too.
	brain *brainInfo
	nodes []ai.NodeID
	marks []bool
}

// posting is what decides whom a breakpoint waits for.
type posting struct {
	id     int
	family string
}

// postSentinels sees that each agent that a breakpoint waits for has a sentinel or a history, and no other a sentinel.
func (h *Hub) postSentinels() {
	s := &h.sentinels
	if !slices.EqualFunc(s.postedFor, h.breakpoints, func(p posting, b *breakpoint) bool { return p == posting{b.id, b.Family} }) {
		h.dismissSentinels()
		for _, b := range h.breakpoints {
			s.postedFor = append(s.postedFor, posting{b.id, b.Family})
		}
		if s.postedFor != nil {
			s.free = slices.Collect(h.agents.each)
		}
	}
	if len(h.breakpoints) == 0 {
		return
	}
	s.free = slices.DeleteFunc(s.free, func(a *agent) bool { // any of them may have taken up another brain
		if a.diary == nil && !a.gone && h.marksFor(a) != nil {
			a.diary = &diary{hub: h, agent: a, sentinel: true}
			sentinel{a.diary}.arm(a.mind.Context().Now() == 0)
		}
		return a.diary != nil || a.gone
	})
	for _, d := range s.unsettled {
		switch {
		case d.diary != d || !d.sentinel:
		case h.marksFor(d.agent) == nil:
			d.close()
		default:
			d.assumeAnswers()
			d.log.whole = false
		}
	}
	s.unsettled = nil
}

// consider is for an agent who is new, or has lost his diary.
func (s *sentinels) consider(a *agent) {
	if s.postedFor != nil {
		s.free = append(s.free, a)
	}
}

func (h *Hub) dismissSentinels() {
	if h.sentinels.postedFor == nil {
		return
	}
	h.sentinels = sentinels{}
	for a := range h.agents.each {
		if a.diary != nil && a.diary.sentinel {
			a.diary.close()
		}
	}
}

// marksFor returns the nodes of an agent's brain that his sentinel must hear of, or nil.
func (h *Hub) marksFor(a *agent) []bool {
	nodes := make([]ai.NodeID, 0, 8)
	for _, b := range h.breakpoints {
		if node := h.nodeFor(b, a); node != ai.NoNode {
			nodes = append(nodes, node)
		}
	}
	if len(nodes) == 0 {
		return nil
	}
	s := &h.sentinels
	if s.brain != a.brain || !slices.Equal(s.nodes, nodes) {
		s.brain, s.nodes, s.marks = a.brain, slices.Clone(nodes), marksOf(a.brain.outline, nodes)
	}
	return s.marks
}

// marksOf marks some nodes, the parts that decide how they end, and the choices that lead to them.
func marksOf(outline ai.Outline, nodes []ai.NodeID) []bool {
	marks := make([]bool, len(outline))
	for _, node := range nodes {
		end := node + 1
		switch info := outline[node]; {
		case isQuestion(info.Kind):
			end = info.End
		case info.Kind == ai.KindState:
			end = min(node+2, info.End)
		}
		for id := node; id < end; id++ {
			marks[id] = true
		}
		for id := node; id != ai.NoNode; id = outline[id].Parent {
			marks[id] = marks[id] || outline[id].Score != "" || outline[id].Terms != ""
		}
	}
	return marks
}

func (s sentinel) arm(isNew bool) {
	s.knowledge, s.marks = knowledge{log: log{whole: isNew}}, s.hub.marksFor(s.agent)
	s.mind.SetAlarm(s, s.marks)
	s.hub.sentinels.unsettled = append(s.hub.sentinels.unsettled, s.diary)
}

// Observe implements [ai.Observer].
func (s sentinel) Observe(e ai.Observation) {
	switch e.Kind {
	case ai.Swapped:
		s.arm(s.mind.Status(0) == ai.Idle)
		return
	case ai.Aborted:
		s.abort, s.clock, s.changed = Step{e.Node, s.hub.now()}, e.Time, append(s.changed[:0], e.Node)
		s.because = ""
		s.log.Observe(ai.Observation{Kind: ai.Evaluated, Node: e.Node, Status: e.Status, Time: e.Time})
		if again := s.askAgain(nil, e.Node); len(again) > 0 && again[0].Status == e.Status {
			s.learn(again)
		}
		return
	case ai.Taken: // once the state is left, its guards may answer otherwise
		s.transition, s.guards = Step{e.Node, s.hub.now()}, s.askAgain(s.guards[:0], e.Node)
		if int(e.Node) >= len(s.marks) || !s.marks[e.Node] {
			return
		}
	}
	if e.Time != s.clock {
		s.because = ""
	}
	if s.transition.Tick == s.hub.now() {
		s.learn(s.guards)
		s.guards = s.guards[:0]
	}
	narrator(s).Observe(e)
	s.draft = s.draft[:0]
}

func (s sentinel) learn(answers []ai.Observation) {
	for _, answer := range answers {
		s.log.Observe(answer)
	}
}

// askAgain appends the answers of the questions in a node.
func (s sentinel) askAgain(answers []ai.Observation, node ai.NodeID) []ai.Observation {
	for id := node; id < s.outline()[node].End; id++ {
		if status, reason := s.mind.ask(id); status != ai.Idle {
			answers = append(answers, ai.Observation{Kind: ai.Evaluated, Node: id, Status: status, Reason: reason, Time: s.mind.Context().Now()})
		}
	}
	return answers
}
