package crowd

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// This file tells whether what a save holds is something that a crowd could have made.

// mostIdleGrounds bounds the work that a damaged save can ask for.
const mostIdleGrounds = 1000

func between[T int | int64 | float64](least, x, most T) bool { return x >= least && x <= most }

func all(conditions ...bool) bool { return !slices.Contains(conditions, false) }

func (h *summary) sound() bool {
	return all(
		h.Agents >= 0 && h.Posts >= 0,
		between(0, h.AgentsAdded, firstStatue/2),
		between(0, h.PostsAdded, firstStatue/2),
		between(0, h.FeaturesAdded, mesh.FirstLent),
		between(0, h.FormationsAdded, mesh.FirstLent),
		between(0, h.ThinkRate, fullRate-1),
		between(0, h.Clock, math.MaxFloat32),
		between(minUnits, h.Units, maxUnits),
		between(postMargin, h.PostMargin, 2*maxRadius/minUnits),
		between(0, h.EditsBuilt, len(h.Edits)),
		h.hasSoundGrounds(),
		h.hasSoundFeatures(),
		h.hasSoundFormations(),
	)
}

func (h *summary) hasSoundGrounds() bool {
	if !between(1, len(h.Grounds), 2*h.Agents+mostIdleGrounds) || !between(1, len(h.Layers), h.Agents+mostIdleGrounds) {
		return false
	}
	return all(
		h.Grounds[0].Layer == 0 && len(h.Grounds[0].Costs) == 0,
		len(h.Fields) <= mostFields+1,
		every(h.Layers, func(l savedLayer) bool { return between(0, l.Radius, plane.MaxCoordinate) }),
		every(h.Grounds, func(g savedGround) bool { return between(0, g.Layer, len(h.Layers)-1) }),
		every(h.Fields, func(f savedField) bool {
			return between(0, f.Ground, len(h.Grounds)-1) && (f.Walker == nil || plane.World.Contains(*f.Walker))
		}),
	)
}

func every[T any](things []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(things, func(t T) bool { return !holds(t) })
}

// rises reports whether the indexes of some things are in order, and below the number that were added.
func rises[T any](things []T, added int64, index func(T) int64) bool {
	last := int64(none)
	for _, t := range things {
		if index(t) <= last {
			return false
		}
		last = index(t)
	}
	return last < added
}

func (h *summary) hasSoundFeatures() bool {
	isSound := func(saved savedEdit) bool {
		e := saved.edit()
		return e.Check() == nil && between(0, saved.Number, h.FeaturesAdded)
	}
	return all(
		every(h.Edits, isSound),
		every(h.Features, func(f savedFeature) bool { return isSound(f.savedEdit) }),
		rises(h.Features, h.FeaturesAdded, func(f savedFeature) int64 { return f.Index }),
	)
}

func (h *summary) hasSoundFormations() bool {
	isSound := func(f savedFormation) bool {
		return all(
			len(f.Slots) == len(f.Members) && len(f.Slots) <= mostSlots,
			between(0.99, f.Heading.Len(), 1.01),
			every(f.Slots, h.holds),
			every(f.Trail, h.holds),
		)
	}
	return every(h.Formations, isSound) && rises(h.Formations, h.FormationsAdded, func(f savedFormation) int64 { return f.Index })
}

func (h *summary) holds(p Vec) bool {
	return max(math.Abs(p.X), math.Abs(p.Y))*h.Units <= 2*plane.MaxCoordinate
}

func (h *summary) hasSoundPosts(posts []*Post) bool {
	isSound := func(p *Post) bool { return p.radius >= 0 && h.holds(p.centre) }
	return every(posts, isSound) && rises(posts, h.PostsAdded, func(p *Post) int64 { return p.id })
}

func (h *summary) hasSoundAgents(agents []*Agent) bool {
	return every(agents, h.isSoundAgent) && rises(agents, h.AgentsAdded, func(a *Agent) int64 { return a.id })
}

func (h *summary) isSoundAgent(a *Agent) bool {
	isSomebody := func(i int32) bool { return between(0, int(i), h.Agents-1) }
	isSlowEnough := func(v Vec) bool { return v.Len() <= 2*maxSpeed }
	return all(
		between(0, int(a.groundIndex), len(h.Grounds)-1),
		between(0, a.radius, h.PostMargin-lookAhead),
		a.state <= Unreachable && a.kind <= drive && a.request <= requestHalt,
		a.reach >= 0 && a.within >= 0,
		a.watching <= maxWatched && every(a.watched[:], isSomebody),
		a.coastLeft <= longestRest && a.strideEnd <= h.Clock+longestRest+maxStep,
		between(0, a.speed, maxSpeed) && between(0, a.topSpeed, maxSpeed),
		between(briskSpeed/(4.0*maxSpeed), float64(a.beat), 1),
		between(0, float64(a.heldBack), 1),
		between(0, float64(a.waited), math.MaxInt32) && a.standOff >= 0,
		a.facing.Len() < 1.01,
		every([]Vec{a.velocity, a.desiredVelocity, a.newVelocity, a.drift}, isSlowEnough),
		every([]Vec{a.position, a.goal, a.plannedGoal, a.aimedGoal, a.stallOrigin, a.plantedAt, a.start, a.landing}, h.holds),
		every(a.route, h.holds),
		h.hasSoundCorridor(a),
	)
}

func (h *summary) hasSoundCorridor(a *Agent) bool {
	point := int32(0)
	for _, hop := range a.hops {
		if hop.Point <= point || int(hop.Point) > len(a.beyond)-2 || hop.Passage < 0 {
			return false
		}
		point = hop.Point + 1
	}
	return all(
		a.stage <= crossing && a.passage >= 0,
		a.stage < toLink || len(a.beyond) > 0,
		a.stage < toLink || a.stage == crossing || len(a.path) > 0,
		a.stage != crossing || a.crossingTime > 0 && a.timeLeft >= 0 && a.active && !a.planted,
		int(a.detourPoints) <= len(a.path),
		every(a.path, h.holds) && every(a.beyond, h.holds),
		len(a.plugs) <= mostPlugs,
		every(a.plugs, func(p plug) bool { return between(0, p.Radius, maxRadius/minUnits) && h.holds(p.Centre) }),
	)
}
