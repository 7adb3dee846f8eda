package ai

import "strconv"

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
func (s Status) String() string { return nameOf(s, "idle", "running", "success", "failure") }

// nameOf returns a constant's name, or the number of one that has none.
func nameOf[T ~uint8](constant T, names ...string) string {
	if int(constant) < len(names) {
		return names[constant]
	}
	return strconv.Itoa(int(constant))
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
