package inspect_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/inspect"
)

// mortal is a wolf that must not be asked anything once the game has taken it apart.
type mortal struct{ body *ai.Point }

func (m *mortal) Where() ai.Point { return *m.body }

func (m *mortal) Facts() string { return fmt.Sprint(*m.body) }

func TestAStoryOutlivesItsAgentAndHisNamesakeCarriesItOn(t *testing.T) {
	d := newDen(t, 2)
	d.run(12)
	d.stops[1]()
	d.run(5)
	dead := d.hub.Look(inspect.Query{Name: "wolf 2", Why: new(ai.NodeID(0))}).Agent
	assert.True(t, dead.Gone)
	assert.Contains(t, dead.Why, "has left the game")
	assert.Equal(t, ai.Running, dead.Nodes[d.node(2, "Eat")].Status, "as he was last seen")
	assert.Regexp(t, `started Eat\n1.2 s: left the game\n$`, d.story(2))

	inspect.Watch(d.hub, "wolf 2", d.wolves[1].mind, d.wolves[1])
	d.run(9)
	assert.Regexp(t, `(?s)left the game\n1.7 s: came back into the game\n.*started Eat`, d.story(2))
}

func TestTheDeadAreAskedNothingAndGiveWayToTheLiving(t *testing.T) {
	hub := inspect.New()
	idle, err := ai.NewBrain(ai.DoFunc("Lie", func(*mortal, *ai.Context) ai.Status { return ai.Running }), nil)
	require.NoError(t, err)
	for i := range 3 * inspect.MostFollowed {
		m, name := &mortal{&ai.Point{}}, fmt.Sprint("rat ", i)
		stop := inspect.Watch(hub, name, idle.NewMind(1), m)
		require.True(t, hub.Follows(name))
		hub.Step()
		m.body = nil
		stop()
		require.True(t, hub.Look(inspect.Query{Name: name, Scores: true, Senses: true}).Agent.Gone)
	}
	assert.Len(t, hub.Look(inspect.Query{Bands: &[2]int{0, 99}}).Rows, inspect.MostFollowed)
	assert.Nil(t, hub.Look(inspect.Query{Name: "rat 0"}).Agent)
}

// hunt is a den whose one wolf can die. A rewind watches him again: with his own mind, or with a new one.
type hunt struct {
	*den
	prey    *wolf
	newMind bool
}

func (h *hunt) Snapshot() []byte { return []byte{byte(len(h.wolves)), h.prey.hunger} }

func (h *hunt) Restore(data []byte) error {
	if h.prey.hunger = data[1]; len(h.wolves) < int(data[0]) {
		if h.newMind {
			h.prey.mind = h.prey.mind.Brain().NewMind(9)
		}
		h.wolves = []*wolf{h.prey}
		inspect.Watch(h.hub, "wolf 1", h.prey.mind, h.prey)
	}
	return nil
}

func TestARewindBringsBackTheMindOfOneWhoDied(t *testing.T) {
	straight := newDen(t, 1)
	straight.run(40)
	for _, newMind := range []bool{false, true} {
		d := newDen(t, 1)
		d.hub.Rewinder = &hunt{d, d.wolves[0], newMind}
		d.run(20)
		d.stops[0]()
		d.wolves = nil
		d.run(10)
		d.do(inspect.Command{Do: inspect.Seek, Tick: 12})
		assert.InDelta(t, 1.2, d.wolves[0].mind.Context().Now(), 1e-9)
		d.do(inspect.Command{Do: inspect.Resume})
		d.run(28)
		assert.Equal(t, straight.story(1), d.story(1))
	}
}

func TestATicksLengthIsRightAfterALoad(t *testing.T) {
	old, d := newDen(t, 1), newDen(t, 1)
	old.run(500)
	saved, err := old.wolves[0].mind.MarshalBinary()
	require.NoError(t, err)
	d.run(3)
	_, err = d.wolves[0].mind.Restore(d.wolves[0], saved)
	require.NoError(t, err)
	d.run(7)
	assert.InDelta(t, 0.1, d.hub.Look(inspect.Query{}).TickSeconds, 1e-9)
}

func TestAGamesOwnObserverStaysInPlace(t *testing.T) {
	d := newDen(t, 2)
	d.stops[0]()
	var early, late ai.Trace
	d.wolves[0].mind.SetObserver(&early)
	d.stops[0] = inspect.Watch(d.hub, "wolf 1", d.wolves[0].mind, d.wolves[0])
	d.wolves[1].mind.SetObserver(&late)
	d.run(12)
	for i, trace := range []*ai.Trace{&early, &late} {
		assert.Equal(t, 12, trace.Node(0).Evaluations)
		assert.Contains(t, d.story(i+1), "started Eat")
		d.stops[i]()
		assert.Same(t, trace, d.wolves[i].mind.Observer())
	}
}
