package quest

import (
	"fmt"
	"hash/fnv"
	"maps"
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

// In returns the text in a language. It falls back from pt-BR to pt, and then to the source.
func (t Text) In(language string) string {
	language = LanguageTag(language)
	base, _, _ := strings.Cut(language, "-")
	for _, tag := range [...]string{language, base} {
		if text := t.Translations[tag].Text; text != "" {
			return text
		}
	}
	return t.Source
}

var (
	languagePattern = regexp.MustCompile(`^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$`)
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

// expand replaces each {name} of an entry in a text.
func (q *Quest) expand(text string, with func(*Entry) string) string {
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
	var names []string
	for _, mention := range mentionPattern.FindAllString(text, -1) {
		if name := mention[1 : len(mention)-1]; q.named[name] == nil {
			names = append(names, name)
		}
	}
	return names
}

// Fingerprint returns a short hash of a text. Renaming an entry does not change it.
func (q *Quest) Fingerprint(text string) string {
	hash := fnv.New64a()
	fmt.Fprint(hash, q.expand(text, func(e *Entry) string { return "{\x00" + e.ID + "}" }))
	letters := make([]byte, 8)
	for i, sum := 0, hash.Sum64(); i < len(letters); i, sum = i+1, sum/20 {
		letters[i] = "bcdfghjklmnpqrstvwxz"[sum%20]
	}
	return string(letters)
}

// Passage is a text and its place in the quest. The title has neither node nor entry.
type Passage struct {
	Text
	Node  *Node
	Entry *Entry // whose name it is
	Index int    // which of a dialog's lines or a choice's answers
}

// Passages returns all that a player can read, in reading order.
func (q *Quest) Passages() []Passage {
	all := []Passage{{Text: q.Title}}
	for _, entry := range q.Entries {
		if entry.Called.Source != "" {
			all = append(all, Passage{Text: entry.Called, Entry: entry})
		}
	}
	for _, n := range q.readingOrder() {
		for i, line := range n.Lines {
			all = append(all, Passage{Text: line.Text, Node: n, Index: i})
		}
		if n.Text.Source != "" {
			all = append(all, Passage{Text: n.Text, Node: n})
		}
	}
	return all
}

// readingOrder puts each node after those that lead to it, loops aside, and a
// first answer's branch before a second's. Nodes out of reach come last.
func (q *Quest) readingOrder() []*Node {
	seen := make([]bool, len(q.Nodes))
	var order []*Node
	var visit func(n *Node)
	visit = func(n *Node) {
		if n == nil || seen[n.index] {
			return
		}
		seen[n.index] = true
		for _, out := range slices.Backward(n.Outputs) {
			visit(out.To)
		}
		order = append(order, n)
	}
	for _, root := range append([]*Node{q.Start}, q.Nodes...) {
		from := len(order)
		visit(root)
		slices.Reverse(order[from:])
	}
	return order
}

// Languages returns the tags of the languages that any text is translated into, sorted.
func (q *Quest) Languages() []string {
	tags := map[string]bool{}
	for _, passage := range q.Passages() {
		for tag := range passage.Translations {
			tags[tag] = true
		}
	}
	return slices.Sorted(maps.Keys(tags))
}
