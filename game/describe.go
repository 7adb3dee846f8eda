package game

import (
	"fmt"

	"github.com/gatherer/gatherer/ai"
)

// These are what package inspect may ask of any game's agents.

// Where returns the unit's position.
func (u *Unit) Where() ai.Point { return ai.Point(u.Position()) }

// Facts returns a few words on the unit, such as "3.5 m/s · carries 12".
func (u *Unit) Facts() string {
	if u.IsCaptain() {
		return "has no body"
	}
	facts := fmt.Sprintf("%.1f m/s", u.Velocity().Len())
	if u.kind == Footman {
		facts += fmt.Sprintf(" · carries %d", u.Carried())
	}
	if role := u.Role(); role != "" {
		facts = role + " · " + facts
	}
	return facts
}

// Absence says why the unit's mind is not ticked, or is empty.
func (u *Unit) Absence() string {
	switch {
	case u.IsCaptain():
	case !u.on:
		return "switched off"
	case u.Dazed():
		return "knocked out"
	}
	return ""
}
