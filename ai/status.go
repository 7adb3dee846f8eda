package ai

// Status is how a node stands after a tick.
type Status uint8

// The statuses. An action returns Running, Success or Failure.
const (
	// Idle is the status of a node that has not run, or was interrupted.
	Idle Status = iota
	Running
	Success
	Failure
)

// String returns the status as brain files spell it.
func (s Status) String() string {
	switch s {
	case Running:
		return "running"
	case Success:
		return "success"
	case Failure:
		return "failure"
	default:
		return "idle"
	}
}

// Finished reports whether s is Success or Failure.
func (s Status) Finished() bool { return s == Success || s == Failure }

// StatusOf returns Success for true and Failure for false.
func StatusOf(ok bool) Status {
	if ok {
		return Success
	}
	return Failure
}
