package questfile

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"regexp"
	"strings"
)

// Text is something that a player reads.
type Text struct {
	Source       string
	Translations map[string]Translation // by language tag
	Note         string                 // context for translators
	Line         int
}

// Translation is a text in another language.
type Translation struct {
	Text string
	// Of is the [Quest.Fingerprint] of the source that was translated. One
	// that was written by hand may have none, and is never called outdated.
	Of string
}

// In returns the text in a language, or the source if it has none of its [Fallbacks].
func (t Text) In(language string) string {
	return cmp.Or(t.Translations[t.Serves(language)].Text, t.Source)
}

// Serves returns the tag of the translation that serves for a language, or "" if the source does.
func (t Text) Serves(language string) string {
	for _, tag := range Fallbacks(language) {
		if t.Translations[tag].Text != "" {
			return tag
		}
	}
	return ""
}

var mentionPattern = regexp.MustCompile(`\{[^{}\s]+\}`)

// Fingerprint returns a short hash of a text. Renaming an entry does not change it.
func (q *Quest) Fingerprint(text string) string {
	hash := fnv.New64a()
	fmt.Fprint(hash, Rename(text, func(name string) string {
		if e := q.named[name]; e != nil {
			return "\x00" + e.ID
		}
		return name
	}))
	const length, consonants = 8, "bcdfghjklmnpqrstvwxz"
	letters, sum, base := make([]byte, length), hash.Sum64(), uint64(len(consonants))
	for i := range letters {
		letters[i], sum = consonants[sum%base], sum/base
	}
	return string(letters)
}

// Excerpt returns the start of a text, for a message or a label.
func Excerpt(text string) string {
	const most = 40
	runes := 0
	for i := range text {
		if runes == most {
			return text[:i] + "…"
		}
		runes++
	}
	return text
}

var countedPattern = regexp.MustCompile(`(\{\s*)([^{}\s,]+?)(\.count\}|(?:\.count|\.gender)?\s*,\s*(?:plural|selectordinal|select)\b)`)

// Rename returns a text with another name in each mention, plural and select.
func Rename(text string, to func(name string) string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	text = mentionPattern.ReplaceAllStringFunc(text, func(m string) string { return "{" + to(m[1:len(m)-1]) + "}" })
	if !strings.Contains(text, countSuffix) && !HasForms(text) {
		return text
	}
	return countedPattern.ReplaceAllStringFunc(text, func(m string) string {
		pieces := countedPattern.FindStringSubmatch(m)
		return pieces[1] + to(pieces[2]) + pieces[3]
	})
}
