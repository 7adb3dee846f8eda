package questfile

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/gatherer/gatherer/internal/formats/suggest"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

const mostOfAnItem = 1_000_000

// reader turns YAML values into a quest, and reports those that do not fit.
type reader struct {
	Report
	q       *Quest
	node    *Node // being read
	entries map[string]*Entry
	lineIDs map[string]int // the line of the file that has each
}

func (r *reader) fail(line int, format string, args ...any) {
	r.Add(r.node, line, false, fmt.Sprintf(format, args...))
}

// pairs returns the entries of what must be a map.
func (r *reader) pairs(from *yamldoc.Node, what string) []yamldoc.Pair {
	if from.Empty() || from.Kind == yamldoc.List && len(from.Items) == 0 {
		return nil
	} else if from.Kind != yamldoc.Map {
		r.fail(from.Line, "%s must be a map of key: value, not %s", what, from.Describe())
	}
	return from.Pairs
}

// only holds a map to some keys. Those that begin with x- are left to other tools.
func (r *reader) only(from *yamldoc.Node, what string, keys ...string) {
	for _, pair := range r.pairs(from, what) {
		switch key := pair.Key.Text; {
		case slices.Contains(keys, key) || strings.HasPrefix(key, "x-"):
		case pair.Value.Empty() && pair.Key.Line == from.Line:
			r.fail(pair.Key.Line, "%s has no key %q; if this is the rest of a text with a comma, put the whole text in quotes", what, key)
		default:
			r.fail(pair.Key.Line, "%s has no key %q; %s", what, key, suggest.Cure(key, keys))
		}
	}
}

func (r *reader) scalar(from *yamldoc.Node, key string) string {
	value := from.Get(key)
	if value.Empty() {
		return ""
	} else if value.Kind != yamldoc.Scalar {
		r.fail(value.Line, "%s must be text, not %s; put text that begins with { or [ in quotes", key, value.Kind)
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
		r.fail(from.Get(key).Line, "unknown %s %q; %s", key, word, suggest.Cure(word, words))
	case fallback == "":
		r.fail(from.Line, "%s is missing; add one of %s", key, strings.Join(words, ", "))
	}
	return fallback
}

func (r *reader) id(id string, line int) string {
	if id == "" || strings.ContainsFunc(id, func(c rune) bool { return unicode.IsSpace(c) || !unicode.IsPrint(c) }) {
		r.fail(line, "this needs an id with no spaces, which nothing else in the quest has; add one, such as id: x%d", line)
	}
	return id
}

func (r *reader) boolean(from *yamldoc.Node, key string) bool {
	value, ok := from.Get(key).Bool()
	if !ok && !from.Get(key).Empty() {
		r.fail(from.Get(key).Line, "%s must be true or false, not %s", key, from.Get(key).Describe())
	}
	return value
}

func (r *reader) number(from *yamldoc.Node, key string, fallback float64) float64 {
	value := from.Get(key)
	x, ok := value.Number()
	if ok && x >= 0 {
		return x
	} else if !value.Empty() {
		r.fail(value.Line, "%s must be a number of 0 or more, not %s", key, value.Describe())
	}
	return fallback
}

func (r *reader) count(from *yamldoc.Node, key string) int {
	x := r.number(from, key, 1)
	if x != math.Trunc(x) || x > mostOfAnItem {
		r.fail(from.Get(key).Line, "%s must be a whole number up to 1,000,000, not %s", key, from.Get(key).Describe())
		return 1
	}
	return int(x)
}

// text reads what a player sees, with the translations and the note beside it.
func (r *reader) text(from *yamldoc.Node, key string) Text {
	text := Text{Source: r.prose(from, key), Note: r.prose(from, "note"), Line: lineOf(from, key)}
	for _, pair := range r.pairs(from.Get("translations"), "translations") {
		tag := LanguageTag(pair.Key.Text)
		translation := Translation{Text: strings.TrimRight(pair.Value.Text, "\n")}
		if pair.Value.Kind > yamldoc.Scalar {
			r.only(pair.Value, "a translation", "text", "of")
			translation = Translation{r.prose(pair.Value, "text"), r.word(pair.Value, "of")}
		}
		if _, twice := text.Translations[tag]; twice || tag == "" {
			r.fail(pair.Key.Line, "%q is no language tag, or is given twice; use one such as de or pt-BR, and put text with a comma in quotes", pair.Key.Text)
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
	if value := from.Get(key); value != nil && value.Kind == yamldoc.Null && value.Text != "null" && value.Text != "~" {
		return value.Text
	}
	return strings.TrimRight(r.scalar(from, key), "\n")
}

func lineOf(from *yamldoc.Node, key string) int {
	if value := from.Get(key); value != nil {
		return value.Line
	} else if from != nil {
		return from.Line
	}
	return 1
}
