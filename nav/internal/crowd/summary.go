package crowd

import (
	"fmt"
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
)

// summary is all of a save but its agents and posts. Shapes are in the game's units, and all else in metres.
type summary struct {
	Agents      int      `json:"agent_count"`
	Posts       int      `json:"post_count"`
	AgentsAdded int64    `json:"agents_added"`
	PostsAdded  int64    `json:"posts_added"`
	Steps       uint32   `json:"steps"`
	Turns       [2]int64 `json:"turns"`
	Debt        uint32   `json:"debt"`
	Units       float64  `json:"units_per_metre"`
	PostMargin  float64  `json:"post_margin"`
	Clock       float64  `json:"clock,omitempty"`
	ThinkRate   int      `json:"think_rate,omitempty"`

	Layers  []savedLayer  `json:"layers"`
	Grounds []savedGround `json:"grounds"`
	Fields  []savedField  `json:"fields,omitempty"`

	Features      []savedFeature `json:"features,omitempty"`
	FeaturesAdded int64          `json:"features_added,omitempty"`
	Edits         []savedEdit    `json:"edits,omitempty"`
	EditsBuilt    int            `json:"edits_built,omitempty"`

	Formations      []savedFormation `json:"formations,omitempty"`
	FormationsAdded int64            `json:"formations_added,omitempty"`
}

type savedLayer struct {
	Fingerprint string  `json:"fingerprint"` // of its base
	Radius      float64 `json:"radius"`
	Mirrored    bool    `json:"mirrored,omitempty"` // the crowd made it from its own mesh
}

type savedGround struct {
	Layer int        `json:"layer"`
	Costs mesh.Costs `json:"costs,omitempty"` // with 0 for infinity, which JSON lacks
}

type savedField struct {
	Ground int   `json:"ground"`
	Goal   Vec   `json:"goal"`
	Steps  int   `json:"steps"`
	Idle   int   `json:"idle"`
	Walker *Vec  `json:"walker,omitempty"`
	Agent  int64 `json:"agent,omitempty"`
}

type savedEdit struct {
	Obstacle Polygon    `json:"obstacle,omitempty"`
	Area     *mesh.Area `json:"area,omitempty"` // with a cost of 0 for infinity
	Link     *mesh.Link `json:"link,omitempty"`
	Remove   bool       `json:"remove,omitempty"`
	Number   int64      `json:"number"`
}

type savedFeature struct {
	Index int64 `json:"index"`
	On    bool  `json:"on"`
	savedEdit
}

type savedFormation struct {
	Index   int64   `json:"index"`
	Leader  int64   `json:"leader"`
	Slots   []Vec   `json:"slots,omitempty"`
	Members []int64 `json:"members,omitempty"`
	Heading Vec     `json:"heading"`
	Trail   []Vec   `json:"trail,omitempty"`
	Sorted  float64 `json:"sorted"`
}

func nameOf(m *mesh.Mesh) string { return fmt.Sprintf("%016x", m.Fingerprint()) }

func (c *Crowd) summary() summary {
	c.tidy()
	h := summary{
		Agents: len(c.agents), AgentsAdded: c.added,
		Posts: len(c.posts.all), PostsAdded: c.posts.added, PostMargin: c.posts.margin,
		Steps: c.steps, Clock: c.clock, ThinkRate: c.thinkRate,
		Turns: [2]int64{c.lanes[0].next, c.lanes[1].next}, Debt: c.debt, Units: c.units,
		FeaturesAdded: c.features.added, EditsBuilt: c.works.built,
		FormationsAdded: c.formations.added,
	}
	for _, l := range c.layers {
		h.Layers = append(h.Layers, savedLayer{nameOf(l.base), l.base.Radius(), l.base == l.mirror.Mesh})
	}
	for _, g := range c.grounds {
		h.Grounds = append(h.Grounds, savedGround{slices.Index(c.layers, g.layer), g.costs.Swapping(math.Inf(1), 0)})
	}
	for _, f := range append(slices.Clip(c.fields), c.refining) {
		if f != nil {
			h.Fields = append(h.Fields, savedField{int(f.ground.index), f.Goal, f.Steps, f.idle, f.walker, f.agent})
		}
	}
	for _, f := range c.features.all {
		h.Features = append(h.Features, savedFeature{f.id, f.on, saveEdit(f.edit)})
	}
	for _, e := range c.works.edits {
		h.Edits = append(h.Edits, saveEdit(e))
	}
	for _, f := range c.formations.all {
		h.Formations = append(h.Formations, savedFormation{f.id, f.leader, f.slots, f.members, f.heading, f.trail, f.sorted})
	}
	return h
}

func saveEdit(e mesh.Edit) savedEdit {
	return savedEdit{e.Obstacle, swapCost(e.Area, math.Inf(1), 0), e.Link, e.Remove, e.Number}
}

func (e savedEdit) edit() mesh.Edit {
	return mesh.Edit{Obstacle: e.Obstacle, Area: swapCost(e.Area, 0, math.Inf(1)), Link: e.Link, Remove: e.Remove, Lent: true, Number: e.Number}
}

func swapCost(a *mesh.Area, old, cost float64) *mesh.Area {
	if a == nil || a.Cost != old {
		return a
	}
	return &mesh.Area{Outline: a.Outline, Cost: cost, Kind: a.Kind}
}
