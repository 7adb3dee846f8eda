package questfile

import (
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/language"
)

var languagePattern = regexp.MustCompile(`^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$`)

// LanguageTag returns the usual spelling of a tag, such as pt-BR for PT_br, or "" if it has not the shape of one.
func LanguageTag(tag string) string {
	if !languagePattern.MatchString(tag) {
		return ""
	}
	parts := strings.Split(strings.ToLower(strings.ReplaceAll(tag, "_", "-")), "-")
	for i, part := range parts {
		if letters := []rune(part); i > 0 && len(letters) == 2 {
			parts[i] = strings.ToUpper(part)
		} else if i > 0 && len(letters) == 4 {
			parts[i] = strings.ToUpper(string(letters[0])) + string(letters[1:])
		}
	}
	return strings.Join(parts, "-")
}

// Fallbacks returns the tags that serve for a language, such as zh-Hant-TW, zh-Hant and then zh.
func Fallbacks(tag string) (tags []string) {
	for tag = LanguageTag(tag); tag != ""; tag = tag[:max(0, strings.LastIndex(tag, "-"))] {
		tags = append(tags, tag)
	}
	return tags
}

// NoLanguage says why a tag names no language, with the cure, or is "" if it names one.
func NoLanguage(tag string) string {
	code, _, _ := strings.Cut(tag, "-")
	if _, err := language.ParseBase(code); err == nil {
		return ""
	}
	if country, err := language.ParseRegion(code); err == nil && country.IsCountry() {
		there, _ := language.Compose(country) // a region makes a tag
		if spoken, confidence := there.Base(); confidence != language.No {
			return fmt.Sprintf("%s is no language, but the code of a country; did you mean %s?", code, spoken)
		}
	}
	return code + " is no language; use its code from ISO 639, such as de or pt-BR"
}
