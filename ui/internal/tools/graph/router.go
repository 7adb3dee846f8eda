package graph

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

// The headings, in turn. Opposite ones are two apart, so heading%2 is the axis.
const (
	east = iota
	south
	west
	north
	headings
)

// step is a point of the grid and the heading by which it was reached: point*headings + heading.
type step int32

func (s step) point() int { return int(s) / headings }

func (s step) heading() int { return int(s) % headings }

// use is a net's wires at a point. A net is all wires to one port.
type use struct{ net, heading, count int }

// router is the grid, with what has been put on it.
type router struct {
	xs, ys []float64 // of the lanes; every port has a row
	hidden []bool    // by point: under a node or too near it
	curved []bool    // a plain curve passes
	uses   [][]use
	steps  int // that all searches have taken

	// Of one search, by step.
	cost    []float32
	before  []step
	touched []step
}

// area returns what the grid covers.
func area(nodes []geom.Rect) geom.Rect {
	all := nodes[0]
	for _, node := range nodes {
		all = all.Union(node)
	}
	return all.Grow(outskirts)
}

// newRouter returns the grid for routing some of the links.
func newRouter(nodes []geom.Rect, links []Link, routed []int) *router {
	var ports []float64
	for _, i := range routed {
		for _, end := range slices.Concat(links[i].From, links[i].To) {
			ports = append(ports, end.At.Y)
		}
	}
	area := area(nodes)
	r := &router{xs: lanes(area.Min.X, area.Max.X, nil), ys: lanes(area.Min.Y, area.Max.Y, ports)}
	points := len(r.xs) * len(r.ys)
	r.hidden, r.curved, r.uses = make([]bool, points), make([]bool, points), make([][]use, points)
	r.cost, r.before = make([]float32, points*headings), make([]step, points*headings)
	for _, node := range nodes {
		near := node.Grow(clearance)
		for row := lane(r.ys, near.Min.Y); r.ys[row] < near.Max.Y; row++ {
			for column := lane(r.xs, near.Min.X); r.xs[column] < near.Max.X; column++ {
				r.hidden[row*len(r.xs)+column] = true
			}
		}
	}
	return r
}

func lanes(from, to float64, fixed []float64) []float64 {
	for at := from; at <= to; at += lanePitch {
		fixed = append(fixed, at)
	}
	slices.Sort(fixed)
	return slices.Compact(fixed)
}

// lane returns the first one at or after a place, or else the last.
func lane(lanes []float64, at float64) int {
	i, _ := slices.BinarySearch(lanes, at)
	return min(i, len(lanes)-1)
}

func (r *router) place(point int) geom.Vec {
	return geom.V(r.xs[point%len(r.xs)], r.ys[point/len(r.xs)])
}

// leaving returns the first step out of an end.
func (r *router) leaving(end End) step {
	column, heading := lane(r.xs, end.At.X+clearance), east
	if end.Out == West {
		column, heading = max(0, lane(r.xs, end.At.X-clearance)-1), west
	}
	return step((lane(r.ys, end.At.Y)*len(r.xs)+column)*headings + heading)
}

func (r *router) avoid(curve Wire) {
	for p := range curve.every(lanePitch / 3) {
		r.curved[lane(r.ys, p.Y)*len(r.xs)+lane(r.xs, p.X)] = true
	}
}

// occupy adds a path to the grid, or with -1 takes it away. A level run also takes the rows that are too near to tell from it.
func (r *router) occupy(path []step, net, change int) {
	const tooNear = lanePitch * 0.8
	for _, s := range path {
		from, to := s.point()/len(r.xs), s.point()/len(r.xs)+1
		if s.heading()%2 == east {
			from, to = lane(r.ys, r.ys[from]-tooNear), max(to, lane(r.ys, r.ys[from]+tooNear))
		}
		for row := from; row < to; row++ {
			point, owner := row*len(r.xs)+s.point()%len(r.xs), net
			if point != s.point() {
				owner = -1 - net // beside it, even its own net must not run
			}
			i := slices.IndexFunc(r.uses[point], func(u use) bool { return u.net == owner && u.heading == s.heading() })
			if i < 0 {
				i, r.uses[point] = len(r.uses[point]), append(r.uses[point], use{net: owner, heading: s.heading()})
			}
			r.uses[point][i].count += change
		}
	}
}

// price returns what it costs a net to take a step of some length.
func (r *router) price(s step, length float64, net int) float64 {
	rate, toll := 1.0, 0.0
	if r.curved[s.point()] {
		toll = crossingCost / 3
	}
	for _, u := range r.uses[s.point()] {
		switch parallel := u.heading%2 == s.heading()%2; {
		case u.count == 0:
		case u.net == net && u.heading == s.heading():
			return length * sharedRate
		case parallel:
			rate = overlapRate
		case u.net >= 0 && u.net != net:
			toll = crossingCost
		}
	}
	if r.hidden[s.point()] {
		rate = hiddenRate
	}
	return length*rate + toll
}

// neighbour returns the next point in a heading.
func (r *router) neighbour(point, heading int) (next int, ok bool) {
	column := point%len(r.xs) + [headings]int{east: 1, west: -1}[heading]
	row := point/len(r.xs) + [headings]int{south: 1, north: -1}[heading]
	return row*len(r.xs) + column, column >= 0 && column < len(r.xs) && row >= 0 && row < len(r.ys)
}

// search returns the cheapest path that it finds, or nil when the steps have run out.
func (r *router) search(link Link, net int) []step {
	for _, s := range r.touched {
		r.cost[s] = 0
	}
	r.touched = r.touched[:0]
	var goals []step
	for _, end := range link.To {
		out := r.leaving(end)
		goals = append(goals, step(out.point()*headings+(out.heading()+2)%headings))
	}
	var open frontier
	window := geom.Bounds(link.From[0].At, link.To[0].At).Grow(longestDetour)
	reach := func(s, before step, cost float64) {
		if r.cost[s] != 0 && r.cost[s] <= float32(cost) || !window.Has(r.place(s.point())) {
			return
		}
		r.cost[s], r.before[s], r.touched = float32(cost), before, append(r.touched, s)
		left := math.Inf(1)
		for _, goal := range goals {
			way := r.place(goal.point()).Sub(r.place(s.point()))
			left = min(left, math.Abs(way.X)+math.Abs(way.Y))
		}
		open.push(candidate{s, float32(cost), float32(cost + haste*left)})
	}
	for _, end := range link.From {
		reach(r.leaving(end), -1, r.price(r.leaving(end), lanePitch, net))
	}
	for ; len(open) > 0 && r.steps < mostSteps; r.steps++ {
		best := open.pop()
		if best.cost > r.cost[best.step] {
			continue
		}
		if slices.Contains(goals, best.step) {
			return r.pathTo(best.step)
		}
		point, heading := best.step.point(), best.step.heading()
		if next, ok := r.neighbour(point, heading); ok {
			ahead := step(next*headings + heading)
			reach(ahead, best.step, float64(best.cost)+r.price(ahead, r.place(next).Dist(r.place(point)), net))
		}
		for _, turn := range [...]int{1, headings - 1} {
			turned := step(point*headings + (heading+turn)%headings)
			reach(turned, best.step, float64(best.cost)+bendCost+r.price(turned, lanePitch, net))
		}
	}
	return nil
}

func (r *router) pathTo(last step) (path []step) {
	for s := last; s >= 0; s = r.before[s] {
		path = append(path, s)
	}
	slices.Reverse(path)
	return path
}

// wire joins a path to the ends that it has chosen.
func (r *router) wire(link Link, path []step) Wire {
	endAt := func(ends []End, s step) geom.Vec {
		return ends[slices.IndexFunc(ends, func(end End) bool { return r.leaving(end).point() == s.point() })].At
	}
	corners := []geom.Vec{endAt(link.From, path[0])}
	for i := 1; i < len(path); i++ {
		if path[i].heading() != path[i-1].heading() {
			corners = append(corners, r.place(path[i].point()))
		}
	}
	return Through(slices.Compact(append(corners, endAt(link.To, path[len(path)-1])))...)
}

type candidate struct {
	step           step
	cost, estimate float32
}

// frontier is the steps that a search has reached and not yet left, as a binary heap. Package heap would allocate for each.
type frontier []candidate

func (f *frontier) push(c candidate) {
	h := append(*f, c)
	for i := len(h) - 1; i > 0 && h[i].estimate < h[(i-1)/2].estimate; i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
	*f = h
}

func (f *frontier) pop() candidate {
	h, best := *f, (*f)[0]
	h[0], h = h[len(h)-1], h[:len(h)-1]
	for i, child := 0, 1; child < len(h); i, child = child, 2*child+1 {
		if child+1 < len(h) && h[child+1].estimate < h[child].estimate {
			child++
		}
		if h[i].estimate <= h[child].estimate {
			break
		}
		h[i], h[child] = h[child], h[i]
	}
	*f = h
	return best
}
