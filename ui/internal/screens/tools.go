package screens

import (
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/world/scene"
)

// tool is what the next tap on the world does, in place of selecting.
type tool uint8

const (
	noTool tool = iota
	tigerTool
	fenceTool
)

func (a *App) toggleTool(t tool) {
	if a.tool == t {
		t = noTool
	}
	a.tool, a.post, a.noticeLeft = t, nil, 0
}

func (a *App) toolHint() string {
	switch {
	case a.tool == tigerTool:
		return "Pick where the tiger should go"
	case a.post != nil:
		return "Pick where the fence ends"
	case a.tool == fenceTool && len(a.world.Fences()) > 0:
		return "Start a fence, or pick one to take down"
	case a.tool == fenceTool:
		return "Pick where the fence starts"
	default:
		return ""
	}
}

func (a *App) useTool(point geom.Vec) {
	at := a.camera.ToWorld(point)
	fence, onFence := a.scene.FenceAt(point)
	switch {
	case a.tool == tigerTool:
		a.tool = noTool
		a.callTiger(point)
	case a.post != nil:
		if a.post.Dist(at) >= game.ShortestFence { // a second tap on the first post takes it back
			a.do(game.PlaceFence{From: *a.post, To: at})
		}
		a.post, a.built = nil, point
	case onFence:
		a.do(game.RemoveFence{Index: fence})
	default:
		a.post = &at
	}
}

// drawTool shows, in metres, what the next tap would do.
func (a *App) drawTool(c *paint.Canvas) {
	g := a.input.Gesture
	if a.post != nil {
		plan := game.Fence{From: *a.post, To: *a.post}
		if g.Hovering {
			plan.To = a.camera.ToWorld(g.At)
		}
		c.Ring(plan.From, 0.5, 0.25, 0.08, paint.White)
		scene.DrawPlannedFence(c, plan)
	} else if i, found := a.scene.FenceAt(g.At); found && a.tool == fenceTool && g.Hovering && g.At.Dist(a.built) > 12 {
		fence, middle := a.world.Fences()[i], geom.V(0, -0.28)
		c.Capsule(fence.From.Add(middle), fence.To.Add(middle), 0.9, theme.Failure.Fade(0.5))
	}
}
