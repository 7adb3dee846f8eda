package crowd

import (
	"iter"
	"math"

	"github.com/gatherer/gatherer/nav/internal/plane"
)

// A detour makes its points a tile at a time, as it reaches them, so its cost
// follows the way that it finds and not the number of posts.

const (
	tileSide     = 2.0  // metres
	tileRadius   = 1.42 // of the circle round a tile
	postsPerWork = 16   // that a test looks at
	mostPaired   = 40   // posts in a tile; among more, no gaps are looked for

	jamToll    = 2.0 // metres that each metre costs more, for each agent who is held up in a tile
	streamToll = 1.0 // and for each who comes the other way
)

// tile is a run of points, and the traffic among them.
type tile struct {
	first, end int32
	jam        float64 // how many are held up there
	stream     Vec     // the sum of the directions in which people go there
}

// costOf returns what a leg into the tile costs. Going with the stream is cheaper than against it, so lanes form.
func (t *tile) costOf(leg Vec, length float64) float64 {
	return float64(length*(1+float64(jamToll*t.jam))) + float64(streamToll*max(-leg.Dot(t.stream), 0))
}

// reset starts a search at the agent.
func (d *detour) reset() {
	if d.tiles == nil {
		d.tiles = map[[2]int32]tile{}
	}
	clear(d.tiles)
	d.points, d.route, d.open = append(d.points[:0], waypoint{at: d.agent.position, parent: none}), d.route[:0], d.open[:0]
	d.open.Push(0, 0)
}

func tileOf(p Vec) [2]int32 {
	return [2]int32{int32(math.Floor(p.X / tileSide)), int32(math.Floor(p.Y / tileSide))}
}

// tilesRound yields the tile of a point, and some rings of tiles round it.
func (d *detour) tilesRound(p Vec, rings int32) iter.Seq[tile] {
	return func(yield func(tile) bool) {
		centre := tileOf(p)
		for y := centre[1] - rings; y <= centre[1]+rings; y++ {
			for x := centre[0] - rings; x <= centre[0]+rings; x++ {
				t, ok := d.tiles[[2]int32{x, y}]
				if !ok {
					t = d.fill([2]int32{x, y})
				}
				d.crowd.work += 1 + int(t.end-t.first)/pointsPerWork
				if !yield(t) {
					return
				}
			}
		}
	}
}

func (d *detour) fill(key [2]int32) tile {
	corner := Vec{X: float64(key[0]), Y: float64(key[1])}.Scale(tileSide)
	box := Rect{Min: corner, Max: corner.Add(Vec{X: tileSide, Y: tileSide})}
	centre, t := box.Min.Lerp(box.Max, 0.5), tile{first: int32(len(d.points))}
	d.wanted = box
	d.add(centre, Vec{})
	d.addRoundPosts(centre)
	d.addAlongWalls(centre)
	if a := d.agent; key == tileOf(a.position) {
		d.wanted = plane.Around(a.position, 2*(tileSide+a.radius))
		d.addWaysBack()
		for i := 0; i < len(d.posts) && i < mostPaired && a.detours >= 2; i++ {
			d.addFineRing(d.posts[i])
		}
	}
	t.end = int32(len(d.points))
	d.countTraffic(&t, box)
	d.tiles[key] = t
	return t
}

func (d *detour) addRoundPosts(centre Vec) {
	const gapReach = 1.6 // radii from a post within which the points of its gaps lie
	a, entries := d.agent, d.crowd.posts.near(centre)
	d.posts = d.posts[:0]
	for _, l := range entries {
		if r := tileRadius + float64(gapReach*(l.radius+a.radius)); l.solid && l.centre.Sub(centre).Squared() < r*r {
			d.posts = append(d.posts, l.disc)
		}
	}
	d.crowd.work += len(entries)/pointsPerWork + len(d.posts)
	for i := 0; i < len(d.posts) && d.crowd.work < d.deadline; i++ {
		p := d.posts[i]
		r := p.radius + a.radius
		d.addRing(p)
		if r > tileSide { // the corners of its octagon are too far apart
			d.add(p.centre.Add(centre.Sub(p.centre).Unit().Scale(r+tileSide*tileSide/(2*r))), Vec{})
		}
		if len(d.posts) > mostPaired {
			continue
		}
		for _, q := range d.posts[:i] {
			d.addGap(p, disc{q.centre, q.radius + a.radius})
		}
		for e := range a.ground.wallsIn(plane.Around(centre, tileRadius+r)) {
			w := a.ground.wall(e)
			d.addGap(p, disc{centre: plane.ClosestOn(w.A, w.B, p.centre)})
		}
		d.crowd.work += i / pointsPerWork
	}
}

// addAlongWalls adds the walls' corners, and a point of each wall that passes, so that even a narrow passage has some.
func (d *detour) addAlongWalls(centre Vec) {
	g, box, first := d.agent.ground, d.wanted, len(d.points)
	addOnce := func(p Vec) {
		for i := first; i < len(d.points); i++ {
			if d.points[i].at == p {
				return
			}
		}
		d.add(p, Vec{})
	}
	d.wanted = plane.Around(centre, tileRadius)
	for e := range g.wallsIn(box) {
		w := g.wall(e)
		if box.Contains(w.A) {
			addOnce(w.A)
		} else if p := plane.ClosestOn(w.A, w.B, centre); p != w.A && p != w.B && p.Dist(centre) < tileRadius {
			addOnce(p)
		}
		d.crowd.work++
	}
}

func (d *detour) countTraffic(t *tile, box Rect) {
	grid := &d.crowd.nearby
	for run := range grid.around(box.Min.Lerp(box.Max, 0.5), tileSide/2-minGap) {
		for _, i := range run {
			if b := &grid.manners[i]; b.walking && i != d.agent.index && box.Contains(grid.motions[i].position) {
				t.jam += float64(plane.OneIf(b.sinceProgress > queueTimeout))
				t.stream = t.stream.Add(b.desiredVelocity.Unit())
			}
		}
	}
}
