package screens

import (
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/pointer"
)

const steeringSpeed = 700 // points a second

// control gives an update's input to the HUD, the world and the camera.
func (a *App) control() {
	for _, key := range a.input.Keys {
		a.press(key)
	}
	a.showHUD()
	if !a.layer.Handle(a.input.Gesture) {
		a.point(a.input.Gesture)
	}
	a.pan(a.input.Steering.Scale(-steeringSpeed * a.seconds))
	if a.following && a.selected.On() {
		a.camera.Follow(a.scene.Where(a.selected), a.seconds)
	}
}

// point handles a gesture on the world.
func (a *App) point(g pointer.Gesture) {
	a.pan(g.Drag)
	if g.Zoom != 1 && g.Zoom > 0 {
		a.camera.ZoomAt(g.At, g.Zoom)
	}
	switch {
	case g.Tap && a.tool != noTool:
		a.useTool(g.At)
	case g.Tap:
		a.choose(a.scene.UnitAt(g.At))
	case g.Order && a.tool != noTool:
		a.cancel()
	case g.Order && a.selected == nil:
		a.say("Select a footman first, then send him")
	case g.Order:
		a.do(game.Send{Unit: a.selected.ID(), To: a.scene.PlaceAt(g.At)})
	}
}

func (a *App) pan(by geom.Vec) {
	if by != (geom.Vec{}) {
		a.following = false
		a.camera.Drag(by)
	}
}

// pointedAt returns the point under the mouse, or with no mouse the middle of the screen.
func (a *App) pointedAt() geom.Vec {
	if g := a.input.Gesture; g.Hovering && a.worldRoom().Has(g.At) {
		return g.At
	}
	return a.worldRoom().Centre()
}

// choose selects a unit, or with nil none.
func (a *App) choose(u *game.Unit) {
	a.selected, a.following = u, a.following && u != nil
}

func (a *App) selectNext() {
	units, after := a.world.Units(), 0
	if a.selected != nil {
		after = a.selected.ID()
	}
	for i := range units {
		if u := units[(after+i)%len(units)]; u.On() {
			a.choose(u)
			a.following = a.following || !a.scene.InView(u)
			return
		}
	}
}

func (a *App) toggleFollow() {
	if a.selected == nil {
		a.selectNext()
		a.following = false
	}
	a.following = !a.following && a.selected != nil
}

func (a *App) toggleDebug() { a.debug = !a.debug }

func (a *App) switchFootman(id int) {
	u := a.world.Unit(id)
	if a.do(game.Switch{Unit: id, On: !u.On()}) && u == a.selected {
		a.choose(nil)
	}
}

// swapBrains gives the selected footman, or else all of them, the other brain.
func (a *App) swapBrains() {
	id, whose := 0, "Every footman"
	if u := a.selected; u != nil && u.Kind() == game.Footman {
		id, whose = u.ID(), u.Name()
	}
	brain, err := a.session.SwapBrain(id)
	if err != nil {
		a.say(err.Error())
		return
	}
	a.scene.AfterCommand(a.session.Events())
	a.say(whose + " now runs " + brain)
}

func (a *App) callTiger(point geom.Vec) {
	if a.do(game.CallTiger{To: a.camera.ToWorld(point)}) {
		a.say("The tiger is on its way")
	}
}

// cancel takes back the latest of a failure's message, a half-planned fence, a tool and a selection.
func (a *App) cancel() {
	switch {
	case a.trouble != trouble{}:
		a.trouble = trouble{}
	case a.post != nil:
		a.post = nil
	case a.tool != noTool:
		a.tool = noTool
	default:
		a.choose(nil)
	}
}
