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
}

// Track writes one line of JSON with every unit that is switched on.
func Track(out io.Writer, w *game.World) error {
	line := trackedTick{Tick: w.Tick(), Units: make([]trackedUnit, 0, len(w.Units()))}
	for _, u := range w.Units() {
		if at := u.Position(); u.On() {
			line.Units = append(line.Units, trackedUnit{u.ID(), u.Kind().String(), at.X, at.Y, u.Doing(), u.Animation(), u.Carried(), u.Health(), u.Reason()})
		}
	}
	return json.NewEncoder(out).Encode(line)
}
