package actor

// This file holds what the behaviours remembered in version 1 of a saved mind.
// That version is raw memory, so package ai asks each type what it was then.

import "reflect"

type v1Vec = struct{ X, Y float64 }

// Version1 is for package ai.
func (Escape) Version1() reflect.Type {
	return reflect.TypeFor[struct {
		goal, beyond              v1Vec
		chosenAt                  float64
		chosen, cornered, dashing bool
	}]()
}

func (inquiry) Version1() reflect.Type {
	return reflect.TypeFor[struct {
		spot           v1Vec
		lookingSince   float64
		heard, looking bool
	}]()
}

func (leg) Version1() reflect.Type {
	return reflect.TypeFor[struct {
		to      v1Vec
		visited uint64
		planned bool
	}]()
}

// Idle remembered nothing.
func (turning) Version1() reflect.Type { return nil }
