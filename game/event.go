package game

import "github.com/gatherer/gatherer/nav"

// Event is something that happened, for counters, particles and sound to follow.
type Event struct {
	Kind   EventKind
	Unit   int // whom it happened to, or 0
	Other  int // the other unit in it, or 0
	Source int // the tree or bundle in it, or 0
	At     nav.Vec
	Amount int
}

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Chopped        EventKind = iota // Unit took a log from the tree Source
	Felled                          // Unit took the last log of the tree Source
	Regrew                          // the tree Source is back
	Dropped                         // Unit left Amount logs as the bundle Source
	PickedUp                        // Unit took Amount logs from the bundle Source
	Stockpiled                      // Unit put a log on the stockpile At
	CarriedChanged                  // Unit now carries Amount logs
	EnemyEntered                    // Other came into the trigger volume of Unit; a beast's prey is left out
	EnemyExited                     // Other left it, or disappeared
	Fled                            // Unit started to flee
	Calmed                          // Unit stopped fleeing
	Hurt                            // Other took Amount health from Unit
	KnockedOut                      // Unit has no health left
	Appeared                        // Unit was switched on or came round, and stands At
	Vanished                        // Unit was switched off
	Ordered                         // Unit was sent to At
	Visited                         // Unit reached the bonfire At that he was sent to
	Collected                       // Unit picked up the item At
	FencesChanged                   // a fence was put up or taken down
	Stole                           // Unit took a log from the other team's stockpile At
	Alarm                           // Other has begun to rob the stockpile At
)

// Events returns what the last [World.Step] or [World.Do] caused, in order.
func (w *World) Events() []Event { return w.events }

func (w *World) emit(e Event) { w.events = append(w.events, e) }
