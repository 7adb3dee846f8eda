package session

// Version 2 of saves and recordings has today's keys, but no rules number and no saves along the way.

// releaseWithoutSaves names, for each such version, the release that wrote it.
var releaseWithoutSaves = map[int]string{1: "f645670", 2: "d97a3c2"}
