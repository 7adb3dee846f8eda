package game

import "github.com/gatherer/gatherer/nav"

// deed is a unit's change to what units share. Each sort uses the fields that it needs.
type deed struct {
	do     func(deed)
	unit   *Unit
	at     nav.Vec // where he stands, which in a crowd is dear to fetch again
	victim *Unit   // of a blow
	source *Source
	index  int32 // of a stockpile, an item or a bonfire
	count  int32
	health float64
}

// act has a deed carried out when all have thought, or at once if nobody is thinking.
func (u *Unit) act(d deed) {
	d.unit, d.at = u, u.Position()
	if u.world.thinking.underWay {
		u.scratch.deeds = append(u.scratch.deeds, d)
		return
	}
	d.do(d)
}
