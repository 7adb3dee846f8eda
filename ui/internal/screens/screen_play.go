package screens

import (
	"slices"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/pointer"
	"github.com/gatherer/gatherer/ui/internal/tools/debugger"
	"github.com/gatherer/gatherer/ui/internal/world/rig"
	"github.com/gatherer/gatherer/ui/internal/world/scene"
)

const (
	steeringSpeed = 700 // points a second
	crampedSide   = 300 // points; the debugger leaves the world less than this on a phone
)

// playScreen is the game itself: the world, the HUD round it, and the debugger.
type playScreen struct{ *shared }

func (s playScreen) update() {
	if s.paused {
		s.standStill()
	} else {
		s.run(s.seconds)
		s.autosave(s.seconds)
		s.audio.hearFires(s.world, s.camera.Visible())
	}
	for _, key := range s.input.Keys {
		if !s.talk.claims(key, s.now) {
			s.press(key)
		}
	}
	s.showHUD()
	onPanel := s.layer.Handle(s.input.Gesture)
	if !onPanel {
		s.point(s.input.Gesture)
	}
	s.pan(s.input.Steering.Scale(-steeringSpeed * s.seconds))
	if s.following && s.selected.On() {
		s.camera.Follow(s.scene.Where(s.selected), s.seconds)
	}
}

func (s playScreen) worldRoom() geom.Rect { return s.debugger.Rooms(s.bounds).World }

func (s playScreen) cramped() bool { return min(s.worldRoom().W(), s.worldRoom().H()) < crampedSide }

// point handles a gesture on the world.
func (s playScreen) point(g pointer.Gesture) {
	s.pan(g.Drag)
	if g.Zoom != 1 && g.Zoom > 0 {
		s.camera.ZoomAt(g.At, g.Zoom)
	}
	book := slices.IndexFunc(s.beacons, func(b beacon) bool { return b.box.Has(g.At) })
	switch {
	case g.Tap && s.tool != noTool:
		s.useTool(g.At)
	case g.Tap && book >= 0:
		s.sendToFire(func(fire string) bool { return fire == s.beacons[book].fire })
	case g.Tap:
		s.choose(s.scene.UnitAt(g.At))
	case g.Order && s.tool != noTool:
		s.cancel()
	case g.Order && s.selected == nil:
		s.notices.say("Select a footman first, then send him")
	case g.Order:
		s.do(game.Send{Unit: s.selected.ID(), To: s.scene.PlaceAt(g.At)})
	}
}

func (s playScreen) pan(by geom.Vec) {
	if by != (geom.Vec{}) {
		s.following = false
		s.camera.Drag(by)
	}
}

// pointedAt returns the point under the mouse, or with no mouse the middle of the screen.
func (s playScreen) pointedAt() geom.Vec {
	if g := s.input.Gesture; g.Hovering && s.worldRoom().Has(g.At) {
		return g.At
	}
	return s.worldRoom().Centre()
}

func (s playScreen) switchFootman(id int) {
	u := s.world.Unit(id)
	s.do(game.Switch{Unit: id, On: !u.On()})
	if u == s.selected && !u.On() {
		s.choose(nil)
	}
}

// swapBrains gives the selected footman, or else all of them, the other brain.
func (s playScreen) swapBrains() {
	id, whose := 0, "Every footman"
	if u := s.selected; u != nil && u.Kind() == game.Footman {
		id, whose = u.ID(), u.Name()
	}
	brain, err := s.session.SwapBrain(id)
	if err != nil {
		s.notices.say(err.Error())
		return
	}
	s.afterCommand()
	s.notices.say(whose + " now runs " + brain)
}

// cancel takes back the latest of a failure's message, a half-planned fence, a tool and a selection.
func (s playScreen) cancel() {
	switch {
	case s.notices.failure != failure{}:
		s.notices.failure = failure{}
	case s.post != nil:
		s.post = nil
	case s.tool != noTool:
		s.tool = noTool
	default:
		s.choose(nil)
	}
}

func (s playScreen) toggleDebugger() {
	s.debugger.Open = !s.debugger.Open
	if !s.debugger.Open {
		return
	}
	if s.selected == nil {
		s.selectNext()
	} else {
		s.inspect(s.selected)
	}
}

// debuggerHost is this game as the debugger sees it: its hub, with its own clock and looks.
func (s playScreen) debuggerHost() debugger.Host {
	host := debugger.Host{
		Look: s.session.Hub().Look, Do: s.doForDebugger, Following: s.following, Clock: s.clock(), Say: s.notices.say,
		Follow: s.toggleFollow, Edit: s.editor.openBrain, Close: s.toggleDebugger, Portrait: s.drawPortrait, ToScreen: s.camera.ToScreen,
		Select: func(id int) { s.inspect(s.world.Unit(id)) },
		Color:  func(id int) paint.Color { return scene.Color(s.world.Unit(id)) },
	}
	if s.selected != nil {
		host.Selected = s.selected.ID()
	}
	return host
}

func (s playScreen) doForDebugger(c inspect.Command) {
	if c.Do == inspect.Seek {
		s.rewind(c.Tick)
		return
	}
	switch _, err := s.session.Hub().Do(c); {
	case err != nil:
		s.notices.say(err.Error())
	case c.Do == inspect.Force || c.Do == inspect.Set:
		s.afterCommand()
	case c.Do == inspect.Break || c.Do == inspect.Clear:
		s.noteChange() // a save carries breakpoints
	}
}

func (s playScreen) drawPortrait(c *paint.Canvas, box geom.Rect, id int) bool {
	isFootman := s.world.Unit(id).Kind() == game.Footman
	if size := box.H() / 46; isFootman {
		rig.Bust(c, paint.At(geom.V(box.Centre().X, box.Max.Y-2*size), size), rig.Idle, scene.TunicOf(s.world.Unit(id)), paint.White)
	}
	return isFootman
}
