package crowd

import (
	"bytes"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/columns"
	"github.com/gatherer/gatherer/nav/internal/mesh"
)

// This file reads version 2 of a saved crowd.

// v2Summary is what version 2 has in the place of layers and grounds.
type v2Summary struct {
	Meshes []struct {
		savedLayer
		Costs mesh.Costs `json:"costs"`
	} `json:"meshes,omitempty"`
}

// v2Columns gives today's name for each of an agent's columns.
var v2Columns = map[string]string{
	"position": "body.position", "velocity": "body.velocity", "radius": "body.radius", "id": "body.id",
	"ground": "body.ground_index", "active": "body.active", "planted": "body.planted",

	"alerts": "decision.alerts", "watching": "decision.watching", "side": "decision.pass_side",
	"coast_left": "decision.coast_left", "coasted": "decision.since_decision", "aim": "decision.new_velocity",
	"clearance": "decision.clearance", "stride_end": "decision.stride_end", "watched": "decision.watched",
	"desired": "decision.desired_velocity",

	"speed": "pace.speed", "beat": "pace.beat", "top_speed": "pace.top_speed",

	"own_route": "order.kind", "state": "order.state", "easing": "order.easing",
	"goal": "order.goal", "within": "order.within", "route": "order.route",

	"stage": "corridor.stage", "request": "corridor.request", "detours": "corridor.detours",
	"path": "corridor.path", "reach": "corridor.reach", "unchecked": "corridor.unchecked",
	"pinned": "corridor.detour_points", "searched": "corridor.planned_goal", "beyond": "corridor.beyond",

	"rank": "rank.priority", "pressing": "rank.pushing", "jammed": "rank.pushed_in_vain", "trip_began": "rank.trip_start",

	"closest": "progress.best_distance", "blocked": "progress.blocked", "snagged": "progress.blocked_at_post",
	"flow": "progress.since_progress", "stalled": "progress.stalled", "anchor": "progress.stall_origin",
	"least_left": "progress.least_left", "most_left": "progress.most_left", "fruitless": "progress.fruitless",
	"held_up": "progress.jammed", "back_offs": "progress.back_offs", "returns": "progress.returns",

	"passage": "transit.passage", "ticket": "transit.ticket", "waited": "transit.waited", "manual": "transit.manual",
	"crossing_time": "transit.crossing_time", "time_left": "transit.time_left",
}

// upgradeV2 gives a save today's names. It knows no features, so the crowd keeps its own, and a saved mesh may include those.
func (c *Crowd) upgradeV2(saved *savedCrowd) {
	renamed := columns.Saved{}
	for name, values := range saved.AgentColumns {
		old, axis, isVec := strings.Cut(name, ".")
		if old == "own_route" { // a bool, of which true is followRoute
			values = bytes.ReplaceAll(bytes.ReplaceAll(values, []byte("true"), []byte("1")), []byte("false"), []byte("0"))
		}
		if isVec {
			axis = "." + axis
		}
		renamed[v2Columns[old]+axis] = values
	}
	saved.AgentColumns = renamed

	now := c.summary()
	saved.Features, saved.FeaturesAdded = now.Features, now.FeaturesAdded
	saved.Edits, saved.EditsBuilt = now.Edits, now.EditsBuilt
	for _, m := range saved.Meshes {
		if i := slices.IndexFunc(c.layers, func(l *layer) bool { return nameOf(l.mesh) == m.Fingerprint }); i >= 0 {
			m.savedLayer = now.Layers[i]
		} else if len(now.Features) > 0 {
			m.Fingerprint += " with other features"
		}
		if !slices.Contains(saved.Layers, m.savedLayer) {
			saved.Layers = append(saved.Layers, m.savedLayer)
		}
		saved.Grounds = append(saved.Grounds, savedGround{slices.Index(saved.Layers, m.savedLayer), m.Costs})
	}
}

// upgradeV2Agents fills in what is new. Version 2 did not note the links beyond the next, so an agent plans again when he lands.
func upgradeV2Agents(agents []*Agent) {
	for _, a := range agents {
		a.aimedGoal, a.plantedAt = a.goal, a.position
		a.detourPoints = min(a.detourPoints, uint32(len(a.path)))
		if len(a.beyond) > 0 {
			a.beyond = a.beyond[:1]
			a.start, a.landing, a.atStart = a.position, a.beyond[0], true
		}
	}
}
