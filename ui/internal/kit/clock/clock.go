// Package clock is the time controls that the HUD, the debugger and the editor all show.
package clock

import (
	"fmt"

	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// Clock is the buttons that change how time runs, and the speed that stands between the last two.
type Clock struct {
	Pause, Step, Slower, Faster widget.Button
	Speed                       string
}

// New returns the controls of a clock.
func New(paused bool, speed float64, pause, step, slower, faster func()) Clock {
	c := Clock{
		Pause:  widget.Button{Icon: icon.Pause, Tip: "Pause (Space)", Tap: pause},
		Step:   widget.Button{Icon: icon.Forward, Tip: "One tick (.)", Tap: step},
		Slower: widget.Button{Icon: icon.Minus, Tip: "Slower (−)", Tap: slower},
		Faster: widget.Button{Icon: icon.Plus, Tip: "Faster (+)", Tap: faster},
		Speed:  fmt.Sprintf("%g×", speed),
	}
	if paused {
		c.Pause = widget.Button{Icon: icon.Play, Tip: "Play (Space)", Lit: true, Tap: pause}
	}
	return c
}

// Minutes writes a time as minutes and whole seconds.
func Minutes(seconds float64) string {
	return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60)
}
