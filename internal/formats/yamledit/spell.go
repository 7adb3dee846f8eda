package yamledit

import (
	"slices"
	"strconv"
	"strings"
)

func isBlockText(raw string) bool { return strings.HasPrefix(raw, "|") || strings.HasPrefix(raw, ">") }

// fitsInBrackets reports whether a scalar, as it was written outside brackets, means the same inside.
func fitsInBrackets(raw string) bool {
	return strings.HasPrefix(raw, `"`) || strings.HasPrefix(raw, "'") || !strings.ContainsAny(raw, ",[]{}?:\n") && !isBlockText(raw)
}

// spell writes a scalar bare if that is safe, and else in quotes.
func spell(text string, mustBeText, inFlow bool) string {
	text = strings.ToValidUTF8(text, "\ufffd")
	_, notNumber := strconv.ParseFloat(text, 64)
	if !mustBeText && (notNumber == nil || text == "true" || text == "false") || isPlain(text, inFlow) {
		return text
	}
	return strconv.Quote(text) // YAML knows all of Go's escapes
}

var reservedWords = []string{"true", "false", "yes", "no", "on", "off", "null", "y", "n", "nan", "inf", "infinity"}

// isPlain reports whether every YAML reader takes the bare text for that very text.
func isPlain(text string, inFlow bool) bool {
	switch {
	case text == "" || strings.ContainsAny(text[:1], "-?:,[]{}#&*!|>'\"%@`~=<+. 0123456789"),
		strings.HasSuffix(text, " ") || strings.HasSuffix(text, ":"),
		strings.Contains(text, ": ") || strings.Contains(text, " #"),
		inFlow && strings.ContainsAny(text, ",[]{}?:"),
		slices.Contains(reservedWords, strings.ToLower(text)):
		return false
	}
	return !strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) })
}
