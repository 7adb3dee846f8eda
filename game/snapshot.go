package game

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
)

// A snapshot is this mark and then parts, each behind its length: the brains'
// names, the head, the crowd, the tables, and two minds for each unit.
const snapshotMark = 0xff

// Hash returns 16 hexadecimal digits that cover all that can change in the
// world. What files and brains are called is no part of it. It is the same on
// every platform, but not in every version of the game.
func (w *World) Hash() string { return w.hashParts(func([]byte) {}) }

// Snapshot returns an exact copy of the world, quickly, for rewinding, and its
// hash. It is good only for this program, so do not store it: see [World.Save].
func (w *World) Snapshot() (data []byte, hash string) {
	data = []byte{snapshotMark}
	add := func(part []byte) { data = append(binary.AppendUvarint(data, uint64(len(part))), part...) }
	names, _ := json.Marshal(w.brainNames()) // texts cannot fail
	add(names)
	hash = w.hashParts(add)
	return data, hash
}

// hashParts hashes the parts after the names, and shows each to keep. They share one buffer, since a large crowd's are large.
func (w *World) hashParts(keep func(part []byte)) string {
	sum, length := sha256.New(), make([]byte, 0, binary.MaxVarintLen64)
	add := func(part []byte) {
		sum.Write(binary.AppendUvarint(length, uint64(len(part))))
		sum.Write(part)
		keep(part)
	}
	part, _ := json.Marshal(w.head()) // it holds nothing that JSON cannot
	add(part)
	part = w.crowd.AppendSnapshot(part[:0])
	add(part)
	part = part[:0]
	for _, t := range w.tables() {
		part = t.AppendSnapshot(part)
	}
	add(part)
	for _, u := range w.units {
		part = u.mind.AppendSnapshot(part[:0])
		add(part)
		part = u.animation.AppendSnapshot(part[:0])
		add(part)
	}
	return hex.EncodeToString(sum.Sum(nil)[:8])
}

// Restore makes the world what it was at a [World.Snapshot] of a world with the
// same setup. Its units and their minds stay the same objects. After an error
// the world is of no use, so try an unknown snapshot on a new world.
func (w *World) Restore(snapshot []byte) error {
	if isV1(snapshot) {
		return readV1(w, snapshot)
	}
	if len(snapshot) == 0 || snapshot[0] != snapshotMark {
		return errOtherWorld
	}
	rest := snapshot[1:]
	next := func() []byte { // an empty part is an error to whatever reads it
		length, size := binary.Uvarint(rest)
		if size <= 0 || length > uint64(len(rest)-size) {
			return nil
		}
		part := rest[size:][:length]
		rest = rest[size+len(part):]
		return part
	}
	var brains []string
	var saved head
	err := errors.Join(json.Unmarshal(next(), &brains), json.Unmarshal(next(), &saved))
	if err != nil || saved.Sources > len(rest) {
		return errOtherWorld
	}
	return w.restore(brains, saved, func() (err error) {
		crowd, tables := next(), next()
		for _, t := range w.tables() {
			if err == nil {
				tables, err = t.RestoreSnapshot(tables)
			}
		}
		err = errors.Join(err, w.crowd.RestoreSnapshot(crowd))
		for i := 0; i < len(w.units) && err == nil; i++ {
			err = errors.Join(w.units[i].mind.RestoreSnapshot(next()), w.units[i].animation.RestoreSnapshot(next()))
		}
		return err
	})
}
