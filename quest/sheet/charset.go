package sheet

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

// charset is what a table's file could hold. The zero value is Unicode.
type charset struct {
	page  encoding.Encoding // nil for Unicode
	ascii bool              // it is plain ASCII, and so may as well be UTF-8
}

// charsetOf is for a file that reads as Unicode. Plain ASCII may be what a code page has left of other letters.
func charsetOf(data []byte) charset {
	if bytes.ContainsFunc(data, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return charset{}
	}
	return charset{page: charmap.Windows1252, ascii: true}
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
