package questfile

import (
	"cmp"
	"slices"
	"strconv"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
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

// countsLike has, where the library departs from CLDR 48, a language with the right cardinals.
var countsLike = map[string]language.Tag{"gl": language.English, "vi": language.Japanese}

// rules say which form a number takes in one language.
type rules struct {
	tag       language.Tag
	localizer *i18n.Localizer // nil if CLDR has no rules for it
	everyday  []string        // the cardinal forms of the first counts, since the checker asks for them often
}

var knownRules sync.Map // by language.Tag

func rulesOf(name string) *rules {
	base, _, region := language.Make(name).Raw()
	tag, _ := language.Compose(base)                      // the parts of a tag make one
	if base.String() == "pt" && region.String() == "PT" { // the one region with rules of its own
		tag = language.EuropeanPortuguese
	}
	if known, ok := knownRules.Load(tag); ok {
		return known.(*rules)
	}
	// The library tells a count's form only by picking a message, so each form's message is its name.
	names := &i18n.Message{ID: "form", Zero: "zero", One: "one", Two: "two", Few: "few", Many: "many", Other: otherForm}
	r := &rules{tag: tag}
	like := cmp.Or(countsLike[tag.String()], tag)
	if bundle := i18n.NewBundle(like); !tag.IsRoot() && bundle.AddMessages(like, names) == nil {
		r.localizer = i18n.NewLocalizer(bundle)
	}
	for count := range everydayCounts {
		r.everyday = append(r.everyday, r.cardinal(count))
	}
	knownRules.Store(tag, r)
	return r
}

// cardinal returns the form of a count, as in 3 logs.
func (r *rules) cardinal(count int) string {
	if count >= 0 && count < len(r.everyday) {
		return r.everyday[count]
	}
	if r.localizer == nil {
		return otherForm
	}
	// The message has every form, so this cannot fail.
	name, _ := r.localizer.Localize(&i18n.LocalizeConfig{MessageID: "form", PluralCount: count, TemplateParser: template.IdentityParser{}})
	return name
}

// selectors returns those that serve a count, the best first. Releases had the cardinals of CLDR 32, so
// a text that was written for those, and lacks today's form, says what it did then.
func (r *rules) selectors(kind branching, count int) []string {
	exact := "=" + strconv.Itoa(count)
	ofCLDR32 := func(table *plural.Rules) string {
		return formNames[table.MatchPlural(r.tag, max(count, -count), 0, 0, 0, 0)]
	}
	if kind == byRank {
		return []string{exact, ofCLDR32(plural.Ordinal)}
	}
	return []string{exact, r.cardinal(count), ofCLDR32(plural.Cardinal)}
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
