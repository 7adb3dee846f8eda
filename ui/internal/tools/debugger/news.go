package debugger

import (
	"cmp"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

// news is how a node looks.
type news struct {
	icon  *icon.Icon // nil for one that has not been reached
	color paint.Color
	text  string
	stale bool // it is from an earlier pass
}

func (n news) mark(c *paint.Canvas, at geom.Vec) {
	switch {
	case n.icon == nil:
		c.Ring(at, 5, 5, 1.3, theme.Muted.Fade(0.6))
	case n.stale:
		n.icon.Badge(c, at, 6.5, n.color.Mix(theme.Card, 0.45))
	default:
		n.icon.Badge(c, at, 6.5, n.color)
	}
}

var (
	running     = news{icon: icon.Play, color: theme.Running, text: "running"}
	success     = news{icon: icon.Check, color: theme.Success, text: "success"}
	failure     = news{icon: icon.Close, color: theme.Failure, text: "failure"}
	interrupted = news{icon: icon.Bolt, color: theme.Interrupted, text: "interrupted"}
	switchedOff = news{icon: icon.Minus, color: theme.Text, text: "switched off"}
)

// tones are the looks of the sorts of news.
var tones = map[inspect.Tone]news{
	inspect.Note: {color: theme.Muted}, inspect.Left: {icon: icon.Right, color: theme.Muted},
	inspect.Started: running, inspect.Succeeded: success, inspect.Failed: failure, inspect.Interrupted: interrupted,
}

func (d *Debugger) news(id ai.NodeID) news {
	node := d.agent.Nodes[id]
	if node.Forced == ai.SwitchedOff {
		return switchedOff
	}
	n := cmp.Or(tones[node.Tone], tones[inspect.Note])
	n.text, n.stale = node.Text, node.Stale
	return n
}

// answer is how a row looks: what its conditions would say now.
func (d *Debugger) answer(id ai.NodeID) news {
	n := failure
	switch node := d.agent.Nodes[id]; {
	case node.Forced == ai.SwitchedOff:
		n = switchedOff
	case node.Holds:
		n = success
	}
	n.stale = !d.isRunning(d.outline[id].Parent)
	return n
}

func (d *Debugger) isRunning(id ai.NodeID) bool {
	return id != ai.NoNode && d.agent.Nodes[id].Status == ai.Running
}

// glow returns from 1 to 0 as a step of the brain grows old. It goes by game time, so a pause holds it.
func (d *Debugger) glow(step inspect.Step) float64 {
	if step.Tick == 0 {
		return 0
	}
	return max(0, 1-float64(d.now()-step.Tick)/d.ticksIn(inspect.FreshSeconds))
}
