package questfile

import (
	"cmp"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// The cardinals of CLDR 48 are those of CLDR 32, which x/text has, with the changes in this file.

// countsLike has, for a language that is new or has changed, one that counted so in CLDR 32.
var countsLike = map[string]language.Tag{
	"an": language.English, "art": language.English, "bal": language.English, "ia": language.English, "ie": language.English, "lij": language.English,
	"lld": language.English, "mr": language.English, "sc": language.English, "scn": language.English, "vec": language.English,
	"bho": language.Hindi, "csw": language.Hindi, "doi": language.Hindi, "kok": language.Hindi, "pcm": language.Hindi, "tg": language.Hindi,
	"blo": language.Make("ksh"), "cv": language.Make("ksh"), "he": language.Make("iu"), "sat": language.Make("iu"),
	"ceb": language.Filipino, "mk": language.Icelandic, "sgs": language.Lithuanian,
}

// cardinal returns the form of a count, as in 3 logs.
func (r rules) cardinal(count int) string {
	n, name := max(count, -count), r.tag.String()
	switch name {
	case "ca", "es", "fr", "it", "lld", "pt", "pt-PT", "scn", "vec":
		if n > 0 && n%1_000_000 == 0 {
			return "many"
		}
	case "mt", "sgs":
		if n == 2 {
			return "two"
		} else if name == "mt" && n%100 == 2 {
			return otherForm
		}
	case "kw":
		return cornish(n)
	}
	return ofCLDR32(plural.Cardinal, cmp.Or(countsLike[name], r.tag), n)
}

func cornish(n int) string {
	thousands := n / 1000 % 100
	switch {
	case n < 2:
		return [...]string{"zero", "one"}[n]
	case n%20 == 1:
		return "many"
	case n%20 == 2, n%1000 == 0 && thousands > 0 && (thousands < 20 || thousands%20 == 0), n%1_000_000 == 100_000:
		return "two"
	case n%20 == 3:
		return "few"
	}
	return otherForm
}
