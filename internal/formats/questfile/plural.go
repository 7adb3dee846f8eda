package questfile

import (
	"slices"
	"strconv"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

const otherForm = "other"

// formNames are CLDR's names of the plural forms, indexed by [plural.Form].
var formNames = []string{plural.Other: otherForm, plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}

// everydayCounts is how many counts from 0 it takes for each form to come up, but that of millions.
const everydayCounts = 200

// newerOrdinals are the languages whose ordinals came after CLDR 32, which is all that a library offers of them.
var newerOrdinals = []string{"bal", "blo", "gd", "kok", "kw", "lij", "lld", "sc", "scn", "vec"}

// rules say which form a number takes in one language.
type rules struct{ tag language.Tag }

func rulesOf(name string) rules {
	base, _, region := language.Make(name).Raw()
	if base.String() == "pt" && region.String() == "PT" { // the one region with rules of its own
		return rules{language.EuropeanPortuguese}
	}
	tag, _ := language.Compose(base) // the parts of a tag make one
	return rules{tag}
}

func ofCLDR32(table *plural.Rules, tag language.Tag, count int) string {
	return formNames[table.MatchPlural(tag, max(count, -count), 0, 0, 0, 0)]
}

// selectors returns those that serve a count, the best first. Releases had the cardinals of CLDR 32, so
// a text that was written for those, and lacks today's form, says what it did then.
func (r rules) selectors(kind branching, count int) []string {
	exact := "=" + strconv.Itoa(count)
	if kind == byRank {
		return []string{exact, ofCLDR32(plural.Ordinal, r.tag, count)}
	}
	return []string{exact, r.cardinal(count), ofCLDR32(plural.Cardinal, r.tag, count)}
}

// form is one wording of a plural or a select: for a class such as few or female, or for a count such as =0.
type form struct {
	selector string
	parts    []part
}

// formFor returns the index of the form that has the first of some selectors, or -1.
func formFor(forms []form, selectors ...string) int {
	for _, selector := range selectors {
		if i := slices.IndexFunc(forms, func(f form) bool { return f.selector == selector }); i >= 0 {
			return i
		}
	}
	return -1
}
