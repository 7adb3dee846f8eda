package env

import (
	"cmp"
	"math"
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/nav"
)

// view is what one team knows, and no more: what its own brains could ask for on the next tick.
type view struct {
	Wood      int      `json:"wood"`
	Home      point    `json:"home"`
	Raided    bool     `json:"raided"`
	TheirWood int      `json:"their_wood"` // as last seen
	TheirHome point    `json:"their_home"`
	Men       []man    `json:"men"`
	Enemies   []enemy  `json:"enemies"`
	Sources   []source `json:"sources"`
}

type body struct {
	ID      int     `json:"id"`
	At      point   `json:"at"`
	Health  float64 `json:"health"`
	Carried int     `json:"carried"`
}

type man struct {
	body
	Order string `json:"order"`
	Role  string `json:"role,omitempty"`
	Doing string `json:"doing"`
}

type enemy struct {
	body
	Kind string `json:"kind"`
}

type source struct {
	At     point `json:"at"`
	Wood   int   `json:"wood"`
	Bundle bool  `json:"bundle,omitempty"`
}

// point is to the centimetre, which is near enough to name a tree by.
type point [2]float64

func hundredths(x float64) float64 { return math.Round(100*x) / 100 }

func pointOf(p nav.Vec) point { return point{hundredths(p.X), hundredths(p.Y)} }

func bodyOf(u *game.Unit) body {
	return body{u.ID(), pointOf(u.Position()), hundredths(u.Health()), u.Carried()}
}

var orderWords = map[ai.Status]string{ai.Idle: "none", ai.Running: "running", ai.Success: "success", ai.Failure: "failure"}

func viewOf(w *game.World, side int) view {
	team := w.Teams()[side]
	captain := w.Unit(team.Captain().ID())
	v := view{
		Wood: team.Stockpile().Wood(), Home: pointOf(team.Stockpile().Position()), Raided: team.Raided(),
		TheirWood: team.RivalsWood(), TheirHome: pointOf(team.Rival().Stockpile().Position()),
		Men: make([]man, 0, game.TeamSize), Enemies: []enemy{}, Sources: sourcesKnownTo(captain, w),
	}
	for _, u := range w.Units() {
		switch {
		case u.Team() == team && u != captain:
			status, _ := u.Instruction()
			v.Men = append(v.Men, man{bodyOf(u), orderWords[status], u.Role(), u.Doing()})
		case u.Active() && captain.Hostile(u.AsOther()) && team.Sees(u.Position()):
			v.Enemies = append(v.Enemies, enemy{bodyOf(u), u.Kind().String()})
		}
	}
	return v
}

func sourcesKnownTo(u *game.Unit, w *game.World) []source {
	known, trees := make([]source, 0, len(w.Sources())), 0
	for _, s := range w.Sources() {
		if wood := u.WoodIn(s); wood > 0 {
			known = append(known, source{pointOf(s.Position()), wood, s.Tree() == nil})
		}
		if s.Tree() != nil {
			trees = len(known)
		}
	}
	// The world's order of bundles depends on what was dropped out of sight.
	slices.SortFunc(known[trees:], func(a, b source) int { return cmp.Or(slices.Compare(a.At[:], b.At[:]), a.Wood-b.Wood) })
	return known
}
