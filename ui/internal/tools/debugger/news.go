package debugger

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/history"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

// flashTicks is how long a transition or an abort stays lit. It is game time, so a pause holds it.
const flashTicks = game.TicksPerSecond * history.FreshSeconds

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
)

// tones are the looks of the sorts of news.
var tones = map[history.Tone]news{
	history.Note: {color: theme.Muted}, history.Left: {icon: icon.Right, color: theme.Muted},
	history.Started: running, history.Succeeded: success, history.Failed: failure, history.Interrupted: interrupted,
}

// subject returns the mind that the inspector shows, and its log.
func (d *Debugger) subject() (*ai.Mind[*game.Unit], *history.Log) {
	if d.animation {
		return d.host.Selected.AnimationMind(), &d.diary.Animation
	}
	return d.host.Selected.Mind(), &d.diary.Brain
}

func (d *Debugger) news(id ai.NodeID) news {
	mind, log := d.subject()
	if mind.Forced(id) == ai.SwitchedOff {
		return news{icon: icon.Minus, color: theme.Text, text: "switched off"}
	}
	latest := log.News(mind, id)
	n := tones[latest.Tone]
	n.text, n.stale = latest.Text, latest.Stale
	return n
}

// answer is how a row looks: what its conditions would say now.
func (d *Debugger) answer(id ai.NodeID) news {
	mind, _ := d.subject()
	outline, n, questions := d.shown.Outline(), success, []ai.NodeID{id}
	if outline[id].Kind == ai.KindTransition {
		questions = outline.Children(id)
	}
	for _, question := range questions {
		if status, _ := mind.Ask(d.host.Selected, question); status == ai.Failure {
			n = failure
		}
	}
	if mind.Forced(id) == ai.SwitchedOff {
		n = news{icon: icon.Minus, color: theme.Text}
	}
	n.stale = mind.Status(outline[id].Parent) != ai.Running
	return n
}

// glow returns from 1 to 0 as a step of the brain grows old.
func (d *Debugger) glow(step history.Step) float64 {
	if d.animation || step.Tick == 0 {
		return 0
	}
	return max(0, 1-float64(d.now()-step.Tick)/flashTicks)
}
