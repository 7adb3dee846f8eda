package session

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/quest"
)

// markEvery is the ticks between two hashes of a recording, and between two
// keyframes of the timeline: at most so many are run again by a seek.
const markEvery = 4 * game.TicksPerSecond

// script is all that has happened since the session's origin: with the setup,
// enough to make any of its ticks again.
type script struct {
	origin   []byte // the saved world that it was loaded from; nil for tick 0
	commands []stamped
	next     int // the first command that the world has not had
	end      int // the last tick that has been reached

	hashing bool
	hashes  []Checkpoint

	replay    *Checkpoint // in a replay, how the recording ended
	departure *Departure
	listen    func(run *quest.Run, option int)
}

// stamped is a command that was given after so many ticks.
type stamped struct {
	tick    int
	command game.Command
}

// Checkpoint is a hash of what a player could see at a tick. Unlike the world's
// own hash, it is the same in every version. It is empty where it is not known.
type Checkpoint struct {
	Tick int    `json:"tick"`
	Hash string `json:"hash"`
}

func (s *Session) checkpoint() Checkpoint {
	wood := s.world.Wood()
	numbers := []float64{float64(wood.Standing), float64(wood.Dropped), float64(wood.Stockpiled)}
	for _, u := range s.world.Units() {
		if u.On() {
			numbers = append(numbers, float64(u.ID()), u.Position().X, u.Position().Y, float64(u.Carried()), u.Health())
		}
	}
	hash := fnv.New64a()
	_ = binary.Write(hash, binary.LittleEndian, numbers) // neither can fail
	return Checkpoint{s.world.Tick(), fmt.Sprintf("%016x", hash.Sum64())}
}

func (s *Session) isAt(c Checkpoint) bool { return c.Hash == "" || c == s.checkpoint() }

// Departure says that a replay no longer shows what was recorded.
type Departure struct{ After, By int }

func (d *Departure) Error() string {
	return fmt.Sprintf("the replay departs from the recording between tick %d and tick %d; it was made by a version with other rules, so replay it with that one", d.After, d.By)
}

// Departure returns where a replay departed from its recording, or nil.
func (s *Session) Departure() error {
	if s.script.departure == nil {
		return nil
	}
	return s.script.departure
}

// Replaying reports whether the session is a replay that the player has neither taken over nor played on from.
func (s *Session) Replaying() bool { return s.script.replay != nil }

// KeepHashes makes a [Session.Recording] carry a hash every few seconds, and
// not only at its end, so that a replay can tell when it departs.
func (s *Session) KeepHashes() { s.script.hashing = true }

// Overhear has listen told of each answer that a step gives again, in a replay
// or in the past, just before the quest takes it. A seek tells it nothing.
func (s *Session) Overhear(listen func(run *quest.Run, option int)) { s.script.listen = listen }

// mark notes the tick that the world has just reached, before its commands.
func (s *Session) mark() {
	tick, script := s.world.Tick(), &s.script
	script.end = max(script.end, tick)
	if script.replay != nil && tick > script.replay.Tick { // the player plays on
		script.replay = nil
	}
	if tick%markEvery != 0 || !script.hashing {
		return
	}
	i, known := script.findHash(tick)
	if known {
		s.verify(s.isAt(script.hashes[i]))
	} else {
		script.hashes = slices.Insert(script.hashes, i, s.checkpoint())
	}
	s.keepFrame()
}

func (s *script) findHash(tick int) (int, bool) {
	return slices.BinarySearchFunc(s.hashes, tick, func(c Checkpoint, tick int) int { return c.Tick - tick })
}

// redo gives the world the commands that the script has for its tick.
func (s *Session) redo() {
	script := &s.script
	for ; script.next < len(script.commands) && script.commands[script.next].tick <= s.world.Tick(); script.next++ {
		command := script.commands[script.next].command
		if answer, ok := command.(game.Answer); ok && script.listen != nil && s.world.Conversation() != nil {
			script.listen(s.world.Conversation(), answer.Option)
		}
		err := s.apply(command, false)
		s.verify(err == nil)
	}
	if script.replay != nil && script.replay.Tick == s.world.Tick() {
		s.verify(s.isAt(*script.replay))
	}
}

func (s *Session) verify(same bool) {
	if tick := s.world.Tick(); !same && s.script.departure == nil {
		s.script.departure = &Departure{After: max(tick-1, 0) / markEvery * markEvery, By: tick}
	}
}

// dropFuture forgets all that lay after the world's present.
func (s *Session) dropFuture() {
	tick, script := s.world.Tick(), &s.script
	later, _ := script.findHash(tick + 1)
	script.commands, script.hashes, script.end, script.replay = script.commands[:script.next], script.hashes[:later], tick, nil
	s.timeline.dropAfter(tick)
	if s.hub != nil {
		s.hub.Diverge()
	}
}
