package inspect

import (
	"slices"
	"sort"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/tree"
)

// scene is how a mind stood at one tick.
type scene struct {
	tick              int
	brain             *brainInfo
	nodes             []Node
	active            ai.NodeID
	entries           []Entry
	transition, abort Step
}

// sceneNow is, for one who has left, his last: the game may have put his mind to another use.
func (d *diary) sceneNow(animation bool) scene {
	if d.gone {
		return d.last
	}
	return d.scene(animation && d.animation != nil)
}

func (d *diary) scene(animation bool) scene {
	m, log, s := d.mind, &d.log, scene{tick: d.hub.now()}
	if animation {
		m, log = d.animation, &d.animationLog
	} else {
		s.transition, s.abort = d.transition, d.abort
	}
	s.brain, s.active = d.hub.brainOf(m), m.Doing()
	outline := m.outline()
	s.nodes = make([]Node, len(outline))
	for i, info := range slices.Backward(outline) { // so that a transition's guards come first
		id := ai.NodeID(i)
		last, node := log.Node(id), log.news(m, id)
		node.Status, node.Forced, node.Evaluations = m.Status(id), m.Forced(id), last.Evaluations
		node.Aborted = info.Kind == ai.KindAction && last.Interrupted && last.Cause == s.abort.Node && m.Context().Now()-last.Time <= FreshSeconds
		switch {
		case isQuestion(info.Kind) && d.absence() == "":
			answer, _ := m.ask(id)
			node.Holds = answer == ai.Success
		case info.Kind == tree.KindFact:
			node.Holds = node.Status == ai.Success
		case info.Kind == ai.KindTransition:
			node.Holds = !slices.ContainsFunc(outline.Children(id), func(guard ai.NodeID) bool { return !s.nodes[guard].Holds })
		}
		s.nodes[id] = node
	}
	if d.absence() == "" {
		weighScene(m, s.nodes)
	}
	for _, entry := range d.mind.entries() {
		s.entries = append(s.entries, Entry{entry.Name(), entry.Type().String(), entry.Get(d.mind.Context()).String(), entry.Shared()})
	}
	return s
}

// keepScene keeps one for each tick that has a line, where the game cannot be taken back to it.
func (d *diary) keepScene(hasLines bool) {
	const mostNodes = 10_000 // in all of an agent's scenes: about a megabyte
	if d.hub.rewinds() || d.gone || !hasLines && len(d.scenes) > 0 {
		return
	}
	if last := len(d.scenes) - 1; last >= 0 && d.scenes[last].tick == d.hub.now() {
		d.scenes = d.scenes[:last]
	}
	d.scenes = append(d.scenes, d.scene(false))
	if most := max(mostNodes/len(d.outline()), 4); len(d.scenes) > most {
		d.scenes = slices.Delete(d.scenes, 0, len(d.scenes)-most*3/4)
	}
}

// sceneAt returns the last scene up to a tick, or else the oldest.
func (d *diary) sceneAt(tick int) scene {
	if len(d.scenes) == 0 || d.gone && tick >= d.last.tick {
		return d.sceneNow(false)
	}
	later := sort.Search(len(d.scenes), func(i int) bool { return d.scenes[i].tick > tick })
	return d.scenes[max(later-1, 0)]
}
