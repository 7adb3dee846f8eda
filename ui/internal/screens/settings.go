package screens

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/ui/internal/platform/sound"
)

const (
	settingsName    = "settings.json"
	settingsVersion = 1
	loudest         = 10
)

// settings are what is kept from one run to the next.
type settings struct {
	Version  int                `json:"version"`
	Volume   int                `json:"volume"`             // from 0 to loudest
	Hints    int                `json:"hints_seen"`         // how many of the first-time hints are done with
	Language string             `json:"language,omitempty"` // of quests
	Best     map[string]float64 `json:"best,omitempty"`     // the seconds of each won level, by its map

	foreign bool // the stored ones are a newer version's, and must not be overwritten
}

func defaultSettings() settings {
	return settings{Version: settingsVersion, Volume: 6, Best: map[string]float64{}}
}

// LoadSettings takes up the settings and the progress that the store holds.
func (a *App) LoadSettings() {
	stored := defaultSettings()
	data, err := a.Store.Read(settingsName)
	if err == nil {
		err = json.Unmarshal(textfile.Decode(data), &stored)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case stored.Version > settingsVersion:
		a.settings.foreign = true
		a.say("Your settings are from a newer version, so this one leaves them alone")
	case err != nil:
		a.say(fmt.Sprintf("Your settings could not be read, so they start afresh: %v", err))
	default:
		if stored.Volume = min(max(stored.Volume, 0), loudest); stored.Best == nil {
			stored.Best = map[string]float64{}
		}
		a.settings, a.Language = stored, stored.Language
	}
}

func (a *App) keepSettings() {
	if a.settings.foreign {
		return
	}
	data, err := json.Marshal(a.settings)
	if err == nil {
		err = a.Store.Write(settingsName, data)
	}
	if err != nil {
		a.say("Your settings were not kept: " + err.Error())
	}
}

func (a *App) changeVolume(by int) {
	a.settings.Volume = min(max(a.settings.Volume+by, 0), loudest)
	a.sound.Play(sound.Chop, 1, 0) // to judge it by
	a.keepSettings()
}

func (s *settings) share() float64 { return float64(s.Volume) / loudest }
