package dialog

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/quest"
)

// german is the words round a quest's own text.
var german = map[string]string{
	"More": "Mehr", "Continue": "Weiter", "Close": "Schließen", "Trade": "Tauschen", "No, thanks": "Nein, danke",
	"You give": "Du gibst", "You get": "Du bekommst", "you have %d": "du hast %d",
	"Quest complete": "Abgeschlossen", "Journal": "Tagebuch", "The camp owns": "Das Lager besitzt", "Language": "Sprache",
	"Footmen have walked %d m": "Zurückgelegt: %d m", "Send a footman": "Jemanden schicken", "Go there": "Hingehen",
	"Rumour": "Gerücht", "Always open": "Immer offen", "Under way": "Begonnen", "At the %s fire": "Am Feuer „%s“",
	"At any fire": "An einem beliebigen Feuer", "At any other fire": "An einem anderen Feuer",
	"%s, the story goes on (J)": "%s geht es weiter (J)",
	"Not translated":            "Nicht übersetzt", "Traded %s for %s": "%s gegen %s getauscht", "Gave %s": "%s gegeben", "Got %s": "%s bekommen",
	"Another quest begins: %s": "Eine andere Aufgabe beginnt: %s", "Another quest goes on: %s": "Eine andere Aufgabe geht weiter: %s",
	"camp": "Lager", "pond": "Teich", "grove": "Hain",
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

// languageNames are what some languages call themselves. Another goes by its tag.
var languageNames = map[string]string{
	"": "English", "cs": "Čeština", "da": "Dansk", "de": "Deutsch", "el": "Ελληνικά", "en": "English", "es": "Español", "fi": "Suomi",
	"fr": "Français", "hu": "Magyar", "it": "Italiano", "nl": "Nederlands", "pl": "Polski", "pt": "Português", "ru": "Русский",
	"sv": "Svenska", "tr": "Türkçe", "uk": "Українська",
	"ar": "العربية", "fa": "فارسی", "he": "עברית", "hi": "हिन्दी", "ja": "日本語", "ko": "한국어", "th": "ไทย", "zh": "中文",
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

// LanguageName returns what to call a language, or with "" the quests' own, among those that they are translated into.
func LanguageName(tag string, translations []string) string {
	if tag == "" && slices.Contains(translations, "en") {
		return "Original"
	}
	return cmp.Or(languageNames[tag], tag)
}

// untranslated reports whether a run shows its own words, though another language is chosen. Those are taken to be English.
func untranslated(run *quest.Run, language string) bool {
	base, _, _ := strings.Cut(language, "-")
	if base == "" || base == "en" {
		return false
	}
	if text := run.Scene("").Text; text != "" {
		return text == run.Scene(language).Text
	}
	return !slices.Contains(run.Quest().Languages(), language) && !slices.Contains(run.Quest().Languages(), base)
}

// Aftermath says what has come of an answer on a page, beyond what the next page shows: a trade that is done,
// where the quest now waits, and that the next page is another quest's. Next is the run that talks now, or nil.
func (p Page) Aftermath(option int, run, next *quest.Run, nextIsNew bool) string {
	var news []string
	tell := func(format string, words ...any) { news = append(news, fmt.Sprintf(say(p.language, format), words...)) }
	switch accepted := p.Kind == quest.Trade && option == 0; {
	case accepted && len(p.Asks) > 0 && len(p.Offers) > 0:
		tell("Traded %s for %s", list(p.Asks), list(p.Offers))
	case accepted && len(p.Asks) > 0:
		tell("Gave %s", list(p.Asks))
	case accepted && len(p.Offers) > 0:
		tell("Got %s", list(p.Offers))
	}
	if next != run && !run.Ended() && !run.Scene("").Endless {
		tell("%s, the story goes on (J)", whereTo(run.Scene(p.language), p.language))
	}
	switch {
	case next == nil || next == run:
	case nextIsNew:
		tell("Another quest begins: %s", next.Title(p.language))
	default:
		tell("Another quest goes on: %s", next.Title(p.language))
	}
	return strings.Join(news, ". ")
}

func list(goods []quest.Goods) string {
	var words []string
	for _, g := range goods {
		words = append(words, counted(g))
	}
	return strings.Join(words, ", ")
}

// plurals are those of the game's own items, in each of its languages.
var plurals = map[string]string{
	"wood": "wood", "berries": "berries", "mushroom": "mushrooms", "lantern": "lanterns", "sack": "sacks",
	"tin bell": "tin bells", "heron feather": "heron feathers", "crooked key": "crooked keys", "copper ring": "copper rings",
	"Holz": "Holz", "Beeren": "Beeren", "Pilz": "Pilze",
	"Zinnglocke": "Zinnglocken", "Reiherfeder": "Reiherfedern", "krummer Schlüssel": "krumme Schlüssel", "Kupferring": "Kupferringe",
}

// counted writes a number of items. A plural that is not known is not guessed: "3 × loaf".
func counted(g quest.Goods) string {
	if g.Count == 1 {
		return "1 " + g.Name
	}
	return fmt.Sprint(g.Count, " ", cmp.Or(plurals[g.Name], "× "+g.Name))
}
