package sheet

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/gatherer/gatherer/quest/sheet/internal/spreadsheet"
	"golang.org/x/text/encoding/charmap"
)

const saveAsUnicode = "go back to a copy that is whole, open it as UTF-8, and save it as CSV UTF-8 or as xlsx"

var (
	// formulaError is the form that errors have in every language: #NAME?, #¡VALOR!, #ССЫЛКА!, #N/A, #NENÍ_K_DISPOZICI,
	// LibreOffice's Err:502, and the ##### of a narrow column. A few languages spell #N/A as a bare word.
	formulaError = whenNeeded(strings.ReplaceAll(
		`^(#[¿¡]?WORD([./_ ]+(WORD|0))*\pZ?[!?！？؟;]|#WORD([/_]WORD)+|#(NV|YOK|HIÁNYZIK|NEDOSTUPNÝ)|\pL+\pZ?[:：][57]\d\d|#{3,})$`,
		"WORD", `[\p{Lu}\p{Lo}\p{Lm}\pM]+`))
	numeric  = regexp.MustCompile(`^[-+]?\d[\d.,/: -]*([eE][-+]?\d+|%|[AP]M|[A-Z][a-z]{2})?$`)
	digits   = regexp.MustCompile(`\d+`)
	controls = regexp.MustCompile(`[\x00-\x08\x0b-\x1f\x7f]`)
	nonASCII = regexp.MustCompile(`[^\x00-\x7f]`)
	replaced = regexp.MustCompile(`\x{fffd}`)
	// lostLetters are question marks inside or before a word, or in place of whole words.
	lostLetters = whenNeeded(`\?\pL|(^|\s)\?{2,}`)
)

// whenNeeded keeps a pattern with all of Unicode's letters, which is slow to compile, out of the program's start.
func whenNeeded(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// damage says what a spreadsheet or a code page did to a stored text, or "" if the change looks meant.
func damage(was, now string, from charset) string {
	newly := func(pattern *regexp.Regexp) bool { return pattern.MatchString(now) && !pattern.MatchString(was) }
	switch {
	case now == "":
	case newly(formulaError()):
		return "the spreadsheet took the text for a formula, and this is its error; type the text again behind an apostrophe"
	case newly(replaced), nonASCII.MatchString(was) && garbled(was, now):
		return "the text was garbled by a wrong code page; name the right one with --encoding, or " + saveAsUnicode
	case newly(controls):
		return "it holds an invisible control character; type the text again"
	case questioned(was, now), from.page != nil && (newly(lostLetters()) || from.lost(was, now)):
		return "the file's code page cannot hold this text, and characters were lost; " + saveAsUnicode
	}
	return ""
}

// retyped reports whether a text has become what a spreadsheet would make of it: 7 of 007, 2 of =1+1, a date of 1/2.
func retyped(was, now string) bool {
	if !spreadsheet.Risky(was) || !numeric.MatchString(now) {
		return false
	}
	before, notNumber := strconv.ParseFloat(was, 64)
	if after, err := strconv.ParseFloat(now, 64); notNumber == nil && err == nil {
		return before == after
	}
	return strings.HasPrefix(was, "=") || numeric.MatchString(was) && digits.ReplaceAllString(was, "0") != digits.ReplaceAllString(now, "0")
}

// garbled reports whether a stored text has come back written in one encoding and read in another.
func garbled(was, now string) bool {
	for _, page := range []*charmap.Charmap{charmap.Windows1252, charmap.Windows1250, charmap.Windows1251, charmap.ISO8859_1, charmap.Macintosh, charmap.CodePage850, charmap.CodePage437} {
		for _, r := range was {
			if r < utf8.RuneSelf {
				continue
			}
			if misread := decode(string(r), page); strings.Contains(now, misread) && !strings.Contains(was, misread) {
				return true
			}
		}
		if saved, err := page.NewEncoder().String(was); err == nil && saved != was && decode(saved, charmap.Windows1252) == now {
			return true
		}
	}
	return false
}

// decode keeps the bytes that a code page has no character for, as Windows does.
func decode(raw string, page *charmap.Charmap) string {
	var text []rune
	for _, b := range []byte(raw) {
		r := page.DecodeByte(b)
		if r == utf8.RuneError {
			r = rune(b)
		}
		text = append(text, r)
	}
	return string(text)
}

// questioned reports whether now is was with question marks for some of what is not ASCII.
func questioned(was, now string) bool {
	bare := func(text string) string { return nonASCII.ReplaceAllString(strings.ReplaceAll(text, "?", ""), "") }
	count := func(text string) int { return len(nonASCII.FindAllString(text, -1)) }
	return strings.Count(now, "?") > strings.Count(was, "?") && count(now) < count(was) && bare(was) == bare(now)
}
