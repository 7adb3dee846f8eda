package history

import (
	"fmt"
	"path/filepath"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
)

// writeEvents writes what the world says happened to the unit: either what led
// to his brain's decisions, or what came of them.
func (d *Diary) writeEvents(w *game.World, causes bool) {
	for _, e := range w.Events() {
		if e.Unit == d.unit.ID() {
			if text, isCause := d.eventText(w, e); isCause == causes {
				d.note(text)
			}
		}
	}
}

func (d *Diary) eventText(w *game.World, e game.Event) (text string, isCause bool) {
	switch e.Kind {
	case game.EnemyEntered:
		return "noticed " + w.Unit(e.Other).Name(), true
	case game.EnemyExited:
		return "lost track of " + w.Unit(e.Other).Name(), true
	case game.Ordered:
		return fmt.Sprintf("was sent to %.1f, %.1f", e.At.X, e.At.Y), true
	case game.Hurt:
		return fmt.Sprintf("lost %d health to %s", e.Amount, w.Unit(e.Other).Name()), true
	case game.KnockedOut:
		return "was knocked out", true
	case game.Appeared:
		return "came back at the starting place", true
	case game.Vanished:
		return "was switched off", true
	case game.Dropped:
		return "dropped " + logs(e.Amount), false
	case game.PickedUp:
		return "picked up " + logs(e.Amount), false
	case game.Felled:
		return "felled " + w.Source(e.Source).Name(), false
	case game.Visited:
		return "reached a bonfire", false
	}
	return "", false
}

func logs(count int) string {
	if count == 1 {
		return "a log"
	}
	return fmt.Sprintf("%d logs", count)
}

// commandText tells of a command that changed the unit's brain.
func (d *Diary) commandText(command game.Command) string {
	id := d.unit.ID()
	switch c := command.(type) {
	case game.SetBrain:
		if d.unit.BrainName() == c.Brain && d.unit.Mind().Doing() == ai.NoNode && (c.Unit == 0 || c.Unit == id) {
			return "was given the brain " + filepath.Base(c.Brain)
		}
	case game.ReloadBrain:
		if d.unit.BrainName() == c.Brain {
			return "was given the edited brain " + filepath.Base(c.Brain)
		}
	case game.SetEntry:
		if c.Unit == id {
			return fmt.Sprintf("you set %s to %s", c.Name, c.Value)
		}
	case game.Force:
		if c.Unit == id {
			return fmt.Sprintf(experiments[c.Override], d.outline()[c.Node].Title())
		}
	}
	return ""
}

var experiments = map[ai.Override]string{
	ai.Unforced:    "you ended the experiment on %s",
	ai.ForceTrue:   "you forced %s to be true",
	ai.ForceFalse:  "you forced %s to be false",
	ai.SwitchedOff: "you switched %s off",
}
