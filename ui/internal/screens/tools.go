package screens

import (
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/pointer"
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

// toolbox is the tool in hand.
type toolbox struct {
	play  *play
	tool  tool
	post  *geom.Vec // where the fence that is being planned starts
	built geom.Vec  // the point of the screen at which the last fence was ended
}

func (t *toolbox) callTiger(point geom.Vec) {
	t.play.notices.say("The tiger is on its way") // unless a refusal takes its place
	t.play.do(game.CallTiger{To: t.play.camera.ToWorld(point)})
}

func (t *toolbox) toggleTool(picked tool) {
	if t.tool == picked {
		picked = noTool
	}
	t.tool, t.post, t.play.notices.left = picked, nil, 0
}

func (t *toolbox) toolHint() string {
	switch {
	case t.tool == tigerTool:
		return "Pick where the tiger should go"
	case t.post != nil:
		return "Pick where the fence ends"
	case t.tool == fenceTool && len(t.play.world.Fences()) > 0:
		return "Start a fence, or pick one to take down"
	case t.tool == fenceTool:
		return "Pick where the fence starts"
	default:
		return ""
	}
}

func (t *toolbox) useTool(point geom.Vec) {
	at := t.play.camera.ToWorld(point)
	fence, onFence := t.play.scene.FenceAt(point)
	switch {
	case t.tool == tigerTool:
		t.tool = noTool
		t.callTiger(point)
	case t.post != nil:
		at = t.fenceEnd(at)
		if t.post.Dist(at) >= game.ShortestFence { // a second tap on the first post takes it back
			t.play.do(game.PlaceFence{From: *t.post, To: at})
		}
		t.post, t.built = nil, point
	case onFence:
		t.play.do(game.RemoveFence{Index: fence})
	case t.play.scene.InWoods(at):
		t.play.notices.say("A fence cannot start in the forest")
	default:
		t.post = &at
	}
}

// fenceEnd returns where a fence from the planned post towards a place ends: there, or at the edge of the woods.
func (t *toolbox) fenceEnd(towards geom.Vec) geom.Vec {
	const stride = 0.2 // metres
	end, way := *t.post, towards.Sub(*t.post).Unit().Scale(stride)
	for ; end.Dist(towards) > stride; end = end.Add(way) {
		if t.play.scene.InWoods(end.Add(way)) {
			return end
		}
	}
	return towards
}

// drawTool shows, in metres, what the next tap would do.
func (t *toolbox) drawTool(c *paint.Canvas, g pointer.Gesture) {
	if t.post != nil {
		plan := game.Fence{From: *t.post, To: *t.post}
		if g.Hovering {
			plan.To = t.fenceEnd(t.play.camera.ToWorld(g.At))
		}
		c.Ring(plan.From, 0.5, 0.25, 0.08, paint.White)
		scene.DrawPlannedFence(c, plan)
	} else if i, found := t.play.scene.FenceAt(g.At); found && t.tool == fenceTool && g.Hovering && g.At.Dist(t.built) > 12 {
		fence, middle := t.play.world.Fences()[i], geom.V(0, -0.28)
		c.Capsule(fence.From.Add(middle), fence.To.Add(middle), 0.9, theme.Failure.Fade(0.5))
	}
}
