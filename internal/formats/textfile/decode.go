package textfile

import (
	"bytes"
	"unicode/utf8"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const utf8Mark, littleEndianMark, bigEndianMark = "\ufeff", "\xff\xfe", "\xfe\xff"

// Text is [Decode] for a file that comes from outside. It refuses one that is neither UTF-8
// nor UTF-16 with its mark, since nothing in such a file says what its bytes stand for.
func Text(path string, data []byte) ([]byte, *problem.Problem) {
	const cure = "save the file as UTF-8"
	text := Decode(data)
	if bytes.IndexByte(text[:min(len(text), 4)], 0) >= 0 {
		return nil, problem.At(path, 1, "the text is not UTF-8: it has zero bytes, as in UTF-32, or UTF-16 with no byte-order mark; %s", cure)
	}
	if at := bytes.IndexRune(text, utf8.RuneError); isUTF16(data) && at >= 0 {
		return nil, problem.At(path, LineAt(text, at), "the UTF-16 text is broken or cut short here; mend the line, and %s", cure)
	}
	if utf8.Valid(text) {
		return text, nil
	}
	at := 0
	for {
		letter, size := utf8.DecodeRune(text[at:])
		if letter == utf8.RuneError && size == 1 {
			return nil, problem.At(path, LineAt(text, at), "the text is not UTF-8: it has the byte 0x%X, as in a code page such as Windows-1252; %s", text[at], cure)
		}
		at += size
	}
}

// Decode returns UTF-8, or UTF-16 with its mark, as UTF-8 with no mark and with \n line ends.
// Any other bytes stay as they are, for [Text] to refuse.
func Decode(data []byte) []byte {
	data = bytes.TrimLeft(unmarked(data), utf8Mark)
	data = bytes.TrimSuffix(data, []byte("\x1a")) // the end-of-file mark of old Windows tools
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return data
}

func unmarked(data []byte) []byte {
	if !HasByteOrderMark(data) {
		return data // which spares a large file a copy
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // it replaces what it cannot read
	return text
}

// HasByteOrderMark reports whether a file says itself that it is UTF-8 or UTF-16.
func HasByteOrderMark(data []byte) bool {
	return bytes.HasPrefix(data, []byte(utf8Mark)) || isUTF16(data)
}

func isUTF16(data []byte) bool {
	return bytes.HasPrefix(data, []byte(littleEndianMark)) || bytes.HasPrefix(data, []byte(bigEndianMark))
}

// LineAt returns the line, from 1, that holds the byte at an offset.
func LineAt(data []byte, offset int) int {
	return 1 + bytes.Count(data[:min(max(offset, 0), len(data))], []byte("\n"))
}

// EncodeLike returns text, as [Decode] gives it, with the byte-order mark and the line ends of another file.
func EncodeLike(model, text []byte) []byte {
	if bytes.Equal(Decode(model), text) {
		return model
	}
	if bytes.Contains(unmarked(model), []byte("\r\n")) {
		text = bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
	}
	to := unicode.UTF8BOM
	switch {
	case !HasByteOrderMark(model):
		return text
	case bytes.HasPrefix(model, []byte(littleEndianMark)):
		to = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(model, []byte(bigEndianMark)):
		to = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	encoded, _ := to.NewEncoder().Bytes(text) // Unicode holds every text
	return encoded
}
