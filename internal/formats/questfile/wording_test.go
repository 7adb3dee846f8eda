package questfile_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func versions(t testing.TB) (first, second *questfile.Quest) {
	first, _ = questfile.Parse("q.yaml", questtest.With())
	second, _ = questfile.Parse("q.yaml", questtest.WithNumbers())
	require.NotNil(t, first)
	require.NotNil(t, second)
	return first, second
}

func say(q *questfile.Quest, text, tag string, count int) string {
	return q.Say(text, tag, questfile.Filling{
		Called: func(e *questfile.Entry) string { return strings.ToUpper(e.Name) },
		Gender: func(*questfile.Entry) string { return "female" },
		Count:  func(*questfile.Entry) int { return count },
	})
}

func TestPluralsFollowEachLanguage(t *testing.T) {
	_, q := versions(t)
	const text = "{n, plural, zero {z} one {1} two {2} few {f} many {m} other {o}}"
	counts := []int{0, 1, 2, 3, 5, 11, 12, 21, 22, 100, 101, 102, 103, 111, -1, 10_000_001}
	for tag, want := range map[string]string{
		"en": "o1oooooooooooo1o", "de": "o1oooooooooooo1o", "de-AT": "o1oooooooooooo1o", "fr": "11oooooooooooo1o",
		"pl": "m1ffmmmmfmmffm1m", "ru": "m1ffmmm1fm1ffm11", "ar": "z12ffmmmmooofm1o", "ja": "oooooooooooooooo",
	} {
		var got strings.Builder
		for _, count := range counts {
			got.WriteString(say(q, text, tag, count))
		}
		assert.Equal(t, want, got.String(), tag)
	}
}

func TestATextIsFilledIn(t *testing.T) {
	first, second := versions(t)
	for text, want := range map[string]string{
		"{who} has {wood.count} {wood} at {n}":                                           "WHO has 2 WOOD at 2",
		"#{wood.count, plural, one {# log} other {# logs \\# {who}}}":                    "#2 logs # WHO",
		"{ n , plural,\n=2 {both} one {it} other {all}\n}!":                              "both!",
		"the {n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}":              "the 2nd",
		"{who, select, female {her #} other {their}}":                                    "her #",
		"{n, plural, one {it} other {{who.gender, select, male {his} other {their #}}}}": "their 2",
		`\{who\} a\b\`: `{who} a\b\`,
	} {
		assert.Equal(t, want, say(second, text, "", 2))
		assert.Empty(t, second.Faults(text, "", ""))
	}
	assert.Equal(t, `\WHO :-{ {a b}`, say(first, `\{who} :-{ {a b}`, "", 2))
	assert.Equal(t, "2 logs", say(first, "{wood.count, plural, one {# log} other {# logs}}", "", 2))
}

func TestEachFaultOfATextIsNamed(t *testing.T) {
	_, q := versions(t)
	for _, c := range [][3]string{
		{"pl", "{n, plural, one {a} other {b}}", "the language pl needs; add many (as for 0), few (as for 2)"},
		{"ar", "{n, plural, =0 {z} one {a} few {f} many {m} other {b}}", "add two (as for 2)"},
		{"fr", "{n, plural, =1 {a} other {b}}", "add one (as for 0)"},
		{"de", "{n, plural, eins {a} other {b}}", `the plural form "eins"`},
		{"de", "{n, plural, one {a} one {a} other {b}}", "form one twice"},
		{"de", "{n, plural, one {a} other {b}", "a brace missing"},
		{"de", "{n, plural, one {a other {b}}", "{b}, which is not on the blackboard"},
		{"de", "{wood, plural, one {a} other {b}}", "{wood.count, plural"},
		{"de", "{n, Mehrzahl, one {a}}", `the unknown type "Mehrzahl"`},
		{"de", "{n, plural, one {a} few {b} other {c}}", "form few, which can never be chosen"},
		{"de", "{n, plural, =1 {a} one {b} other {c}}", "form one, which can never be chosen"},
		{"en", "{n, selectordinal, one {a} other {b}}", "add two (as for 2), few (as for 3)"},
		{"de", "{who, select, weiblich {a} other {b}}", `the select form "weiblich"`},
		{"de", "{who, select, male {a}}", "lacks the form other"},
		{"de", "{n, select, other {a}}", "which is no character"},
		{"de", "{n, number, integer}", "ICU's number format"},
		{"de", "{n,date}", "ICU's date format"},
		{"de", "{n, choice, 0#none|1#{n}}", "ICU's choice format"},
		{"de", "{n, plural, offset:1 one {a} other {b}}", "ICU's offset"},
		{"de", "'{'{n}'}'", "ICU's quoting"},
		{"de", "{n", "a { that is not closed"},
		{"de", "n}", "a } that closes nothing"},
		{"de", "{who.count}", "not on the blackboard"},
		{"de", "viele", "drops {n}"},
		{"de", "{n} {wood.count}", "has {wood.count}, which its source has not"},
		{"de", strings.Repeat("{n, plural, other {", 9), "more than 4 deep"},
	} {
		assert.Contains(t, fmt.Sprint(q.Faults("{n}", c[0], c[1])), c[2], c[1])
	}
}

func TestRenamingReachesCountsAndPlurals(t *testing.T) {
	renamed := questfile.Rename("{a} {a.count} {a.count, plural, one {# {a}} other {{ a, plural, other {a }}}} {ab}", strings.NewReplacer("ab", "ab", "a", "z").Replace)
	assert.Equal(t, "{z} {z.count} {z.count, plural, one {# {z}} other {{ z, plural, other {a }}}} {ab}", renamed)
	assert.Equal(t, "{z.gender, select, other {{z, selectordinal,", questfile.Rename("{a.gender, select, other {{a, selectordinal,", func(string) string { return "z" }))
}

func TestAPluralThatWasWrittenForOlderRulesSaysWhatItDid(t *testing.T) {
	_, q := versions(t)
	const maltese = "{n, plural, one {1} few {f} many {m} other {o}}"
	assert.Equal(t, "f", say(q, maltese, "mt", 2))
	faults := q.Faults("{n}", "mt", maltese)
	require.Len(t, faults, 1)
	assert.True(t, faults[0].Warning)
	assert.Contains(t, faults[0].Message, "add two (as for 2)")
	assert.Empty(t, q.Faults("{n}", "he", "{n, plural, one {1} two {2} other {o}}"))
	assert.Empty(t, q.Faults("{n}", "fr", "{n, plural, one {1} many {m} other {o}}"))
	assert.Empty(t, q.Faults("{n}", "fr", "{n} {who, select, female {e} other {}}"))
}

func FuzzText(f *testing.F) {
	for _, text := range []string{`\{who} }`, "{wood.count, plural, =0 {none} one {# {wood}} other {{n, plural, one {a} other {\\#}}}}", "{a {who}}", "{who, select, other {{n, selectordinal, other {#}}}}"} {
		f.Add(text, "pl", 22)
	}
	first, second := versions(f)
	mention := regexp.MustCompile(`\{[^{}\s]+\}`)
	f.Fuzz(func(t *testing.T, text, tag string, count int) {
		count %= questfile.MaxNumber
		say(second, text, tag, count)
		second.Faults(text, tag, text)
		escaped := strings.NewReplacer("{", `\{`, "}", `\}`).Replace(text)
		require.Equal(t, text, say(second, escaped, tag, count))

		// What version 1 accepted reads as it did.
		valid := !questfile.HasForms(text)
		was := mention.ReplaceAllStringFunc(text, func(m string) string {
			valid = valid && first.Entry(m[1:len(m)-1]) != nil
			return strings.ToUpper(m[1 : len(m)-1])
		})
		if valid {
			require.Equal(t, was, say(first, text, tag, count))
			for _, fault := range first.Faults(text, "", "") {
				require.True(t, fault.Warning, fault.Message)
			}
		}
	})
}

func TestNamesAreIsolatedOnlyWhereDirectionsMix(t *testing.T) {
	_, q := versions(t)
	assert.Equal(t, "\u2068WHO\u2069 עייף.", say(q, "{who} עייף.", "he", 0))
	assert.Equal(t, "WHO is tired.", say(q, "{who} is tired.", "", 0))
	sarah := questfile.Filling{Called: func(*questfile.Entry) string { return "שרה" }}
	assert.Equal(t, "\u2068שרה\u2069 is tired.", q.Say("{who} is tired.", "", sarah))
	assert.Equal(t, "שרה עייפה.", q.Say("{who} עייפה.", "he", sarah))
}

func TestAFaultyHeadOfFormsIsBlamedOnItsWordOrComma(t *testing.T) {
	_, q := versions(t)
	for text, want := range map[string]string{
		"{n, Plural, one {a} other {b}}":    `unknown type "Plural"`,
		"{who, gender, male {a} other {b}}": `unknown type "gender"`,
		"{n، plural، one {a} other {b}}":    "the comma ،",
		"{n, plural، one {a} other {b}}":    "the comma ،",
		"{n，plural，one {a} other {b}}":      "the comma ，",
	} {
		faults := q.Faults(text, "", "")
		require.Len(t, faults, 1, text)
		assert.Contains(t, faults[0].Message, want)
	}
}

func TestVietnameseNeedsOneForm(t *testing.T) {
	_, q := versions(t)
	assert.Empty(t, q.Faults("{n} logs", "vi", "{n, plural, other {# khúc gỗ}}"))
}
