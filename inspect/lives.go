package inspect

import "slices"

// admit adds an agent, or brings back the one whose story he carries on.
func (h *Hub) admit(wish string, p *parts) *agent {
	isHis := func(d *diary) bool {
		same := d.name == wish || d.wish == wish && d.mind.Context() == p.mind.Context()
		return d.gone && same && h.agents.byName[d.name] == nil
	}
	if i := slices.IndexFunc(h.followed, isHis); i >= 0 {
		d := h.followed[i]
		d.parts = p
		h.agents.add(d.agent)
		d.knowledge, d.timed = knowledge{}, false
		d.tapMind()
		d.tapAnimation()
		d.tellFate("came back into the game")
		return d.agent
	}
	a := h.agents.newcomer(wish)
	a.parts = p
	h.agents.add(a)
	h.followIfFew(a)
	h.sentinels.consider(a)
	return a
}

// dismiss keeps an agent's history, if he has one. It calls none of his own code, since the game may have taken him apart.
func (h *Hub) dismiss(a *agent) {
	if a.gone {
		return
	}
	if file := h.brainNow(a).file; file != "" {
		h.pastFiles[baseOf(file)] = true
	}
	h.agents.remove(a)
	switch d := a.diary; {
	case d == nil:
	case d.sentinel:
		h.unfollow(d)
	default:
		d.untap()
		d.last = d.scene(false)
		d.tellFate("left the game")
	}
}

// tellFate is silent in a rewind, which brings agents back and takes them away without anything happening.
func (d *diary) tellFate(text string) {
	if !d.hub.hold.seeking {
		d.effects = append(d.effects, note(text))
	}
}

// departed is [roster.find] among those who have left and still have a history.
func (h *Hub) departed(id int, name string) *agent {
	for _, d := range slices.Backward(h.followed) {
		if d.gone && (d.id == id || id == 0 && d.name == name) {
			return d.agent
		}
	}
	return nil
}
