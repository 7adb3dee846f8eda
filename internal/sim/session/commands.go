package session

import (
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/gatherer/gatherer/game"
)

// commandKinds are the commands by their names in a recording. The names are
// stored in players' files, so they never change.
var commandKinds = map[string]game.Command{
	"switch":       game.Switch{},
	"send":         game.Send{},
	"call-tiger":   game.CallTiger{},
	"place-fence":  game.PlaceFence{},
	"remove-fence": game.RemoveFence{},
	"set-brain":    game.SetBrain{},
	"reload-brain": game.ReloadBrain{},
	"set-entry":    game.SetEntry{},
	"force":        game.Force{},
	"answer":       game.Answer{},
	"instruct":     game.Instruct{},
}

type storedCommand struct {
	Tick int             `json:"tick"`
	Do   string          `json:"do"`
	With json.RawMessage `json:"with"`
}

func (s stamped) name() string {
	for name, kind := range commandKinds {
		if reflect.TypeOf(kind) == reflect.TypeOf(s.command) {
			return name
		}
	}
	return ""
}

func (s stamped) MarshalJSON() ([]byte, error) {
	if s.name() == "" {
		return nil, fmt.Errorf("a %T cannot be recorded", s.command)
	}
	with, err := json.Marshal(s.command)
	if err != nil {
		return nil, err
	}
	return json.Marshal(storedCommand{s.tick, s.name(), with})
}

func (s *stamped) UnmarshalJSON(data []byte) error {
	var stored storedCommand
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	kind, ok := commandKinds[stored.Do]
	if !ok {
		return fmt.Errorf("this version does not know the command %q", stored.Do)
	}
	command := reflect.New(reflect.TypeOf(kind))
	if err := json.Unmarshal(stored.With, command.Interface()); err != nil {
		return err
	}
	*s = stamped{stored.Tick, command.Elem().Interface().(game.Command)}
	return nil
}
