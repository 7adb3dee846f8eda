package screens

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/tools/debugger"
	"github.com/gatherer/gatherer/ui/internal/world/overlay"
)

// speeds are the choices of game seconds to a real one.
var speeds = [...]float64{0.25, 0.5, 1, 2, 4, 8}

const (
	normalSpeed = 2
	// tickBudget is how long an update may spend on ticks. A world that needs
	// more runs slowly, and the window still answers.
	tickBudget = 25 * time.Millisecond
)

// feedback is how a game reaches the player beside its picture. It outlasts a change of game.
type feedback struct {
	notices notices
	audio   audio
	debug   bool // the overlay is on
	layers  overlay.Layers

	matchHaste int // how many of the speeds above normal the last match was watched at
}

// play is a session as it is being played: it runs its clock, and sends it commands.
type play struct {
	*feedback
	session  *session.Session
	reloader *session.Reloader
	world    *game.World
	picture
	selection
	saveState
	toolbox
	debugger debugger.Debugger
	talk     conversation
	hints    hinter

	paused   bool
	speed    int     // of speeds
	owed     float64 // ticks that the clock has run and the world has not
	told     bool    // of how the game ended
	ending   ending
	recorded int  // the last tick of the recording or the save that it came from
	refusals int  // of its commands, that the player has been told of
	showcase bool // the debug overlay was switched on for this game alone
	backdrop bool // it runs behind the title, and nobody has asked for it
	stopped  bool // by a breakpoint, in the last tick
}

func newPlay(s *session.Session, to *feedback) *play {
	s.Remember()
	p := &play{feedback: to, session: s, reloader: session.NewReloader(s), world: s.World(), speed: normalSpeed}
	if p.world.Teams() != nil {
		p.speed += p.matchHaste
	}
	p.picture = newPicture(p.world)
	p.selection.play, p.toolbox.play = p, p
	p.told = p.decided() // in a sandbox that is loaded, that is old news
	p.retellEnd()
	p.woodAtStart = p.world.Stockpiled()
	p.ending = p.endingNow()
	_, p.recorded = s.Span()
	s.Overhear(p.talk.overhear)
	if notice := s.OtherRules(); notice != "" {
		p.notices.report("The rules have changed", errors.New(notice))
		p.paused = true // so that he reads it first
	}
	return p
}

// lookAs takes over what the player was looking at in another game.
func (p *play) lookAs(other *play) {
	if p.session.Options().Map == other.session.Options().Map && p.world.Level().Size == other.world.Level().Size {
		*p.camera, p.framed = *other.camera, other.framed
		if u := other.selected; u != nil && p.world.Unit(u.ID()) != nil {
			p.selected, p.following = p.world.Unit(u.ID()), other.following
		}
	}
	p.debugger.Open = other.debugger.Open
	if p.debugger.Open && p.selected == nil {
		p.selectNext()
	}
}

// watching reports whether all that has happened so far is in a recording.
func (p *play) watching() bool { return p.session.Replaying() && p.world.Tick() <= p.recorded }

// afterCommand follows a change that the player has made.
func (p *play) afterCommand() {
	p.noteChange()
	p.scene.AfterCommand(p.session.Events())
}

// do sends a command, and tells the player if it is refused.
func (p *play) do(command game.Command) bool {
	if err := p.session.Do(command); err != nil {
		p.notices.say(err.Error())
		return false
	}
	p.afterCommand()
	return true
}

// run steps the world as often as some real seconds are worth.
func (p *play) run(seconds float64) {
	const lastTick = 1.999
	began := time.Now()
	for p.owed += seconds * speeds[p.speed] * game.TicksPerSecond; p.owed >= 1; p.owed-- {
		if p.paused || p.conversing() || p.levelOver() {
			p.standStill()
			return
		}
		p.step()
		if time.Since(began) > tickBudget {
			p.owed = min(p.owed, lastTick)
		}
	}
	p.scene.SetBetween(p.owed)
}

// standStill shows the very tick that the world is at.
func (p *play) standStill() {
	p.owed = 1
	p.scene.SetBetween(1)
}

// step runs a tick, and pauses at a breakpoint and at the end of a replay.
func (p *play) step() {
	p.session.Step()
	p.noteTick()
	if p.session.Jumped() {
		p.scene.Reset()
	} else {
		p.scene.AfterStep(p.session.Events())
	}
	p.tellRefusals()
	p.audio.hear(p.world, p.camera.Visible(), p.session.Events())
	hit := p.session.TakeHit()
	p.stopped = hit != nil
	if p.stopped {
		p.paused = true
		p.debugger.StopAt(hit)
		p.inspect(p.world.Unit(hit.Agent))
	}
	if _, end := p.session.Span(); p.session.Replaying() && p.world.Tick() == end {
		p.paused = true
	}
}

// tellRefusals shows the latest of the recorded commands that the world has refused, when there is a new one.
func (p *play) tellRefusals() {
	const shown = 4
	if all := p.session.Refusals(); len(all) > p.refusals {
		p.refusals = len(all)
		title := fmt.Sprintf("Recorded commands that are refused now: %d", len(all))
		p.notices.report(title, errors.New(strings.Join(all[max(len(all)-shown, 0):], "\n")))
	}
}

// seek pauses, and takes the world to another tick.
func (p *play) seek(tick int) {
	p.paused = true
	if tick == p.world.Tick() {
		return
	}
	if err := p.session.Seek(tick); err != nil {
		p.notices.say(err.Error())
	}
	p.scene.Reset()
	p.tellRefusals()
	p.talk.replayed = nil
	if p.world.Outcome() == game.Undecided { // from before the end, it may end otherwise
		p.told, p.ending = false, ending{}
	} else if p.world.Teams() != nil && p.debugger.Open { // the result would cut into a drag of the timeline
		p.told, p.ending = true, p.endingNow()
	}
}

func (p *play) clock() clock.Clock {
	return clock.New(p.paused || p.levelOver(), speeds[p.speed], p.togglePause, p.stepOnce, p.slower, p.faster)
}

func (p *play) togglePause() { p.paused = !p.paused }

func (p *play) slower() { p.setSpeed(p.speed - 1) }

func (p *play) faster() { p.setSpeed(p.speed + 1) }

func (p *play) setSpeed(speed int) {
	p.speed = min(max(speed, 0), len(speeds)-1)
	if p.world.Teams() != nil {
		p.matchHaste = p.speed - normalSpeed
	}
}

func (p *play) stepOnce() {
	p.paused = true
	p.step()
}

// timeNotice says where in time the game is, unless it is simply running.
func (p *play) timeNotice() string {
	_, end := p.session.Span()
	switch now := p.world.Tick(); {
	case p.session.Replaying() && now < end:
		return fmt.Sprintf("Replay: %d of %d s. A command takes over", now/game.TicksPerSecond, end/game.TicksPerSecond)
	case p.session.Replaying() && p.paused:
		return "The recording ends here. You can play on"
	case now < end:
		return "In the past. A command starts a new future"
	case p.paused && !p.debugger.Open:
		return fmt.Sprintf("Paused at tick %d", now)
	}
	return ""
}

// conversing reports whether a quest waits for the player's answer or, in a replay
// or in the past, a conversation that he has had is being shown.
func (p *play) conversing() bool {
	_, last := p.session.Span()
	return len(p.talk.replayed) > 0 || p.world.Conversation() != nil && p.world.Tick() >= last
}

// decided reports whether the game has been won or lost, and the player not yet told.
func (p *play) decided() bool { return !p.told && p.world.Outcome() != game.Undecided }

// canEnd reports whether the game is a level or a match, and no sandbox.
func (p *play) canEnd() bool {
	level := p.world.Level()
	return level.TimeToBeat > 0 || level.Lives > 0 || level.Arena
}

// retellEnd has the end of a level or a match told again, since that leads on to the next.
func (p *play) retellEnd() { p.told = p.told && !p.canEnd() }

// levelOver is decided for a game that can be lost. Its clock stops at that very tick,
// or a slow frame could turn a win into a loss.
func (p *play) levelOver() bool { return p.canEnd() && p.decided() }

// brainOf returns the file that a unit runs, as it was when he was given it.
func (p *play) brainOf(u *game.Unit) (path, text string) {
	source := p.session.BrainSource(u.BrainName())
	return source.Path, source.Files[source.Path]
}
