package screens

import (
	"time"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/tools/debugger"
	"github.com/gatherer/gatherer/ui/internal/world/camera"
	"github.com/gatherer/gatherer/ui/internal/world/dialog"
	"github.com/gatherer/gatherer/ui/internal/world/overlay"
	"github.com/gatherer/gatherer/ui/internal/world/scene"
	"github.com/gatherer/gatherer/ui/internal/world/tag"
)

// speeds are the choices of game seconds to a real one.
var speeds = [...]float64{0.25, 0.5, 1, 2, 4, 8}

const (
	normalSpeed = 2
	// tickBudget is how long an update may spend on ticks. A world that needs
	// more runs slowly, and the window still answers.
	tickBudget = 25 * time.Millisecond
)

// play is the state of the screen that belongs to one session.
type play struct {
	session  *session.Session
	reloader *session.Reloader
	world    *game.World
	camera   *camera.Camera
	scene    *scene.Scene
	overlay  *overlay.Overlay
	debugger debugger.Debugger
	framed   bool // the camera has met the real screen

	counters, labels tag.Board
	overheard        []dialog.Page // of a replayed conversation, still to be shown
	pageAge          float64       // seconds for which the first of them has been
	showcase         bool          // the debug overlay was switched on for this game alone
	hinting          bool
	hintAge          float64

	paused   bool
	speed    int     // of speeds
	owed     float64 // ticks that the clock has run and the world has not
	told     bool    // of how the game ended
	nextRoar float64 // in game seconds
	edited   bool    // the editor has been opened
	replayed bool    // a replay has stopped at its end

	selected  *game.Unit
	following bool
	tool      tool
	post      *geom.Vec // where the fence that is being planned starts
	built     geom.Vec  // the point of the screen at which the last fence was ended
}

// begin puts a session on the screen.
func (a *App) begin(s *session.Session) {
	s.Remember()
	a.debug = a.debug && !a.showcase
	a.play = play{session: s, reloader: session.NewReloader(s), world: s.World(), speed: normalSpeed}
	s.Overhear(a.overhear)
	a.told = a.decided() // in a game that is loaded, that is old news
	a.camera = camera.New(a.world.Level().Size, a.openingPlace(), a.screen)
	a.scene = scene.New(a.world, a.camera)
	a.overlay = &overlay.Overlay{World: a.world, Scene: a.scene, Camera: a.camera}
}

// openingPlace is just below the stockpile that is nearest to the first footman.
func (p *play) openingPlace() geom.Vec {
	home, piles := p.world.Unit(1).Home(), p.world.Stockpiles()
	place := piles[0].Position()
	for _, pile := range piles {
		if pile.Position().Dist(home) < place.Dist(home) {
			place = pile.Position()
		}
	}
	return place.Add(geom.V(-0.75, 0.7))
}

// runClock steps the world as often as the time of this update is worth.
func (a *App) runClock() {
	began := time.Now()
	for a.owed += a.seconds * speeds[a.speed] * game.TicksPerSecond; a.owed >= 1; a.owed-- {
		if a.paused || a.conversing() || a.levelOver() {
			a.standStill()
			return
		}
		if a.step(); time.Since(began) > tickBudget {
			a.owed = min(a.owed, 1.999)
		}
	}
	a.scene.SetBetween(a.owed)
}

// standStill shows the very tick that the world is at.
func (a *App) standStill() {
	a.owed = 1
	a.scene.SetBetween(1)
}

func (a *App) step() {
	a.session.Step()
	a.scene.AfterStep(a.session.Events())
	a.hear(a.session.Events())
	a.stopIfAsked()
}

func (a *App) clock() clock.Clock {
	return clock.Clock{Paused: a.paused, Speed: speeds[a.speed], Pause: a.togglePause, Step: a.stepOnce, Slower: a.slower, Faster: a.faster}
}

func (a *App) togglePause() { a.paused = !a.paused }

func (a *App) stepOnce() {
	a.paused = true
	a.step()
}

func (a *App) slower() { a.speed = max(0, a.speed-1) }

func (a *App) faster() { a.speed = min(len(speeds)-1, a.speed+1) }
