package screens

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/ui/internal/platform/profile"
)

const (
	settingsName    = "settings.json"
	settingsVersion = 1
	loudest         = 10
)

// storedSettings are what is kept from one run to the next.
type storedSettings struct {
	Version  int                `json:"version"`
	Volume   int                `json:"volume"`             // from 0 to loudest
	Hints    int                `json:"hints_seen"`         // how many of the first-time hints are done with
	Language string             `json:"language,omitempty"` // of quests
	Best     map[string]float64 `json:"best,omitempty"`     // the seconds of each won level, by its map
	Team     string             `json:"team,omitempty"`     // the name in the profile of the one that plays
}

var errNewerSettings = errors.New("your settings are from a newer version, so this one leaves them alone")

// settings keeps them in the profile. Each change is made to what is stored at that moment, so no window undoes another's.
type settings struct {
	storedSettings
	language string // that quests are shown in, which an option may have chosen; "" for their own
	profile  *profile.Profile
	notices  *notices
}

// parseSettings returns the defaults with any error.
func parseSettings(data []byte) (storedSettings, error) {
	defaults := storedSettings{Version: settingsVersion, Volume: 6, Best: map[string]float64{}}
	stored := storedSettings{Version: settingsVersion, Volume: defaults.Volume}
	err := json.Unmarshal(textfile.Decode(data), &stored)
	switch {
	case len(data) == 0:
		return defaults, nil
	case stored.Version > settingsVersion:
		return defaults, errNewerSettings
	case err != nil:
		return defaults, fmt.Errorf("your settings could not be read, so they start afresh: %w", err)
	case stored.Best == nil:
		stored.Best = defaults.Best
	}
	stored.Volume = min(max(stored.Volume, 0), loudest)
	return stored, nil
}

func loadSettings(p *profile.Profile, n *notices) settings {
	data, readErr := p.Read(settingsName)
	stored, err := parseSettings(data)
	if readErr != nil && !errors.Is(readErr, fs.ErrNotExist) {
		err = readErr
	}
	if err != nil {
		n.say(err.Error())
	}
	return settings{storedSettings: stored, profile: p, notices: n}
}

// addWins takes up the wins that are new or better.
func (s *storedSettings) addWins(wins map[string]float64) {
	for level, seconds := range wins {
		if best := s.Best[level]; best == 0 || seconds < best {
			s.Best[level] = seconds
		}
	}
}

// refresh takes up what other windows have won. Each keeps its own choice of team.
func (s *settings) refresh() {
	data, _ := s.profile.Read(settingsName) // what is wrong was said at the start
	stored, _ := parseSettings(data)
	s.addWins(stored.Best)
}

func (s *settings) change(edit func(*storedSettings)) {
	edit(&s.storedSettings)
	err := s.profile.Update(settingsName, func(data []byte) ([]byte, error) {
		stored, err := parseSettings(data)
		if err != nil && !errors.Is(err, errNewerSettings) { // someone may yet mend them
			err = s.profile.Write("damaged-"+profile.NewID()+"-"+settingsName, "", "", data)
		}
		if err != nil {
			return nil, err
		}
		edit(&stored)
		stored.addWins(s.Best) // one may not have been stored when it was won
		return json.Marshal(stored)
	})
	if err != nil && !errors.Is(err, errNewerSettings) {
		s.notices.say("Your settings and progress were not kept: " + err.Error())
	}
}

func (s *settings) changeVolume(by int) {
	volume := min(max(s.Volume+by, 0), loudest)
	s.change(func(stored *storedSettings) { stored.Volume = volume })
}

func (s *settings) setLanguage(tag string) {
	s.language = tag
	s.change(func(stored *storedSettings) { stored.Language = tag })
}

func (s *settings) chooseTeam(name string) {
	s.change(func(stored *storedSettings) { stored.Team = name })
}

// restore takes up a backup's wins, and its choices where none has been made.
func (s *settings) restore(data []byte) error {
	backup, err := parseSettings(data)
	s.change(func(stored *storedSettings) {
		stored.addWins(backup.Best)
		stored.Hints = max(stored.Hints, backup.Hints)
		stored.Language = cmp.Or(stored.Language, backup.Language)
		stored.Team = cmp.Or(stored.Team, backup.Team)
	})
	return err
}

func (s *settings) noteHint() {
	seen := s.Hints + 1
	s.change(func(stored *storedSettings) { stored.Hints = max(stored.Hints, seen) })
}

func (s *settings) noteWin(level string, seconds float64) {
	s.change(func(stored *storedSettings) { stored.addWins(map[string]float64{level: seconds}) })
}

func (s *settings) share() float64 { return float64(s.Volume) / loudest }
