package session

import (
	"fmt"

	"github.com/gatherer/gatherer/game"
)

// Replaying reports whether the session is a replay that the player has neither taken over nor played on from.
func (s *Session) Replaying() bool { return s.script.replay != nil }

// OtherRules says how a replay may differ from what was recorded, because the rules have changed since. Else it is empty.
func (s *Session) OtherRules() string { return s.script.otherRules }

// Refusals returns a line for each recorded command that the world has refused so far.
func (s *Session) Refusals() []string { return s.script.refusals }

// Departure returns why a replay is not what the recording promises, or nil.
func (s *Session) Departure() error { return s.script.fault }

// Jumped reports whether the last step took up a save of the recording. Then its events do not tell all that changed.
func (s *Session) Jumped() bool { return s.jumped }

// beginReplay makes the session's script a recording's.
func (s *Session) beginReplay(r *record) {
	script := &s.script
	script.replay, script.recording = &r.End, true
	script.waypoints = r.Saves
	if len(r.Saves) > 0 {
		script.endStats = r.Saves[len(r.Saves)-1].Stats
	}
	if r.Rules != game.RulesNumber {
		script.otherRules = r.otherRules()
		script.hashes = nil
		for i := range script.waypoints {
			script.waypoints[i].Foreign = true
		}
		if _, hasEnd := r.Saves.find(waypoint{Tick: r.End.Tick, Commands: len(r.Commands)}); !hasEnd {
			script.replay.Hash = ""
		}
	}
	s.redo()
}

func (r *record) otherRules() string {
	if release, ok := releaseWithoutSaves[r.Version]; ok {
		return "this recording is from before the rules changed, and holds no saves. Its commands are played by " +
			"today's rules, so it may turn out otherwise. The release " + release + " shows it as it was"
	}
	const differ = "this recording was made under other rules (number %d; today's are %d). The replay takes up " +
		"each of its saves as it comes, so it may stray in between, and ends with the recorded result"
	return fmt.Sprintf(differ, r.Rules, game.RulesNumber)
}

// verify notes the first time that a replay is not at a recorded hash.
func (s *Session) verify(recorded Checkpoint) {
	if s.script.fault != nil || s.isAt(recorded) {
		return
	}
	const departs = "the replay departs from the recording between tick %d and tick %d, " +
		"though the rules have the same number; replay it with the program that made it"
	tick := s.world.Tick()
	s.script.fault = fmt.Errorf(departs, max(tick-1, 0)/markEvery*markEvery, tick)
}

// noteRefusal lists the script's next command, once however often it is played.
func (s *script) noteRefusal(cause error) {
	if s.next < s.refusedUpTo {
		return
	}
	c := s.commands[s.next]
	s.refusals = append(s.refusals, fmt.Sprintf("at %s the command %s is refused: %v", Clock(c.tick), c.name(), cause))
	s.refusedUpTo = s.next + 1
}

// Clock returns a tick as minutes and seconds.
func Clock(tick int) string {
	seconds := tick / game.TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
