package session

// SavesBytes returns what the recording's saves take.
func (s *Session) SavesBytes() int { return s.script.waypoints.size() }

// LimitSaves changes what they may take, and returns how to undo that.
func LimitSaves(bytes int) (undo func()) {
	before := mostWaypointBytes
	mostWaypointBytes = bytes
	return func() { mostWaypointBytes = before }
}

var TurnOf = Scores.turn
