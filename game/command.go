package game

import (
	"errors"
	"fmt"
	"math"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
)

// A Command is something that the player does. It is plain data, so a list of
// commands and their ticks replays a game.
type Command interface {
	apply(w *World) error
}

// Do applies a command, between two ticks. One that is refused changes nothing,
// and the error says why in words for the player.
func (w *World) Do(command Command) error {
	w.events = w.events[:0]
	if err := w.rules.permit(command); err != nil {
		return err
	}
	return command.apply(w)
}

func withUnit(w *World, id int, do func(*Unit) error) error {
	u := w.Unit(id)
	if u == nil {
		return fmt.Errorf("there is no unit %d; the ids are 1 to %d", id, len(w.units))
	}
	err := do(u)
	if err == nil {
		u.Wake()
	}
	return err
}

// Switch is the [Command] to switch a unit on or off. One that is switched off
// drops its load, and comes back at its starting place.
type Switch struct {
	Unit int  `json:"unit"`
	On   bool `json:"on"`
}

func (c Switch) apply(w *World) error {
	return withUnit(w, c.Unit, func(u *Unit) error { u.switchOn(c.On); return nil })
}

// Send is the [Command] to order a unit to a place, or to the tree, bundle or
// bonfire that is there.
type Send struct {
	Unit int     `json:"unit"`
	To   nav.Vec `json:"to"`
}

func (c Send) apply(w *World) error {
	return withUnit(w, c.Unit, func(u *Unit) error {
		switch {
		case !u.Active():
			return fmt.Errorf("%s cannot take orders now", u.Name())
		case !w.nearMap(c.To):
			return errOffMap
		}
		u.order = u.orderAt(c.To)
		w.emit(Event{Kind: Ordered, Unit: u.id, At: u.order.At})
		return nil
	})
}

// CallTiger is the [Command] to send the nearest beast to a place.
type CallTiger struct {
	To nav.Vec `json:"to"`
}

func (c CallTiger) apply(w *World) error {
	nearest, distance := 0, math.Inf(1)
	for _, beast := range w.byKind[Beast] {
		if d := beast.Position().Dist(c.To); beast.Active() && d < distance {
			nearest, distance = beast.id, d
		}
	}
	if nearest == 0 {
		return errors.New("there is no tiger to call")
	}
	return Send{Unit: nearest, To: c.To}.apply(w)
}

// SetBrain is the [Command] to give a brain to one unit; or, with Unit 0, to all
// that have the brain named Instead; or, with neither, to all footmen.
type SetBrain struct {
	Brain   string `json:"brain"`
	Unit    int    `json:"unit,omitempty"`
	Instead string `json:"instead,omitempty"`
}

func (c SetBrain) apply(w *World) error {
	brain, err := w.brainNamed(c.Brain)
	if err != nil {
		return err
	}
	swap := func(u *Unit) error {
		u.brain, u.instruction = c.Brain, instruction{}
		u.mind.Swap(u, brain)
		u.Wake()
		return nil
	}
	if c.Unit != 0 {
		return withUnit(w, c.Unit, swap)
	}
	for _, u := range w.units {
		if u.brain == c.Instead || c.Instead == "" && u.kind == Footman {
			err = errors.Join(err, swap(u))
		}
	}
	return err
}

// ReloadBrain is the [Command] to give an edit of a brain to all that have the
// one named Instead. Unlike [SetBrain], it lets them carry on where they can.
type ReloadBrain struct {
	Brain   string `json:"brain"`
	Instead string `json:"instead"`
}

func (c ReloadBrain) apply(w *World) error {
	brain, err := w.brainNamed(c.Brain)
	if err != nil {
		return err
	}
	for _, u := range w.units {
		if u.brain == c.Instead {
			u.endInstruction(ai.Idle)
			u.brain = c.Brain
			u.mind.Reload(u, brain)
			u.Wake()
		}
	}
	return nil
}

// SetEntry is the [Command] to change a value on a unit's blackboard.
type SetEntry struct {
	Unit  int      `json:"unit"`
	Name  string   `json:"name"`
	Value ai.Value `json:"value"`
}

func (c SetEntry) apply(w *World) error {
	return withUnit(w, c.Unit, func(u *Unit) error {
		entry, ok := u.mind.Brain().Entry(c.Name)
		if !ok {
			return fmt.Errorf("the blackboard of %s has no entry %q", u.Name(), c.Name)
		}
		fits := entry.Set(u.mind.Context(), c.Value)
		if !fits {
			return fmt.Errorf("%s holds a %s, not a %s", c.Name, entry.Type(), c.Value.Type())
		}
		return nil
	})
}

// Force is the [Command] to force the answer of a condition in a unit's brain,
// to switch a branch off, or to end such an experiment.
type Force struct {
	Unit     int         `json:"unit"`
	Node     ai.NodeID   `json:"node"`
	Override ai.Override `json:"override"`
}

func (c Force) apply(w *World) error {
	return withUnit(w, c.Unit, func(u *Unit) error { return u.mind.Force(c.Node, c.Override) })
}
