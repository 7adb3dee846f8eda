package screens

import (
	"fmt"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/tools/debugger"
)

func (a *App) debuggerHost() debugger.Host {
	return debugger.Host{
		Session: a.session, Selected: a.selected, Following: a.following, Clock: a.clock(),
		Select: a.inspect, Do: a.do, Seek: a.seek, Say: a.say,
		Follow: a.toggleFollow, Edit: a.editBrain, Close: a.toggleDebugger,
	}
}

func (a *App) toggleDebugger() {
	if a.debugger.Open = !a.debugger.Open; !a.debugger.Open {
		return
	}
	a.camera.SetViewport(a.worldRoom()) // the inspector may be about to hide him
	if a.selected == nil {
		a.selectNext()
	} else {
		a.inspect(a.selected)
	}
	if a.cramped() { // he would be gone in a moment
		a.following = a.selected != nil
	}
}

// cramped reports whether the debugger leaves as little of the world as it does on a phone.
func (a *App) cramped() bool {
	room := a.worldRoom()
	return min(room.W(), room.H()) < 300
}

// inspect selects a unit, and brings him into view.
func (a *App) inspect(u *game.Unit) {
	a.choose(u)
	a.following = a.following || !a.scene.InView(u)
}

// seek pauses, and takes the world to another tick.
func (a *App) seek(tick int) {
	a.paused = true
	if tick == a.world.Tick() {
		return
	}
	if err := a.session.Seek(tick); err != nil {
		a.say(err.Error())
	}
	a.scene.Reset()
	a.overheard = nil
	a.told = a.told && a.world.Outcome() != game.Undecided // from before the end, it may end otherwise
}

// stopIfAsked pauses at a breakpoint, and at the end of a replay.
func (a *App) stopIfAsked() {
	if hit := a.session.History().TakeHit(); hit != nil {
		a.paused = true
		a.debugger.StopAt(hit)
		a.inspect(a.world.Unit(hit.Unit))
	}
	if _, end := a.session.Span(); a.session.Replaying() && a.world.Tick() == end && !a.replayed {
		a.paused, a.replayed = true, true
	}
}

// timeNotice says where in time the game is, unless it is simply running.
func (a *App) timeNotice() string {
	_, end := a.session.Span()
	switch now := a.world.Tick(); {
	case a.session.Replaying() && now < end:
		return fmt.Sprintf("Replay: %d of %d s. A command takes over", now/game.TicksPerSecond, end/game.TicksPerSecond)
	case a.session.Replaying() && a.paused:
		return "The recording ends here. You can play on"
	case now < end:
		return "In the past. A command starts a new future"
	case a.paused && !a.debugger.Open:
		return fmt.Sprintf("Paused at tick %d", now)
	}
	return ""
}
