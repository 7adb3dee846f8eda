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

	originStats, endStats *[2]Stats // of a match; the second only while the world is in the past

	recording bool
	hashes    []Checkpoint
	waypoints waypoints
	thinnings int // times that the waypoints have been halved

	replay      *Checkpoint // in a replay, how the recording ended
	otherRules  string
	refusals    []string
	refusedUpTo int // the command after the last that is listed there
	fault       error
	listen      func(run *quest.Run, option int)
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

// Record makes a [Session.Recording] carry hashes and saves along the way, and not only at its end.
func (s *Session) Record() { s.script.recording = true }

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
	if !script.recording {
		return
	}
	s.keepWaypoint()
	if tick%markEvery != 0 {
		return
	}
	i, known := script.findHash(tick)
	if known {
		s.verify(script.hashes[i])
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
		s.takeUpWaypoint()
		command := script.commands[script.next].command
		if answer, ok := command.(game.Answer); ok && script.listen != nil && s.world.Conversation() != nil {
			script.listen(s.world.Conversation(), answer.Option)
		}
		if err := s.apply(command, false); err != nil {
			script.noteRefusal(err)
		}
	}
	s.takeUpWaypoint()
	if script.replay != nil && script.replay.Tick == s.world.Tick() {
		s.verify(*script.replay)
	}
}

// dropFuture forgets all that lay after the world's present.
func (s *Session) dropFuture() {
	tick, script := s.world.Tick(), &s.script
	later, _ := script.findHash(tick + 1)
	script.commands, script.hashes = script.commands[:script.next], script.hashes[:later]
	script.waypoints = script.waypoints.upTo(s.here())
	script.end, script.replay = tick, nil
	s.timeline.dropAfter(tick)
	if s.hub != nil {
		s.hub.Diverge()
	}
}
