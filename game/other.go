package game

import "github.com/gatherer/gatherer/nav"

// Other is a unit as behaviours see it: as it was when the tick began, whatever it has decided since.
type Other struct {
	unit    *Unit
	carried int32 // its own count drops as soon as it puts a log down
}

// AsOther returns the unit as others see it.
func (u *Unit) AsOther() *Other { return &u.seen }

// ID returns the unit's number, from 1.
func (o *Other) ID() int { return o.unit.id }

// Kind returns what sort of unit it is.
func (o *Other) Kind() Kind { return o.unit.kind }

// Name returns the name that the map gave the unit, or else one such as "footman 3".
func (o *Other) Name() string { return o.unit.Name() }

// Radius returns the unit's size.
func (o *Other) Radius() float64 { return o.unit.Radius() }

// Position returns where the unit stands.
func (o *Other) Position() nav.Vec { return o.unit.Position() }

// Velocity returns how the unit moved in the last tick, in metres a second.
func (o *Other) Velocity() nav.Vec { return o.unit.Velocity() }

// Active reports whether the unit is switched on and on its feet.
func (o *Other) Active() bool { return o.unit.Active() }

// Health returns what is left of [FullHealth].
func (o *Other) Health() float64 { return o.unit.health }

// Carried returns the logs on the unit's back.
func (o *Other) Carried() int { return int(o.carried) }
