package game

import "github.com/gatherer/gatherer/nav"

// deed is a unit's change to what units share. Each sort uses the fields that it needs.
type deed struct {
	do     func(deed)
	unit   *Unit
	at     nav.Vec // where he stands
	victim *Unit
	source *Source
	index  int32 // of a stockpile, an item or a bonfire
	count  int32
	damage float64
}

// act carries out a deed: at once, or when all have thought if footmen are thinking side by side.
func (u *Unit) act(d deed) {
	d.unit = u
	if u.world.thinking.underWay {
		u.scratch.deeds = append(u.scratch.deeds, d)
		return
	}
	d.do(d)
}
