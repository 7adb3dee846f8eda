package states

// This file holds what the behaviours remembered in version 1 of a saved mind.
// That version is raw memory, so package ai asks each type what it was then.

import "reflect"

type v1Vec = struct{ X, Y float64 }

func (errand) Version1() reflect.Type {
	return reflect.TypeFor[struct {
		goal    v1Vec
		item    int
		planned bool
	}]()
}
