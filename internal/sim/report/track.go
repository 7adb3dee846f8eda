package report

import (
	"encoding/json"
	"io"

	"github.com/gatherer/gatherer/game"
)

type trackedTick struct {
	Tick  int           `json:"tick"`
	Units []trackedUnit `json:"units"`
}

type trackedUnit struct {
	ID        int     `json:"id"`
	Kind      string  `json:"kind"`
	X         float64 `json:"x"`
	Y         float64 `json:"y"`
	Doing     string  `json:"doing"`
	Animation string  `json:"animation"`
	Carried   int     `json:"carried"`
	Health    float64 `json:"health"`
	Reason    string  `json:"reason,omitempty"`
	Team      int     `json:"team,omitempty"` // in an arena, 1 or 2
	Role      string  `json:"role,omitempty"`
}

// Track writes one line of JSON with every unit that is switched on.
func Track(out io.Writer, w *game.World) error {
	line := trackedTick{Tick: w.Tick(), Units: make([]trackedUnit, 0, len(w.Units()))}
	for _, u := range w.Units() {
		if !u.On() {
			continue
		}
		tracked := trackedUnit{
			ID: u.ID(), Kind: u.Kind().String(), X: u.Position().X, Y: u.Position().Y, Doing: u.Doing(),
			Animation: u.Animation(), Carried: u.Carried(), Health: u.Health(), Reason: u.Reason(), Role: u.Role(),
		}
		if team := u.Team(); team != nil {
			tracked.Team = team.Side() + 1
		}
		line.Units = append(line.Units, tracked)
	}
	return json.NewEncoder(out).Encode(line)
}
