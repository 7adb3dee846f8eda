package questfile

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// branching is how a part of a text picks one of its forms, by ICU's word for that.
type branching string

const (
	byCount  branching = "plural"
	byRank   branching = "selectordinal"
	byGender branching = "select"
)

// Genders are those that a character can have, and that a select has forms for.
var Genders = []string{"female", "male", otherForm}

var (
	selectorPattern = regexp.MustCompile(`^\s*([^{}\s]+)\s*\{`)
	exactPattern    = regexp.MustCompile(`^=(0|-?[1-9][0-9]{0,9})$`)
	offsetPattern   = regexp.MustCompile(`^\s*offset\s*:`)
)

// branches reads the forms that follow a head such as {name, plural, and the brace that closes them.
func (p *textParser) branches(name string, kind branching, counted *Entry, depth int) part {
	const maxForms = 50
	branch := part{entry: p.subject(name, kind), count: kind != byGender, kind: kind}
	if branch.count {
		counted = branch.entry
	}
	if offsetPattern.MatchString(p.rest) {
		p.fail("has ICU's offset, which quests do not take; keep the smaller count in a number of its own")
		p.broken = true
	}
	for !p.broken {
		head := selectorPattern.FindStringSubmatch(p.rest)
		if head == nil {
			break
		}
		p.take(len(head[0]))
		p.checkSelector(branch, head[1])
		branch.forms = append(branch.forms, form{head[1], p.parts(counted, depth+1)})
		p.rest = strings.TrimPrefix(p.rest, "}")
		if len(branch.forms) > maxForms {
			p.fail("has a %s with more than %d forms; split it into several lines", kind, maxForms)
			p.broken = true
		}
	}
	rest, closed := strings.CutPrefix(strings.TrimLeft(p.rest, " \t\n"), "}")
	if !closed {
		p.fail("has a %[1]s of %[2]s with a brace missing or out of place; write {%[2]s, %[1]s, … {…} other {…}}", kind, name)
		p.broken = true
		return branch
	}
	p.rest = rest
	if kind == byGender {
		p.checkGenders(name, branch)
	} else {
		p.checkCounts(name, branch)
	}
	return branch
}

// subject returns the entry that decides between some forms, or nil.
func (p *textParser) subject(name string, kind branching) *Entry {
	if e := p.q.named[strings.TrimSuffix(name, genderSuffix)]; kind == byGender && e != nil && e.Type == Character {
		return e
	}
	switch mention, known := p.q.mention(name); {
	case !known:
		p.unknown(name)
	case kind == byGender:
		p.fail("has a select of %s, which is no character; a select goes by gender, and for a number there is {name, plural, =1 {…} …}", name)
	case !mention.count:
		p.fail("has a %[1]s of %[2]s, which is no number; name a number, or count an item with {%[2]s.count, %[1]s, …}", kind, name)
	default:
		return mention.entry
	}
	return nil
}

func (p *textParser) checkSelector(branch part, selector string) {
	switch {
	case branch.kind == byGender && !slices.Contains(Genders, selector):
		p.fail("has the select form %q; forms are not translated: use female, male or other", selector)
	case branch.kind != byGender && !slices.Contains(formNames, selector) && !exactPattern.MatchString(selector):
		p.fail("has the %s form %q; forms are not translated: use zero, one, two, few, many, other, or a number such as =0", branch.kind, selector)
	case formFor(branch.forms, selector) >= 0:
		p.fail("has the %s form %s twice; remove one", branch.kind, selector)
	}
}

func (p *textParser) checkGenders(name string, branch part) {
	if formFor(branch.forms, otherForm) < 0 {
		p.fail("has a select of %s that lacks the form other; add it", name)
	}
	if e := branch.entry; e != nil && e.Gender == "" && e.Builtin == "" && !e.Unset() {
		p.warn("has a select of %s, who has no gender, so only the form other can be chosen; give the entry one, as in gender: female", name)
	}
}

// checkCounts finds the forms that the language needs and a text has not, and those that no count takes.
func (p *textParser) checkCounts(name string, branch part) {
	rules := rulesOf(p.tag)
	chosen := map[int]bool{}
	var names, lacked []string
	served := true
	for count := range everydayCounts {
		selectors := rules.selectors(branch.kind, count)
		i := formFor(branch.forms, selectors...)
		chosen[i] = true
		served = served && i >= 0
		if today := selectors[:2]; formFor(branch.forms, today...) < 0 && !slices.Contains(names, today[1]) {
			names = append(names, today[1])
			lacked = append(lacked, fmt.Sprintf("%s (as for %d)", today[1], count))
		}
	}
	if lacked != nil {
		message := fmt.Sprintf("has a %s of %s that lacks a form which the language %s needs; add %s", branch.kind, name, p.tag, strings.Join(lacked, ", "))
		p.add(Fault{Message: message, Warning: served})
		return
	}
	if NoLanguage(p.tag) != "" {
		return // which is told once, and not of each form
	}
	chosen[formFor(branch.forms, rules.selectors(branch.kind, MaxNumber)...)] = true
	for i, f := range branch.forms {
		switch {
		case chosen[i] || !isIdle(f.selector, branch.entry):
		case branch.kind == byRank && slices.Contains(newerOrdinals, rules.tag.String()):
			p.warn("has the ordinal form %s, which can never be chosen: the game lacks the ordinals of %s; use numbers such as =1", f.selector, p.tag)
		default:
			p.warn("has the %s form %s, which can never be chosen: no count from 0 up takes it in the language %s; remove it", branch.kind, f.selector, p.tag)
		}
	}
}

// isIdle is for a selector that no everyday count takes. ICU asks for other in any case.
func isIdle(selector string, counted *Entry) bool {
	if !exactPattern.MatchString(selector) {
		return selector != otherForm && slices.Contains(formNames, selector)
	}
	count, _ := strconv.Atoi(selector[1:]) // the pattern has seen to it
	return max(count, -count) > MaxNumber || count < 0 && counted != nil && counted.Type == Item
}
