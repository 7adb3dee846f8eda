package questfile

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"regexp"
	"slices"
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
	exact, base := Fallbacks(language)
	return cmp.Or(t.Translations[exact].Text, t.Translations[base].Text, t.Source)
}

// Fallbacks returns the tags that serve for a language, such as pt-BR and then pt.
func Fallbacks(language string) (exact, base string) {
	exact = LanguageTag(language)
	base, _, _ = strings.Cut(exact, "-")
	return exact, base
}

var (
	languagePattern = regexp.MustCompile(`^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$`)
	spacedPattern   = regexp.MustCompile(`\{[^{}]*\s[^{}]*\}`)
	mentionPattern  = regexp.MustCompile(`\{[^{}\s]+\}`)
)

// LanguageTag returns the usual spelling of a tag, such as pt-BR for PT_br, or "" if it is none.
func LanguageTag(tag string) string {
	if !languagePattern.MatchString(tag) {
		return ""
	}
	parts := strings.Split(strings.ToLower(strings.ReplaceAll(tag, "_", "-")), "-")
	for i, part := range parts {
		if i > 0 && len(part) == 2 {
			parts[i] = strings.ToUpper(part)
		} else if i > 0 && len(part) == 4 {
			parts[i] = strings.ToUpper(part[:1]) + part[1:]
		}
	}
	return strings.Join(parts, "-")
}

// Expand replaces each {name} of an entry in a text.
func (q *Quest) Expand(text string, with func(*Entry) string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	return mentionPattern.ReplaceAllStringFunc(text, func(mention string) string {
		if entry := q.named[mention[1:len(mention)-1]]; entry != nil {
			return with(entry)
		}
		return mention
	})
}

// Unknown returns each name in braces in a text that is not on the blackboard.
func (q *Quest) Unknown(text string) []string {
	if !strings.Contains(text, "{") {
		return nil
	}
	var names []string
	for _, mention := range mentionPattern.FindAllString(text, -1) {
		if name := mention[1 : len(mention)-1]; q.named[name] == nil {
			names = append(names, name)
		}
	}
	return names
}

// Unreplaced returns what a text has in braces that names an entry but for its spaces, and so is shown as it is.
func (q *Quest) Unreplaced(text string) (mentions []string) {
	if !strings.Contains(text, "{") {
		return nil
	}
	for _, mention := range spacedPattern.FindAllString(text, -1) {
		words := strings.Fields(mention[1 : len(mention)-1])
		if slices.ContainsFunc([]string{"", "-", "_"}, func(joint string) bool { return q.named[strings.Join(words, joint)] != nil }) {
			mentions = append(mentions, mention)
		}
	}
	return mentions
}

// Fingerprint returns a short hash of a text. Renaming an entry does not change it.
func (q *Quest) Fingerprint(text string) string {
	hash := fnv.New64a()
	fmt.Fprint(hash, q.Expand(text, func(e *Entry) string { return "{\x00" + e.ID + "}" }))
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
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}
