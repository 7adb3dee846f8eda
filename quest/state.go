package quest

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// stateVersion is the version in which a [State] is stored.
const stateVersion = 3

// State is how far a run has come. It marshals as JSON, with a version of its
// own, and refers to the quest only by ids. The zero value has not started.
type State struct{ progress progress }

// MarshalJSON implements [json.Marshaler]. Equal states give equal bytes.
func (s State) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedState{stateVersion, s.progress})
}

// UnmarshalJSON implements [json.Unmarshaler]. On an error the state is unchanged.
func (s *State) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	var stored storedState
	switch err := json.Unmarshal(data, &stored); {
	case stored.Version > stateVersion:
		return fmt.Errorf("the quest was saved in version %d, and this program reads version %d; update the program",
			stored.Version, stateVersion)
	case err != nil:
		return fmt.Errorf("the saved quest is damaged: %w", err)
	case stored.Version < 1:
		return errors.New("this is not the saved state of a quest")
	}
	// Older versions lack some of today's keys. What they mean otherwise by turns, Resume converts.
	s.progress = stored.progress
	return nil
}

// MarshalBinary returns the same JSON, for encoders such as gob.
func (s State) MarshalBinary() ([]byte, error) { return s.MarshalJSON() }

// UnmarshalBinary reads what [State.MarshalBinary] wrote.
func (s *State) UnmarshalBinary(data []byte) error { return s.UnmarshalJSON(data) }

type storedState struct {
	Version int `json:"version"`
	progress
}

// progress is all that a run remembers. Its keys are in players' saves.
type progress struct {
	Seed      uint64            `json:"seed,string"`
	Generated map[string]Figure `json:"generated,omitempty"` // by entry

	Node    string    `json:"node,omitempty"`    // "" until the quest starts
	Calls   callStack `json:"calls,omitempty"`   // that led there
	Line    string    `json:"line,omitempty"`    // on show
	Heard   string    `json:"heard,omitempty"`   // the last line of this conversation
	Bonfire string    `json:"bonfire,omitempty"` // last visited
	Talking bool      `json:"talking,omitempty"`
	Ended   bool      `json:"ended,omitempty"`
	Rewound bool      `json:"rewound,omitempty"` // by an edit, since the last visit
	Refused string    `json:"refused,omitempty"` // why a set node changed nothing, since the last step

	Flags   map[string]int `json:"flags,omitempty"`   // 1 if set
	Items   map[string]int `json:"items,omitempty"`   // the quest's own, by entry
	Used    map[string]int `json:"used,omitempty"`    // 1 for a line or an answer that comes only once
	Numbers map[string]int `json:"numbers,omitempty"` // by entry, once they have been changed
	Turns   map[string]int `json:"turns,omitempty"`   // by dialog: how often it has drawn
	Said    map[string]int `json:"said,omitempty"`    // 1 for a line that has had its turn in this round

	// Log is all that has changed, so that a run can go back to a bonfire.
	// Fresh is where the changes since the player's last step begin.
	Log   []logEntry `json:"log,omitempty"`
	Fresh int        `json:"fresh,omitempty"`
	// Going back cannot undo what the world gave and took. These count that,
	// by builtin item or effect, and are used up before anything changes hands again.
	Received map[string]int `json:"received,omitempty"`
	Paid     map[string]int `json:"paid,omitempty"`
}

// logEntry is one entry of the log.
type logEntry struct {
	What  string    `json:"what"`
	ID    string    `json:"id"`
	By    int       `json:"by,omitempty"`
	At    string    `json:"at,omitempty"`    // the bonfire last visited, when the run came to rest
	Calls callStack `json:"calls,omitempty"` // and the calls that it was in
}

// What a logEntry is about.
const (
	logRest    = "rest"
	logFlag    = "flag"
	logItem    = "item"
	logAnswer  = "answer"
	logBuiltin = "builtin"
	logNumber  = "number"
	logTurn    = "turn"
	logSaid    = "said"
	logEffect  = "effect"
)

func (s progress) clone() progress {
	s.Generated, s.Log = maps.Clone(s.Generated), slices.Clone(s.Log)
	for _, counts := range []*map[string]int{&s.Flags, &s.Items, &s.Used, &s.Numbers, &s.Turns, &s.Said, &s.Received, &s.Paid} {
		*counts = maps.Clone(*counts)
	}
	return s
}

func put[V any](into *map[string]V, key string, value V) {
	if *into == nil {
		*into = map[string]V{}
	}
	(*into)[key] = value
}

// add changes a count, and keeps no zeros, so that equal states look equal.
func add(counts *map[string]int, key string, by int) {
	put(counts, key, (*counts)[key]+by)
	if (*counts)[key] <= 0 {
		delete(*counts, key)
	}
	if len(*counts) == 0 {
		*counts = nil
	}
}

// own returns the counts that a kind of logEntry changes, or nil if the run does not keep them.
func (s *progress) own(what string) *map[string]int {
	switch what {
	case logFlag:
		return &s.Flags
	case logItem:
		return &s.Items
	case logAnswer:
		return &s.Used
	case logTurn:
		return &s.Turns
	case logSaid:
		return &s.Said
	}
	return nil
}

func (s *progress) do(what, id string, by int) {
	if by == 0 {
		return
	}
	if counts := s.own(what); counts != nil {
		add(counts, id, by)
	}
	s.Log = append(s.Log, logEntry{What: what, ID: id, By: by})
}

// rest returns the entry by which a run can go back to where it stands.
func (s *progress) rest() logEntry {
	return logEntry{What: logRest, ID: s.Node, At: s.Bonfire, Calls: s.Calls}
}

// State returns a copy of the run's state.
func (r *Run) State() State { return State{r.state.clone()} }
