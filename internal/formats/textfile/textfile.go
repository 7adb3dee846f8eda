// Package textfile reads text files as people really save them.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// MaxSize is the largest file that the project reads.
const MaxSize = 64 << 20

// Read returns a file's bytes, or an error that names it and says what to do.
func Read(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, notFound(path)
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, fmt.Errorf("%s: this is a folder; name a file in it", path)
	case info.Size() > MaxSize:
		return nil, tooLarge(path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := ReadFrom(path, file)
	return data, errors.Join(err, file.Close())
}

// ReadFrom is [Read] for a stream. The name is only for messages.
func ReadFrom(name string, stream io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(stream, MaxSize+1))
	if len(data) > MaxSize {
		return nil, tooLarge(name)
	}
	return data, err
}

type notFound string

func (n notFound) Error() string { return string(n) + ": no such file; check the path" }
func (notFound) Unwrap() error   { return fs.ErrNotExist }

func tooLarge(path string) error {
	return fmt.Errorf("%s: the file is larger than the limit of %d MiB; split it up", path, MaxSize>>20)
}

// Decode returns text as UTF-8 with no byte-order mark and with \n line ends.
// It takes UTF-8, UTF-16 with or without a mark, and else Windows-1252.
func Decode(data []byte) []byte {
	if from := encodingOf(data); from != nil {
		if decoded, err := from.NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	data = bytes.TrimLeft(data, "\ufeff")
	data = bytes.TrimSuffix(data, []byte("\x1a")) // the end-of-file mark of old Windows tools
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return data
}

// HasByteOrderMark reports whether a file says itself that it is UTF-8 or UTF-16.
func HasByteOrderMark(data []byte) bool {
	return slices.ContainsFunc([]string{"\ufeff", "\xff\xfe", "\xfe\xff"}, func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) })
}

func encodingOf(data []byte) encoding.Encoding {
	switch {
	case len(data) >= 2 && (data[0] == 0xff && data[1] == 0xfe || data[0] != 0 && data[1] == 0):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case len(data) >= 2 && (data[0] == 0xfe && data[1] == 0xff || data[0] == 0 && data[1] != 0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return nil
}

// LineAt returns the line, from 1, that holds the byte at an offset.
func LineAt(data []byte, offset int) int {
	return 1 + bytes.Count(data[:min(max(offset, 0), len(data))], []byte("\n"))
}

// EncodeLike returns text, as [Decode] gives it, in the encoding and with the
// line ends of another file. Text that would not read back from that becomes UTF-8.
func EncodeLike(model, text []byte) []byte {
	if bytes.Equal(Decode(model), text) {
		return model
	}
	to := encodingOf(model)
	if to != nil {
		model, _ = to.NewDecoder().Bytes(model) // these decoders replace what they cannot read
	}
	if bytes.Contains(model, []byte("\r\n")) {
		text = bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
	}
	if bytes.HasPrefix(model, []byte("\ufeff")) {
		text = append([]byte("\ufeff"), text...)
	}
	if to != nil {
		if encoded, err := to.NewEncoder().Bytes(text); err == nil && bytes.Equal(Decode(encoded), Decode(text)) {
			return encoded
		}
	}
	return text
}
