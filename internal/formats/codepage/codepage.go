// Package codepage has the encodings that a user can choose for a file which is not Unicode.
package codepage

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Page is an encoding, under a name that a writer can pick it by.
type Page struct {
	Title string
	encoding.Encoding
}

// Common are those that editors and spreadsheets save in.
var Common = append([]Page{
	{"Western, Windows-1252", charmap.Windows1252},
	{"Western, Macintosh", charmap.Macintosh},
	{"Western, DOS 850", charmap.CodePage850},
	{"Central European, Windows-1250", charmap.Windows1250},
	{"Cyrillic, Windows-1251", charmap.Windows1251},
	{"Greek, Windows-1253", charmap.Windows1253},
	{"Turkish, Windows-1254", charmap.Windows1254},
	{"Hebrew, Windows-1255", charmap.Windows1255},
	{"Arabic, Windows-1256", charmap.Windows1256},
	{"Baltic, Windows-1257", charmap.Windows1257},
	{"Vietnamese, Windows-1258", charmap.Windows1258},
	{"Thai, Windows-874", charmap.Windows874},
	{"UTF-16, little-endian", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
	{"UTF-16, big-endian", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
}, eastAsian...)
