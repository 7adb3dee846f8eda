package screens

import (
	"fmt"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/pointer"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

const machineBrain, treeBrain = "gatherer-machine", "gatherer-tree"

// These tests need no display: Ebitengine only queues drawing until a game runs.

var sharedCanvas = sync.OnceValues(paint.NewCanvas)

func start(t testing.TB, options session.Options) *App {
	return startIn(t, store.Folder(t.TempDir()), options)
}

func startIn(t testing.TB, kept store.Store, options session.Options) *App {
	s, err := session.New(options)
	require.NoError(t, err)
	canvas, err := sharedCanvas()
	require.NoError(t, err)
	a := New(s, canvas, Options{Store: kept})
	t.Cleanup(a.profile.Close)
	a.Advance(0, Input{})
	return a
}

func camp(t *testing.T) *App { return start(t, session.Options{Seed: 1, Footmen: 8}) }

// The screens, as state names them.
const (
	playing, paused = "playScreen", "paused"
	help, title     = "helpScreen", "titleScreen"
	story, ended    = "storyScreen", "outcomeScreen"
	result          = "resultScreen"
	talking         = "dialogScreen"
	editing         = "editorScreen"
)

var allScreens = []string{playing, paused, help, title, story, ended, talking, editing, "mapsScreen", "savesScreen", "levelsScreen", "showcasesScreen", "journalScreen", "gamesScreen"}

// state names the screen of the last update.
func (a *App) state() string {
	_, name, _ := strings.Cut(fmt.Sprintf("%T", a.current), ".")
	if name == playing && a.paused {
		return paused
	}
	return name
}

var target = ebiten.NewImage(1280, 720)

// hit presses keys, each in an update that takes no time, and lets the screen follow.
func (a *App) hit(keys ...Key) {
	for _, key := range keys {
		a.Advance(0, Input{Keys: []Key{key}})
		a.Advance(0, Input{})
	}
}

func (a *App) tap(at geom.Vec) {
	a.Draw(target)
	a.Advance(0, Input{Gesture: pointer.Gesture{At: at, From: at, Down: true}})
	a.Advance(0, Input{Gesture: pointer.Gesture{At: at, From: at, Tap: true}})
	a.Advance(0, Input{})
}

// ticksIn runs a real second at a frame rate. No update has more than one tick, so the budget never cuts in.
func (a *App) ticksIn(frames int) int {
	before := a.world.Tick()
	for range frames {
		a.Advance(1/float64(frames), Input{})
	}
	return a.world.Tick() - before
}

func TestTheWorldKeepsItsPaceAtAnyFrameRateAndSpeed(t *testing.T) {
	a := camp(t)
	assert.InDelta(t, 60, a.ticksIn(60), 1)
	assert.InDelta(t, 60, a.ticksIn(144), 1)
	a.hit("+")
	assert.InDelta(t, 120, a.ticksIn(144), 1)
	a.hit("-", "-", "-", "-", "-")
	assert.InDelta(t, 15, a.ticksIn(60), 1)
}

func TestHelpHoldsTheGameAndGoesBackToWhereItWas(t *testing.T) {
	a := camp(t)
	a.hit("h")
	assert.Equal(t, help, a.state())
	assert.Zero(t, a.ticksIn(60))
	a.hit("Esc")
	assert.Equal(t, playing, a.state())

	a.hit(".", ".", "?", "?")
	assert.Equal(t, paused, a.state())
	assert.Zero(t, a.ticksIn(60))
	assert.Equal(t, 2, a.world.Tick())
}

func TestReachingTheGoalIsCelebratedOnce(t *testing.T) {
	a := camp(t)
	for a.state() != ended {
		require.Less(t, a.world.Seconds(), 600.0)
		a.Advance(longestUpdate, Input{})
	}
	assert.GreaterOrEqual(t, a.world.Stockpiled(), a.world.Level().Goal)
	a.hit("Enter")
	assert.Positive(t, a.ticksIn(60))
	assert.Equal(t, playing, a.state())
}

func TestBSwapsTheSelectedBrainOrElseAll(t *testing.T) {
	a := camp(t)
	a.hit("Tab", "Tab", "b")
	assert.Equal(t, machineBrain, a.world.Unit(1).BrainName())
	assert.Equal(t, treeBrain, a.world.Unit(2).BrainName())
	a.hit("Esc", "b")
	assert.Equal(t, treeBrain, a.world.Unit(8).BrainName())
	assert.Equal(t, "tiger-roam", a.world.Unit(9).BrainName())
	a.hit("b")
	assert.Equal(t, "gatherer-utility", a.world.Unit(2).BrainName())
	a.hit("b")
	assert.Equal(t, "gatherer-planner", a.world.Unit(2).BrainName())
	a.hit("b")
	assert.Equal(t, machineBrain, a.world.Unit(2).BrainName())
}

func TestAnOrderOnATreesCrownMeansThatTree(t *testing.T) {
	a := camp(t)
	tree := a.world.Source(1).Position()
	crown := a.camera.ToScreen(tree.Sub(geom.V(0.4, 2)))
	a.hit("Tab")
	a.Advance(0, Input{Gesture: pointer.Gesture{At: crown, From: crown, Order: true}})
	order, given := a.world.Unit(1).Order()
	require.True(t, given)
	assert.Equal(t, tree, order.At)
}

func TestATapOnAPanelDoesNotReachTheWorld(t *testing.T) {
	a := camp(t)
	a.hit("Tab")
	a.tap(geom.V(100, 40))
	assert.NotNil(t, a.selected)
	a.tap(geom.V(640, 150))
	assert.Nil(t, a.selected)
}

func TestASlowFingerStillPressesAButton(t *testing.T) {
	a, pause := camp(t), geom.V(1077, 41)
	a.Advance(0, Input{Gesture: pointer.Gesture{At: pause, From: pause, Down: true}})
	a.Advance(0, Input{Gesture: pointer.Gesture{At: pause, From: pause, Down: true, Order: true}})
	assert.True(t, a.paused)
}

func TestCountersFollowTheWorldsEventsAndItsJumps(t *testing.T) {
	a := camp(t)
	early, _ := a.world.Snapshot()
	agree := func() (carried int) {
		for _, u := range a.world.Units() {
			require.Equal(t, strconv.Itoa(u.Carried()), a.scene.Counter(u).Text)
			carried += u.Carried()
		}
		return carried
	}
	for range 60 {
		a.ticksIn(10)
		agree()
	}
	require.Positive(t, agree())
	a.hit("1", "2", "2")
	agree()
	require.NoError(t, a.world.Restore(early))
	a.scene.Reset()
	assert.Zero(t, agree())
}

func TestPanelsFitEveryScreenWithoutCoveringEachOther(t *testing.T) {
	a := camp(t)
	a.hit("F1", "Tab")
	for _, size := range []geom.Vec{geom.V(320, 480), geom.V(360, 640), geom.V(390, 844), geom.V(844, 390), geom.V(640, 480), geom.V(1280, 720), geom.V(3840, 2160)} {
		a.Resize(size, 1)
		a.Advance(0, Input{})
		boxes := a.layer.Boxes()
		for i, box := range boxes {
			assert.True(t, a.bounds.Has(box.Min) && a.bounds.Has(box.Max), "%v on %v", box, size)
			for _, under := range boxes[:i] {
				inside := under.Grow(1).Has(box.Min) && under.Grow(1).Has(box.Max)
				assert.True(t, inside || !box.Grow(-0.01).Overlaps(under), "%v over %v on %v", box, under, size)
			}
		}
	}
}

func TestTheHUDLeadsToTheCrowdAndBack(t *testing.T) {
	a := camp(t)
	a.hit("m")
	a.click(t, "Crowd of 10,000")
	assert.Greater(t, len(a.world.Units()), crowdSize)
	a.Draw(target)
	assert.Less(t, len(a.scene.Seen()), 200, "only those in view are drawn")
	a.hit("m")
	a.click(t, "Camp")
	assert.Len(t, a.world.Units(), game.SquadSize+1)
}
