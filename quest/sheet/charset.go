package sheet

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

// charset is what a table's file could hold. The zero value is Unicode.
type charset struct {
	page    encoding.Encoding // nil for Unicode
	assumed bool              // nobody has said that this is its code page
	ascii   bool              // it is plain ASCII, and so may as well be UTF-8
}

// charsetOf is for a file whose encoding nobody has named.
func charsetOf(data []byte) charset {
	ascii := !bytes.ContainsFunc(data, func(r rune) bool { return r >= utf8.RuneSelf })
	if isUTF16 := bytes.IndexByte(data, 0) >= 0; isUTF16 || utf8.Valid(data) && !ascii {
		return charset{}
	}
	return charset{page: charmap.Windows1252, assumed: !ascii, ascii: ascii}
}

func canWrite(page encoding.Encoding, text string) bool {
	_, err := page.NewEncoder().String(text)
	return err == nil
}

// lost reports whether a stored text cannot have come whole through the code page. A file in plain ASCII
// may have been through none, so there it must also look as if it had stand-ins, such as l for ł.
func (c charset) lost(was, now string) bool {
	return !canWrite(c.page, was) && (!c.ascii || strings.Count(now, "?") > strings.Count(was, "?") || utf8.RuneCountInString(was) == utf8.RuneCountInString(now))
}

// westernLanguages are those that Windows-1252 has all the letters of.
var westernLanguages = strings.Fields(`af an ast br ca co da de en es et eu fi fil fo fr fy ga gd gl gsw gv ht id is it kw la lb
	ms nb nds nl nn no oc pt rm sc sco so sq sv sw tl wa xh zu`)

// isWestern reports whether Windows-1252 can write a language. The source names none, so it goes by the quest's letters.
func (t *target) isWestern(tag string) bool {
	if tag != "" {
		language, _, _ := strings.Cut(tag, "-")
		return slices.Contains(westernLanguages, language)
	}
	if t.westernSource == nil {
		t.westernSource = new(!slices.ContainsFunc(t.passages, func(p questfile.Passage) bool {
			return strings.ContainsFunc(p.Source, func(r rune) bool {
				_, ok := charmap.Windows1252.EncodeRune(r)
				return !ok && unicode.IsLetter(r)
			})
		}))
	}
	return *t.westernSource
}
