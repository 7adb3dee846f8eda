package states_test

import (
	"fmt"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/states"
)

// WarmUp walks to the first bonfire.
type WarmUp struct {
	Within float64 `yaml:"within" help:"How near the fire he stands." min:"1"`
}

// Tick implements [ai.Action].
func (w WarmUp) Tick(u *game.Unit, c *ai.Context) ai.Status {
	fires := u.World().Bonfires()
	if len(fires) == 0 {
		return c.Fail("there is no fire")
	}
	switch u.GoTo(fires[0].At, w.Within) {
	case nav.Arrived:
		return c.Succeed("warm again")
	case nav.Unreachable:
		return c.Fail("no path leads to the fire")
	default:
		return ai.Running
	}
}

// Exit ends the walk, whether he got there or was interrupted.
func (WarmUp) Exit(u *game.Unit, _ *ai.Context) { u.Halt() }

const chilly = `
version: 1
tree: {do: WarmUp, with: {within: 1.5}}
`

func Example() {
	c := states.Catalogue()
	brain.AddAction(c, WarmUp{Within: 2}, "Walks to the first bonfire.")

	world, err := game.New(game.Setup{
		Level:   &level.Level{Size: nav.Vec{X: 20, Y: 10}, Stockpiles: []nav.Vec{{X: 3, Y: 5}}, Bonfires: []level.Marker{{At: nav.Vec{X: 15, Y: 5}}}},
		Footmen: 1,
		Brains: func(name string) (*game.Brain, error) {
			return c.Open(name, func(string) ([]byte, error) { return []byte(chilly), nil }).Brain()
		},
	})
	if err != nil {
		panic(err)
	}
	for range 5 * game.TicksPerSecond {
		world.Step()
	}
	fmt.Println(world.Unit(1).Doing()+":", world.Unit(1).Reason())
	// Output: WarmUp: warm again
}
