package crowd

import "math"

// limits finds the velocity nearest to a wanted one, under a top speed and
// within half-planes. It is a linear program, solved as the limits come in.
type limits struct {
	want, best Vec
	speed      float64
	planes     []halfPlane
}

// plane allows the velocities that go at most so fast along a unit normal.
type halfPlane struct {
	normal Vec
	most   float64
}

func (l *limits) reset(want Vec, speed float64) {
	l.want, l.best, l.speed, l.planes = want, want.Limit(speed), speed, l.planes[:0]
}

// require adds a limit that standing still meets.
func (l *limits) require(normal Vec, most float64) {
	if !l.add(halfPlane{normal, most}) {
		l.best, l.planes = Vec{}, append(l.planes, halfPlane{normal, most})
	}
}

// prefer adds a limit, eased as far as the earlier ones make necessary.
func (l *limits) prefer(normal Vec, most float64) {
	const maxTries = 4
	for range maxTries {
		if l.add(halfPlane{normal, most}) {
			return
		}
		most = (most + l.best.Dot(normal)) / 2
	}
}

// add adds a limit, unless that would leave no velocity at all.
func (l *limits) add(p halfPlane) bool {
	if p.most >= l.speed {
		return true
	}
	if l.best.Dot(p.normal) > p.most {
		// The new best lies on the plane's edge, in the stretch that the others allow.
		if p.most < -l.speed {
			return false
		}
		base, along := p.normal.Scale(p.most), p.normal.Perp()
		high := math.Sqrt(float64(l.speed*l.speed) - float64(p.most*p.most))
		low := -high
		const slack = 1e-9
		for _, q := range l.planes {
			switch rate, room := q.normal.Dot(along), q.most-q.normal.Dot(base)+slack; {
			case rate > slack:
				high = min(high, room/rate)
			case rate < -slack:
				low = max(low, room/rate)
			case room < 0:
				return false
			}
		}
		if low > high {
			return false
		}
		l.best = base.Add(along.Scale(min(max(l.want.Dot(along), low), high)))
	}
	l.planes = append(l.planes, p)
	return true
}
