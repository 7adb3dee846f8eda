package session

// Version 2 of saves and recordings has today's keys, but no rules number and no saves along the way.

// releaseWithoutSaves names, for each such version, the release that wrote it.
var releaseWithoutSaves = map[int]string{1: "f645670", 2: "d97a3c2"}

// upgradeV2 gives the level today's default: until version 3, props were solid only where a map asked for it.
func (r *record) upgradeV2() {
	if len(r.Level.Posts) == 0 {
		r.Level.MakePropsSolid()
	}
}
