package session

// This file reads version 1 of saves and recordings.
//
// That version has the keys of version 2, but for two things. Its world is raw
// memory, under "origin". And its hashes are of that memory, so they cannot be computed again.

import (
	"encoding/json"
)

func (r *record) upgradeV1(text []byte) error {
	var old struct {
		Origin []byte `json:"origin"`
	}
	if err := json.Unmarshal(text, &old); err != nil {
		return damaged(err.Error())
	}
	r.Hashes, r.End.Hash = nil, ""
	r.World = nil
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
