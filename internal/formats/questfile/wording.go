package questfile

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/direction"
)

const (
	countSuffix  = ".count"  // turns an item's name into that of how many the player has
	genderSuffix = ".gender" // may follow a character's name in a select
)

var (
	branchPattern = regexp.MustCompile(`\{\s*([^{}\s,]+)\s*,\s*(plural|selectordinal|select)\b\s*,?`)
	// formatPattern is the rest of what ICU has.
	formatPattern = regexp.MustCompile(`^\{\s*[^{}\s,]+\s*,\s*(number|date|time|spellout|ordinal|duration|choice)\s*(,|$)`)
	// kindPattern is the head of some forms, whatever word picks among them.
	kindPattern = regexp.MustCompile(`^\{\s*[^{}\s,]+\s*,\s*([^{}\s,]+)\s*,`)
	// commaPattern is such a head with the comma of another script.
	commaPattern = regexp.MustCompile(`^\{\s*[^{}\s,]+?\s*(?:,\s*\w+\s*)?([،，、])`)
)

// part is a piece of a text: words, a mention of an entry, or forms to choose among.
type part struct {
	words string
	entry *Entry
	count bool // it stands for the entry's value or count, and not its name
	kind  branching
	forms []form
}

// Fault is what is wrong in a text. Its message follows words such as "the text".
type Fault struct {
	Message string
	Warning bool
	Lenient bool   // it is a warning only because version 1 let it pass
	Unknown string // a name that no entry has; the message then has no cure yet
}

// wording is a parsed text. What has a fault is kept as words.
type wording struct {
	parts  []part
	faults []Fault
}

// mention returns what a name in braces stands for. An entry that is itself named wood.count comes first.
func (q *Quest) mention(name string) (p part, known bool) {
	if e := q.named[name]; e != nil {
		return part{entry: e, count: e.Type == Number}, true
	}
	e := q.named[strings.TrimSuffix(name, countSuffix)]
	return part{entry: e, count: true}, e != nil && e.Type == Item
}

// parse reads a text. Version 1 had no escapes and let a brace stand alone, so what it
// accepted reads as it did then, sound plurals aside, and its faults are only warnings.
func (q *Quest) parse(text, tag string) wording {
	if !strings.ContainsAny(text, "{}") {
		return wording{parts: []part{{words: text}}}
	}
	p := &textParser{q: q, text: text, rest: text, tag: tag}
	parts := p.parts(nil, 0)
	w := wording{parts, p.faults}
	if q.Version > 1 || len(w.faults) == 0 && !strings.Contains(text, `\`) || !q.validInVersion1(text) {
		return w
	}
	if HasForms(text) && !isUnsound(w.faults) {
		return w
	}
	w.parts = q.namesOnly(text)
	if !HasForms(text) && (strings.Contains(text, `\{`) || strings.Contains(text, `\}`)) {
		w.faults = []Fault{{Message: "has a backslash before a brace, which version 1 shows as it is; for a plain brace, begin the file with version: 2"}}
	}
	for i := range w.faults {
		w.faults[i].Warning, w.faults[i].Lenient = true, true
	}
	return w
}

func (q *Quest) validInVersion1(text string) bool {
	return !slices.ContainsFunc(mentionPattern.FindAllString(text, -1), func(m string) bool { return q.named[m[1:len(m)-1]] == nil })
}

func (q *Quest) namesOnly(text string) (parts []part) {
	from := 0
	for _, at := range mentionPattern.FindAllStringIndex(text, -1) {
		mention, _ := q.mention(text[at[0]+1 : at[1]-1])
		parts, from = append(parts, part{words: text[from:at[0]]}, mention), at[1]
	}
	return append(parts, part{words: text[from:]})
}

// maxFaults is as many as are told of one text.
const maxFaults = 5

type textParser struct {
	q          *Quest
	text, rest string
	tag        string
	faults     []Fault
	broken     bool // a brace is out of place, so that what follows would only confuse
}

func (p *textParser) add(fault Fault) {
	if p.broken {
		return
	}
	if len(p.faults) < maxFaults {
		p.faults = append(p.faults, fault)
	} else if !fault.Warning && !isUnsound(p.faults) {
		p.faults[maxFaults-1] = fault // warnings must not crowd it out
	}
}

// isUnsound reports whether a text could not be read as it was meant.
func isUnsound(faults []Fault) bool {
	return slices.ContainsFunc(faults, func(f Fault) bool { return !f.Warning || f.Lenient })
}

func (p *textParser) fail(format string, args ...any) {
	p.add(Fault{Message: fmt.Sprintf(format, args...)})
}

func (p *textParser) warn(format string, args ...any) {
	p.add(Fault{Message: fmt.Sprintf(format, args...), Warning: true})
}

func (p *textParser) take(n int) (taken string) {
	taken, p.rest = p.rest[:n], p.rest[n:]
	return taken
}

// parts reads to the end of the text, or to the end of a form of the plural that counts an entry.
func (p *textParser) parts(counted *Entry, depth int) (parts []part) {
	special := `\{}`
	if counted != nil {
		special += "#"
	}
	for p.rest != "" {
		next := part{}
		switch i := strings.IndexAny(p.rest, special); {
		case i < 0:
			next.words = p.take(len(p.rest))
		case i > 0:
			next.words = p.take(i)
		case p.rest[0] == '\\' && len(p.rest) > 1 && strings.Contains(special[1:], p.rest[1:2]):
			next.words = p.take(2)[1:]
		case p.rest[0] == '\\':
			next.words = p.take(1)
		case p.rest[0] == '#':
			next = part{words: p.take(1), entry: counted, count: true}
		case p.rest[0] == '{':
			next = p.braces(counted, depth)
		case depth > 0:
			return parts
		default:
			p.fail(`has a } that closes nothing; remove it, or write \} to show one`)
			next.words, p.broken = p.take(1), true
		}
		parts = append(parts, next)
	}
	return parts
}

// braces reads what begins with a {.
func (p *textParser) braces(counted *Entry, depth int) part {
	const maxDepth = 4
	end := 1 + strings.IndexAny(p.rest[1:], "{}")
	opensForm := end > 0 && p.rest[end] == '{'
	if head := commaPattern.FindStringSubmatch(p.rest[:end]); head != nil && opensForm {
		p.fail("has the comma %s at %q; in braces, write the Latin one, as in {name, plural, …}", head[1], Excerpt(p.rest))
		p.broken = true
	}
	if head := branchPattern.FindStringSubmatch(p.rest[:end]); head != nil && depth < maxDepth {
		p.take(len(head[0]))
		return p.branches(head[1], branching(head[2]), counted, depth)
	} else if head != nil {
		p.fail("has plurals or selects more than %d deep; split it into several lines", maxDepth)
	}
	if head := formatPattern.FindStringSubmatch(p.rest[:end]); head != nil && p.q.named[p.rest[1:end]] == nil {
		p.fail("has ICU's %s format, which quests do not take; write {name}, or use plural, selectordinal or select", head[1])
		p.broken = true
	} else if head := kindPattern.FindStringSubmatch(p.rest[:end]); head != nil && opensForm && !HasForms(head[0]) {
		p.fail("has forms of the unknown type %q; write plural, selectordinal, or select for a gender, in lower case", head[1])
		p.broken = true
	} else if strings.HasPrefix(p.rest, "{'") && strings.HasSuffix(p.text[:len(p.text)-len(p.rest)], "'") {
		p.fail(`has ICU's quoting with apostrophes, which quests do not take; write \{ and \} to show braces`)
		p.broken = true
	}
	if end == 0 || opensForm {
		p.fail(`has a { that is not closed, at %q; write {name} or {name, plural, one {…} other {…}}, or \{ to show a brace`, Excerpt(p.rest))
		p.broken = true
		return part{words: p.take(1)}
	}
	whole := p.take(end + 1)
	name := whole[1:end]
	if mention, known := p.q.mention(name); known {
		return mention
	} else if name == "" || strings.ContainsFunc(name, isInvisible) {
		p.fail(`has %s, which is shown as it is, since a name has no spaces; write the entry's name exactly, or \{ and \} to show braces`, Excerpt(whole))
	} else {
		p.unknown(name)
	}
	return part{words: whole}
}

func (p *textParser) unknown(name string) {
	p.add(Fault{Message: "names {" + name + "}, which is not on the blackboard", Unknown: name})
}

// Filling is what a run knows of the entries that a text names.
type Filling struct {
	Called, Gender func(*Entry) string
	Count          Values
}

// Say returns a text of a language with its names and numbers filled in. If that mixes
// directions, the names are isolated, so that the line runs as its own words do.
func (q *Quest) Say(text, tag string, with Filling) string {
	if !strings.ContainsAny(text, "{}") {
		return text
	}
	tag = cmp.Or(tag, q.Language)
	var said, isolated strings.Builder
	words := io.MultiWriter(&said, &isolated)
	var say func([]part)
	say = func(parts []part) {
		for _, p := range parts {
			switch {
			case p.entry == nil:
				fmt.Fprint(words, p.words)
			case len(p.forms) > 0 && p.kind == byGender:
				say(p.chosen(with.Gender(p.entry)))
			case len(p.forms) > 0:
				say(p.chosen(rulesOf(tag).selectors(p.kind, with.Count(p.entry))...))
			case p.count:
				fmt.Fprint(words, with.Count(p.entry))
			default:
				name := with.Called(p.entry)
				said.WriteString(name)
				isolated.WriteString(direction.Isolate(name))
			}
		}
	}
	say(q.parse(text, tag).parts)
	if direction.Mixed(said.String()) {
		return isolated.String()
	}
	return said.String()
}

// chosen returns the words of the form for some selectors. A text with a fault says other, or else its first.
func (p part) chosen(selectors ...string) []part {
	return p.forms[max(0, formFor(p.forms, append(selectors, otherForm)...))].parts
}

// Faults returns what is wrong in a text, or with a tag in its translation. A translation is held against the source.
func (q *Quest) Faults(source, tag, translation string) []Fault {
	if tag == "" && !strings.ContainsAny(source, "{}") {
		return nil
	}
	original := q.parse(source, q.Language)
	if tag == "" {
		return original.faults
	}
	translated := q.parse(translation, tag)
	faults := translated.faults
	if isUnsound(original.faults) || isUnsound(faults) {
		return faults
	}
	wanted, has := mentions(original.parts, nil), mentions(translated.parts, nil)
	for _, name := range wanted {
		if !slices.Contains(has, name) {
			faults = append(faults, Fault{Message: "drops {" + name + "}, which its source has; put it in, unless that is meant", Warning: true})
		}
	}
	for _, name := range has {
		if !slices.Contains(wanted, name) {
			faults = append(faults, Fault{Message: "has {" + name + "}, which its source has not; take it out, unless that is meant", Warning: true})
		}
	}
	return faults
}

// mentions adds the names that some parts have, each once.
func mentions(parts []part, names []string) []string {
	for _, p := range parts {
		if p.entry == nil {
			continue
		}
		name := p.entry.Name
		if p.count && p.entry.Type == Item {
			name += countSuffix
		}
		if p.kind != byGender && !slices.Contains(names, name) { // each language has its own need of gender
			names = append(names, name)
		}
		for _, f := range p.forms {
			names = mentions(f.parts, names)
		}
	}
	return names
}

// HasForms reports whether a text has a plural, an ordinal or a select, or the start of one.
func HasForms(text string) bool {
	return strings.Contains(text, ",") && branchPattern.MatchString(text)
}
