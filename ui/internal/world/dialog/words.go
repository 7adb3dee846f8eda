package dialog

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gatherer/gatherer/quest"
)

// german is the words round a quest's own text.
var german = map[string]string{
	"Continue": "Weiter", "Close": "Schließen", "Trade": "Tauschen", "No, thanks": "Nein, danke",
	"You give": "Du gibst", "You get": "Du bekommst", "you have %d": "du hast %d",
	"Quest complete": "Abgeschlossen", "Journal": "Tagebuch", "The camp owns": "Das Lager besitzt", "Language": "Sprache",
	"Footmen have walked %d m": "Zurückgelegt: %d m", "Send a footman": "Jemanden schicken", "Go there": "Hingehen",
	"Rumour": "Gerücht", "Under way": "Begonnen", "At the %s fire": "Am Feuer „%s“",
	"At any fire": "An einem beliebigen Feuer", "At any other fire": "An einem anderen Feuer",
	"%s, the story goes on (J)": "%s geht es weiter (J)",
	"camp":                      "Lager", "pond": "Teich", "grove": "Hain",
	"Nobody on this map has a quest.":                                "Auf dieser Karte hat niemand eine Aufgabe.",
	"This quest has changed since you saved, and goes on from here.": "Diese Aufgabe wurde seit dem Speichern geändert und geht hier weiter.",
	"The quest cannot go on from here.":                              "Die Aufgabe kann hier nicht weitergehen.",
}

func say(language, english string) string {
	if base, _, _ := strings.Cut(language, "-"); base == "de" {
		return cmp.Or(german[english], english)
	}
	return english
}

// languageNames are those of the languages that the font can draw. Another goes by its tag.
var languageNames = map[string]string{
	"": "English", "cs": "Čeština", "da": "Dansk", "de": "Deutsch", "el": "Ελληνικά", "en": "English", "es": "Español", "fi": "Suomi",
	"fr": "Français", "hu": "Magyar", "it": "Italiano", "nl": "Nederlands", "pl": "Polski", "pt": "Português", "ru": "Русский",
	"sv": "Svenska", "tr": "Türkçe", "uk": "Українська",
}

// whereTo says which bonfire a waiting quest wants.
func whereTo(scene quest.Scene, language string) string {
	switch {
	case scene.Bonfire != "":
		return fmt.Sprintf(say(language, "At the %s fire"), say(language, scene.Bonfire))
	case scene.Except != "":
		return say(language, "At any other fire")
	}
	return say(language, "At any fire")
}

// Hint returns in one line what a quest that waits wants of the player.
func Hint(run *quest.Run, language string) string {
	return fmt.Sprintf(say(language, "%s, the story goes on (J)"), whereTo(run.Scene(language), language))
}
