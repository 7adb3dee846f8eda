package spreadsheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A spreadsheet runs or retypes a CSV cell that looks like a formula, a number,
// a date or a truth value, quoted or not. Such a text goes out behind an
// apostrophe, which the import takes off again.

var truthValues = []string{"true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso", "vero", "waar", "onwaar", "истина", "ложь"}

// Risky reports whether a spreadsheet might take a text for something else. Apostrophes
// before it do not count, so that a text that has its own comes back with them.
func Risky(text string) bool {
	text = strings.TrimSpace(strings.TrimLeft(text, "'"))
	if text == "" {
		return false
	}
	first := []rune(text[:min(len(text), 4)])[0]
	if strings.ContainsRune("=+-@#−＝＋－＠", first) || unicode.IsDigit(first) || len(text) <= 12 && slices.Contains(truthValues, strings.ToLower(text)) {
		return true
	}
	const wordsInADate = 3 // as in "Monday, May 4 2020 3 PM"
	return strings.ContainsFunc(text, unicode.IsDigit) && len(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })) <= wordsInADate
}

// Guard returns the cell for a text.
func Guard(text string) string {
	if Risky(text) {
		return "'" + text
	}
	return text
}

// plainID matches an id that no locale reads as anything else: it starts with a letter, and is no month and day.
var (
	plainID = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9_]*$`)
	dateID  = regexp.MustCompile(`(?i)^(jan|feb|m[aä]r|mrz|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])[a-z]*\d+$|^(r|e|rp|kr|ft|fr|chf|eur|usd)\d+$`)
)

// GuardID returns the cell for an id, which needs an apostrophe less often.
func GuardID(id string) string {
	if plainID.MatchString(id) && !dateID.MatchString(id) && strings.ContainsAny(id, "0123456789") {
		return id
	}
	return Guard(id)
}

func unguard(cell string) string {
	if strings.HasPrefix(cell, "'") && Risky(cell) {
		return cell[1:]
	}
	return cell
}

// Typed returns the rows for a format whose cells can be marked as text, and so need no apostrophe.
func Typed(guarded [][]string) [][]string {
	rows := make([][]string, len(guarded))
	for i, row := range guarded {
		for _, cell := range row {
			if bare := unguard(cell); unguard(bare) == bare {
				cell = bare
			}
			rows[i] = append(rows[i], cell)
		}
	}
	return rows
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Tidy drops the differences that spreadsheets make and nobody means.
func Tidy(text string) string {
	if strings.Contains(text, "\r") { // few have one, and Replace always copies
		text = lineEnds.Replace(text)
	}
	return strings.TrimSpace(text)
}

// Content returns the text that a cell stands for.
func Content(cell string) string { return Tidy(unguard(Tidy(cell))) }
