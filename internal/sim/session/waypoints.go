package session

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/game"
)

// A recording holds saves along the way, so that it outlives the rules that it was made under.

// waypointEvery is the ticks between two, for each thousand units or part of that.
const waypointEvery = 30 * game.TicksPerSecond

// mostWaypointBytes is what they may take together. Past it, every other one goes.
var mostWaypointBytes = 16 << 20

// waypoint is a save in a recording.
type waypoint struct {
	Tick     int       `json:"tick"`
	Commands int       `json:"commands"`        // that the world had been given
	World    []byte    `json:"world"`           // packed
	Stats    *[2]Stats `json:"stats,omitempty"` // of a match
	// Foreign says that other rules led here, so a replay must take the save up.
	Foreign bool `json:"foreign,omitempty"`
}

// waypoints are in the order of play.
type waypoints []waypoint

func (w waypoint) compare(other waypoint) int {
	return cmp.Or(cmp.Compare(w.Tick, other.Tick), cmp.Compare(w.Commands, other.Commands))
}

// here returns the present, as a waypoint with no save.
func (s *Session) here() waypoint { return waypoint{Tick: s.world.Tick(), Commands: s.script.next} }

func (ws waypoints) find(at waypoint) (int, bool) {
	return slices.BinarySearchFunc(ws, at, waypoint.compare)
}

func (ws waypoints) upTo(at waypoint) waypoints {
	i, known := ws.find(at)
	if known {
		i++
	}
	return slices.Clip(ws[:i])
}

func (ws waypoints) size() (bytes int) {
	for _, w := range ws {
		bytes += len(w.World)
	}
	return bytes
}

// withPresent returns some waypoints with one for the present among them.
func (s *Session) withPresent(ws waypoints) (waypoints, error) {
	now := s.here()
	i, known := ws.find(now)
	if known {
		return ws, nil
	}
	world, err := s.world.Save()
	if err != nil {
		return ws, err
	}
	now.World, now.Stats = slices.Clone(pack(noPause, world)), s.stats() // without spare room
	return slices.Insert(ws, i, now), nil
}

// keepWaypoint saves the world if that is due.
func (s *Session) keepWaypoint() {
	const unitsEach = 1000
	script := &s.script
	every := waypointEvery * (1 + (len(s.world.Units())-1)/unitsEach) << script.thinnings
	if s.world.Tick()%every != 0 {
		return
	}
	script.waypoints, _ = s.withPresent(script.waypoints) // Recording meets the same error, and reports it
	if script.waypoints.size() > mostWaypointBytes {
		script.thinnings++
		isBetween := func(w waypoint) bool { return w.Tick%(2*every) != 0 && !w.Foreign }
		script.waypoints = slices.DeleteFunc(script.waypoints, isBetween)
	}
}

// takeUpWaypoint makes the world what was recorded here under other rules, if anything was.
func (s *Session) takeUpWaypoint() {
	i, known := s.script.waypoints.find(s.here())
	if !known || !s.script.waypoints[i].Foreign {
		return
	}
	s.jumped = true
	if err := s.loadWaypoint(s.script.waypoints[i]); err != nil {
		s.script.fault = fmt.Errorf("the recording's save at %s cannot be read: %w", Clock(s.world.Tick()), err)
	}
}

func (s *Session) loadWaypoint(w waypoint) error {
	data, err := unpack(w.World, &valueCounter{footmen: s.options.Footmen})
	if err != nil {
		return err
	}
	before, _ := s.world.Snapshot()
	_, err = s.world.Load(data)
	if err == nil && s.world.Tick() != w.Tick {
		err = damaged("its ticks are out of order")
	}
	if err != nil {
		return errors.Join(err, s.world.Restore(before))
	}
	if w.Stats != nil {
		s.tally.resume(w.Stats)
	}
	return nil
}
