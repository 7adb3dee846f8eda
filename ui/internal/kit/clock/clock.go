// Package clock is the time controls that the HUD, the debugger and the editor all show.
package clock

import (
	"fmt"
	"strconv"

	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// Clock is how time runs, and the ways to change that.
type Clock struct {
	Paused                      bool
	Speed                       float64
	Pause, Step, Slower, Faster func()
}

// PauseButton stops or starts the world.
func (c Clock) PauseButton() widget.Button {
	if c.Paused {
		return widget.Button{Icon: icon.Play, Tip: "Play (Space)", Lit: true, Tap: c.Pause}
	}
	return widget.Button{Icon: icon.Pause, Tip: "Pause (Space)", Tap: c.Pause}
}

// StepButton runs one tick.
func (c Clock) StepButton() widget.Button {
	return widget.Button{Icon: icon.Forward, Tip: "One tick (.)", Tap: c.Step}
}

// SlowerButton lowers the speed.
func (c Clock) SlowerButton() widget.Button {
	return widget.Button{Icon: icon.Minus, Tip: "Slower (−)", Tap: c.Slower}
}

// FasterButton raises the speed.
func (c Clock) FasterButton() widget.Button {
	return widget.Button{Icon: icon.Plus, Tip: "Faster (+)", Tap: c.Faster}
}

// SpeedText is what stands between those two.
func (c Clock) SpeedText() string { return strconv.FormatFloat(c.Speed, 'g', -1, 64) + "×" }

// Minutes writes a time as minutes and whole seconds.
func Minutes(seconds float64) string {
	return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60)
}
