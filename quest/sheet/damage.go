package sheet

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gatherer/gatherer/quest/sheet/internal/spreadsheet"
	"golang.org/x/text/encoding/charmap"
)

const saveAsUnicode = "go back to a copy that is whole, open it as UTF-8, and save it as CSV UTF-8 or as xlsx"

var (
	formulaError = regexp.MustCompile(`^(#(NAME\?|VALUE!|REF!|DIV/0!|N/A|NUM!|NULL!|ERROR!|WERT!|BEZUG!|NV|NOM ?\?|VALEUR ?!)|(Err|Fehler):\d{3})$`)
	numeric      = regexp.MustCompile(`^[-+]?\d[\d.,/: -]*([eE][-+]?\d+|%|[AP]M|[A-Z][a-z]{2})?$`)
	digits       = regexp.MustCompile(`\d+`)
	controls     = regexp.MustCompile(`[\x00-\x08\x0b-\x1f\x7f]`)
	// misreadInPart finds garbled accents and quotes in a text that was edited afterwards.
	misreadInPart = regexp.MustCompile(`Ã[\x{80}-\x{aa}\x{ac}-\x{ba}\x{bc}-\x{bf}ŸŒœŠšŽž‚ƒ„†‡ˆ‰‹˜™›€]|â[€\x{80}]`)
	// lostLetters are question marks inside or before a word, or in place of whole words.
	lostLetters = regexp.MustCompile(`\?\pL|(^|\s)\?{2,}`)
	// foreignBytes are what Windows-1252 makes of another code page: a run of
	// accents, a sign inside a word, or a capital that follows a small letter.
	foreignBytes = regexp.MustCompile(`[À-ÿ]{4}|\pL[\x{80}-\x{9f}¡-¬®-³µ¶¸-¾×÷€‚ƒ„†‡ˆ‰‹˜™›]\pL|\p{Ll}[À-ÞŠŒŽŸ]`)
)

// damage says what a spreadsheet or a code page did to a text, or "" if the change looks meant.
func damage(was, now string, legacy bool) string {
	newly := func(pattern *regexp.Regexp) bool { return pattern.MatchString(now) && !pattern.MatchString(was) }
	switch {
	case now == "":
	case newly(formulaError):
		return "the spreadsheet took the text for a formula; type it again behind an apostrophe"
	case newly(controls):
		return "it holds an invisible control character; type the text again"
	case strings.ContainsRune(now, utf8.RuneError) && !strings.ContainsRune(was, utf8.RuneError),
		misread(now) && !misread(was), newly(misreadInPart), legacy && newly(foreignBytes):
		return "the text was garbled by a wrong code page; " + saveAsUnicode
	case questioned(was, now), legacy && newly(lostLetters), legacy && flattened(was, now):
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

// misread reports whether a text is UTF-8 that was read as an old code page.
func misread(text string) bool {
	for _, page := range []*charmap.Charmap{charmap.Windows1252, charmap.ISO8859_1, charmap.Macintosh, charmap.Windows1251, charmap.Windows1250} {
		var raw []byte
		for _, r := range text {
			b, ok := page.EncodeRune(r)
			if !ok && r >= 0x80 && r <= 0x9f { // Windows keeps the five bytes that it has no character for
				b, ok = byte(r), true
			}
			if !ok {
				b = 0xff // which is never UTF-8
			}
			raw = append(raw, b)
		}
		// Two bytes can be UTF-8 by chance, as ß and a closing quote are, but then they spell nothing usual.
		if utf8.Valid(raw) && strings.ContainsFunc(string(raw), usual) && (page != charmap.Macintosh || strings.ContainsAny(text, "√‚")) {
			return true
		}
	}
	return false
}

func usual(r rune) bool {
	return r >= 0xa0 && r < 0x180 || r >= 0x386 && r < 0x460 || r >= 0x5d0 && r < 0x700 && unicode.IsLetter(r) || r >= 0x900
}

// questioned reports whether now is was with question marks for some of what is not ASCII.
func questioned(was, now string) bool {
	bare := func(text string) string {
		return strings.Map(func(r rune) rune {
			if r == '?' || r >= utf8.RuneSelf {
				return -1
			}
			return r
		}, text)
	}
	return strings.Count(now, "?") > strings.Count(was, "?") && wide(now) < wide(was) && bare(was) == bare(now)
}

func wide(text string) (count int) {
	for _, r := range text {
		if r >= utf8.RuneSelf {
			count++
		}
	}
	return count
}

// flattened reports whether a text that Windows-1252 cannot hold came back with stand-ins, as l for ł.
func flattened(was, now string) bool {
	foreign := strings.ContainsFunc(was, func(r rune) bool {
		_, ok := charmap.Windows1252.EncodeRune(r)
		return !ok
	})
	return foreign && (strings.Count(now, "?") > strings.Count(was, "?") || utf8.RuneCountInString(was) == utf8.RuneCountInString(now)) ||
		wide(was) > 0 && wide(now) == wide(was) && otherPage(was, now)
}

// otherPage reports whether now is what was, saved in another code page, reads as in Windows-1252.
func otherPage(was, now string) bool {
	for _, page := range []*charmap.Charmap{charmap.CodePage850, charmap.CodePage437, charmap.Macintosh, charmap.Windows1250} {
		saved, err := page.NewEncoder().String(was)
		if read, _ := charmap.Windows1252.NewDecoder().String(saved); err == nil && read == now {
			return true
		}
	}
	return false
}
