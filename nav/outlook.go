package nav

import "math"

// outlook is the heuristic of the search by cost: the least that the rest of a path can cost.
type outlook struct {
	goal      Vec
	cheapest  float64 // the least cost of a metre that a path can meet
	extra     float64 // what a metre costs beyond that near the goal
	apart     float64 // and how far it is from the goal to anything cheaper
	shortcuts []shortcut
}

// shortcut is a link that beats any walk between its ends.
type shortcut struct {
	entry, exit Vec
	cost        float64 // of the link
	rest        float64 // and the least from its entry, by way of it, to the goal
}

// prepare looks at what lies within reach of a path that costs less than bound.
func (o *outlook) prepare(m *Mesh, start, goal Vec, bound float64) {
	open := m.surfaces[0].cost
	*o = outlook{goal: goal, cheapest: open, apart: math.Inf(1), shortcuts: o.shortcuts[:0]}
	least := open
	for _, s := range m.surfaces {
		least = min(least, s.cost)
	}
	for _, p := range m.network.passages {
		entry, exit, cost := m.entryOf(p).at, m.exitOf(p).at, m.links[p.link()].Cost
		if cost < least*entry.Dist(exit) {
			o.shortcuts = append(o.shortcuts, shortcut{entry, exit, cost, 0})
		}
	}
	for _, a := range m.areas {
		cost, distance := m.surfaces[a.surface].cost, a.box.distance(goal)
		if cost < open && (len(o.shortcuts) > 0 || least*(a.box.distance(start)+distance) <= bound) {
			o.cheapest, o.apart = min(o.cheapest, cost), min(o.apart, distance)
		}
	}
	for _, p := range m.network.passages { // one that is no shortcut may still beat open ground
		entry, exit, cost := m.entryOf(p).at, m.exitOf(p).at, m.links[p.link()].Cost
		if length := entry.Dist(exit); cost < open*length {
			o.cheapest, o.apart = min(o.cheapest, max(cost/length, least)), min(o.apart, max(exit.Dist(goal)-length, 0))
		}
	}
	if o.cheapest < open && o.apart > 0 && !math.IsInf(open, 1) {
		o.extra = open - o.cheapest
	}
	o.rankShortcuts()
}

// rankShortcuts is Dijkstra's algorithm from the goal, as if nothing stood between the links.
func (o *outlook) rankShortcuts() {
	for i, s := range o.shortcuts {
		o.shortcuts[i].rest = s.cost + o.overGround(s.exit.Dist(o.goal))
	}
	for left := o.shortcuts; len(left) > 0; left = left[1:] {
		for i := range left {
			if left[i].rest < left[0].rest {
				left[0], left[i] = left[i], left[0]
			}
		}
		for i, s := range left {
			left[i].rest = min(s.rest, s.cost+o.by(left[0], s.exit))
		}
	}
}

func (o *outlook) overGround(distance float64) float64 {
	return float64(o.cheapest*distance) + float64(o.extra*min(distance, o.apart))
}

func (o *outlook) by(s shortcut, p Vec) float64 { return float64(o.cheapest*p.Dist(s.entry)) + s.rest }

func (o *outlook) from(p Vec) float64 {
	least := o.overGround(p.Dist(o.goal))
	for _, s := range o.shortcuts {
		if s.rest >= least { // and so are all after it
			break
		}
		least = min(least, o.by(s, p))
	}
	return least
}
