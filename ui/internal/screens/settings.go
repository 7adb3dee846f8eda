package screens

import (
	"encoding/json"
	"errors"
	"io/fs"

	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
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
}

// settings keeps them in a store.
type settings struct {
	storedSettings
	language string // that quests are shown in, which an option may have chosen; "" for their own
	store    store.Store
	notices  *notices
	readOnly bool // the stored ones are a newer version's
}

func loadSettings(from store.Store, n *notices) settings {
	s := settings{storedSettings: storedSettings{Version: settingsVersion, Volume: 6}, store: from, notices: n}
	stored := s.storedSettings
	data, err := from.Read(settingsName)
	if err == nil {
		err = json.Unmarshal(textfile.Decode(data), &stored)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case stored.Version > settingsVersion:
		s.readOnly = true
		n.say("Your settings are from a newer version, so this one leaves them alone")
	case err != nil:
		n.say("Your settings could not be read, so they start afresh: " + err.Error())
	default:
		s.storedSettings = stored
		s.Volume = min(max(s.Volume, 0), loudest)
	}
	if s.Best == nil {
		s.Best = map[string]float64{}
	}
	return s
}

func (s *settings) keep() {
	data, err := json.Marshal(s.storedSettings)
	if err == nil && !s.readOnly {
		err = s.store.Write(settingsName, data)
	}
	if err != nil {
		s.notices.say("Your settings were not kept: " + err.Error())
	}
}

func (s *settings) changeVolume(by int) {
	s.Volume = min(max(s.Volume+by, 0), loudest)
	s.keep()
}

func (s *settings) setLanguage(tag string) {
	s.language, s.Language = tag, tag
	s.keep()
}

func (s *settings) noteWin(level string, seconds float64) {
	if best := s.Best[level]; best == 0 || seconds < best {
		s.Best[level] = seconds
		s.keep()
	}
}

func (s *settings) share() float64 { return float64(s.Volume) / loudest }
