package questfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// formNames are CLDR's names of the plural forms, indexed by [plural.Form].
var formNames = []string{plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}

func formOf(tag language.Tag, count int) string {
	return formNames[plural.Cardinal.MatchPlural(tag, max(count, -count), 0, 0, 0, 0)]
}

// form is one wording of a plural, for the counts of a class such as few, or for one such as =0.
type form struct {
	selector string
	parts    []part
}

// formFor returns the index of the form that is meant for a count, or -1.
func formFor(forms []form, tag language.Tag, count int) int {
	for _, selector := range [...]string{"=" + strconv.Itoa(count), formOf(tag, count)} {
		if i := slices.IndexFunc(forms, func(f form) bool { return f.selector == selector }); i >= 0 {
			return i
		}
	}
	return -1
}

// lackedForms names each form that a language needs for some whole number and a plural has not, with such a number.
func lackedForms(forms []form, tag string) string {
	const period = 200 // by which each form has come up
	var names, lacked []string
	rules := language.Make(tag)
	for count := range period {
		if name := formOf(rules, count); !slices.Contains(names, name) && formFor(forms, rules, count) < 0 {
			names, lacked = append(names, name), append(lacked, fmt.Sprintf("%s (as for %d)", name, count))
		}
	}
	return strings.Join(lacked, ", ")
}
