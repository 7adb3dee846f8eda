package session

// This file reads version 1 of saves and recordings, and never changes.
//
// That version has the keys of today's, but for three things. Its world is raw
// memory, under "origin". Its hashes are of that memory, so they cannot be
// computed again. And it was played by the old rules.

import (
	"encoding/json"

	"github.com/gatherer/gatherer/game/level"
)

func (r *record) upgradeV1(text []byte) error {
	var old struct {
		Origin []byte `json:"origin"`
	}
	if err := json.Unmarshal(text, &old); err != nil {
		return damaged(err.Error())
	}
	r.Level.OldRules = level.OldRules{OnlyFootmenSense: true, IdlersStay: true, FirstCrowd: true, RepeatFaces: true}
	r.Hashes, r.End.Hash, r.World = nil, "", nil
	if old.Origin == nil {
		return nil
	}
	s, err := r.start()
	if err == nil {
		err = s.world.Restore(old.Origin)
	}
	if err != nil {
		return misfit(err)
	}
	r.World, err = s.world.Save()
	return err
}
