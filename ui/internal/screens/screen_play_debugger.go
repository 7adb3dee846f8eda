package screens

import (
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/tools/debugger"
	"github.com/gatherer/gatherer/ui/internal/world/rig"
	"github.com/gatherer/gatherer/ui/internal/world/scene"
)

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
	_, err := s.session.Hub().Do(c)
	if err != nil {
		s.notices.say(err.Error())
	} else if c.Do == inspect.Force || c.Do == inspect.Set {
		s.afterCommand()
	}
}

func (s playScreen) drawPortrait(c *paint.Canvas, box geom.Rect, id int) bool {
	isFootman := s.world.Unit(id).Kind() == game.Footman
	if size := box.H() / 46; isFootman {
		rig.Bust(c, paint.At(geom.V(box.Centre().X, box.Max.Y-2*size), size), rig.Idle, scene.TunicOf(s.world.Unit(id)), paint.White)
	}
	return isFootman
}
