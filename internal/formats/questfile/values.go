package questfile

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

const maxCount = 1_000_000

// reader turns YAML values into a quest, and reports those that do not fit.
type reader struct {
	yamldoc.Reader
	q       *Quest
	entries map[string]*Entry
	lineIDs map[string]int // the line of the file that has each
}

func (r *reader) scalar(from *yamldoc.Node, key string) string {
	value := from.Get(key)
	if value.Empty() {
		return ""
	} else if value.Kind != yamldoc.Scalar {
		r.Errorf(value, "%s must be text, not %s; put text that begins with { or [ in quotes", key, value.Kind)
	}
	return value.Text
}

func (r *reader) word(from *yamldoc.Node, key string) string {
	return strings.TrimSpace(r.scalar(from, key))
}

// oneOf returns one of some words, in any letter case. A missing one is the fallback, if there is one.
func (r *reader) oneOf(from *yamldoc.Node, key, fallback string, words ...string) string {
	switch word := strings.ToLower(r.word(from, key)); {
	case slices.Contains(words, word):
		return word
	case word != "":
		r.Errorf(from.Get(key), "unknown %s %q; %s", key, word, r.CureIn(word, words))
	case fallback == "":
		r.Errorf(from, "%s is missing; add one of %s", key, strings.Join(words, ", "))
	}
	return fallback
}

func isInvisible(c rune) bool { return unicode.IsSpace(c) || !unicode.IsPrint(c) }

func (r *reader) id(id string, at *yamldoc.Node) string {
	if id == "" || strings.ContainsFunc(id, isInvisible) {
		r.Errorf(at, "this needs an id with no spaces, which nothing else in the quest has; add one, such as id: x%d", at.Line)
	}
	return id
}

func (r *reader) number(from *yamldoc.Node, key string, fallback float64) float64 {
	value := from.Get(key)
	x, ok := value.Number()
	if ok && x >= 0 {
		return x
	} else if !value.Empty() {
		r.Errorf(value, "%s must be a number of 0 or more, not %s", key, value.Describe())
	}
	return fallback
}

func (r *reader) count(from *yamldoc.Node, key string) int {
	x := r.number(from, key, 1)
	if x != math.Trunc(x) || x > maxCount {
		r.Errorf(from.Get(key), "%s must be a whole number up to 1,000,000, not %s", key, from.Get(key).Describe())
		return 1
	}
	return int(x)
}

// text reads what a player sees, with the translations and the note beside it.
func (r *reader) text(from *yamldoc.Node, key string) Text {
	text := Text{Source: r.prose(from, key), Note: r.prose(from, "note"), Line: valueOr(from, key).Line}
	for _, pair := range r.Pairs(from.Get("translations"), "translations") {
		tag := LanguageTag(pair.Key.Text)
		translation := Translation{Text: strings.TrimRight(pair.Value.Text, "\n")}
		if pair.Value.Kind > yamldoc.Scalar {
			r.Only(pair.Value, "a translation", "text", "of")
			translation = Translation{r.prose(pair.Value, "text"), r.word(pair.Value, "of")}
		} else {
			r.CheckCut(pair.Value)
		}
		if _, twice := text.Translations[tag]; twice || tag == "" {
			r.Errorf(pair.Key, "%q is no language tag, or is given twice; use one such as de or pt-BR, and put text with a comma in quotes", pair.Key.Text)
		} else if translation.Text != "" {
			if text.Translations == nil {
				text.Translations = map[string]Translation{}
			}
			text.Translations[tag] = translation
		}
	}
	return text
}

// prose reads a text. A block's last line end is not part of it, and Null is a word like any other.
func (r *reader) prose(from *yamldoc.Node, key string) string {
	r.CheckCut(from.Get(key))
	if value := from.Get(key); value != nil && value.Kind == yamldoc.Null && value.Text != "null" && value.Text != "~" {
		return value.Text
	}
	return strings.TrimRight(r.scalar(from, key), "\n")
}

// valueOr returns a map's value for a key, or else the map, for a problem to point at.
func valueOr(from *yamldoc.Node, key string) *yamldoc.Node { return cmp.Or(from.Get(key), from) }
