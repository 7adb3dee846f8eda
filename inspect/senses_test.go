package inspect_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/actor"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/nav/sense"
)

func TestAGuardsConeEndsAtAWallAndHeRemembersANoise(t *testing.T) {
	wall := nav.Rect{Min: nav.Vec{X: 5, Y: 10}, Max: nav.Vec{X: 6, Y: 20}}
	mesh, err := nav.Build(nav.Rect{Max: nav.Vec{X: 20, Y: 20}}, []nav.Polygon{wall.Polygon()}, 0.3)
	require.NoError(t, err)
	crowd, hub, behind := nav.NewCrowd(mesh), inspect.New(), nav.Vec{X: 1, Y: 7}
	senses, thief := sense.New(crowd), crowd.Add(behind, 0.3, 1)
	guard := actor.New(senses.Add(crowd.Add(nav.Vec{X: 2, Y: 10}, 0.3, 1), sense.Config{Side: 1, Sight: 8, Angle: 60, Forget: 9}))
	guard.Face(nav.Vec{X: 20, Y: 10})
	waiting, err := brain.NewCatalogue[*actor.Actor]().Parse("guard.yaml", []byte("version: 1\ntree: {do: Wait}"))
	require.NoError(t, err)
	inspect.Watch(hub, "guard", waiting.NewMind(1), guard)
	senses.Add(thief, sense.Config{Side: 2})
	senses.Noise(thief, behind, 5)
	for range 2 {
		crowd.Step(0.5)
		senses.Step(0.5)
	}

	shown := hub.Look(inspect.Query{Name: "guard", Senses: true}).Agent.Senses
	assert.InDelta(t, 8, shown.Cone[1].Dist(shown.At), 1e-6, "one edge is clear")
	assert.InDelta(t, 5, shown.Cone[len(shown.Cone)-1].X, 1e-3, "the other meets the wall")
	assert.Equal(t, []sense.Noise{{At: behind, Carries: 5, Age: 0.5}}, shown.Noises)
	assert.Equal(t, []inspect.Contact{{At: behind, Age: 0.5, By: "heard"}}, shown.Contacts)
}
