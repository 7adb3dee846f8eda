package editor

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/gatherer/gatherer/internal/formats/codepage"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// askForEncoding has the user say what a file is in, by which of them its words read right in.
func (d *dialogs) askForEncoding(why string, data []byte, use func(encoding.Encoding)) {
	var items []widget.Item
	for _, page := range codepage.Common {
		items = append(items, widget.Item{Label: page.Title, Note: sample(data, page), Pick: func() { use(page.Encoding) }})
	}
	choose := func() { d.Search(geom.Box(panelWidth, 0, 560, toolbarHeight-8), "Which reads right?", items) }
	d.ask("The file is not UTF-8", why, answer{"Choose its encoding", choose}, cancel)
}

// sample returns the first words of a file that are not plain ASCII, as they read in an encoding.
func sample(data []byte, page encoding.Encoding) string {
	const before, after = 10, 20
	at := max(0, bytes.IndexFunc(data, func(r rune) bool { return r > '~' }))
	from := max(0, at-before) &^ 1                                                    // UTF-16 comes in pairs
	words, _ := page.NewDecoder().Bytes(data[from:min(len(data), from+before+after)]) // it replaces what it cannot read
	return strings.Join(strings.Fields(string(words)), " ")
}

// asOnceRead returns a draft's text as UTF-8. Releases that guessed at a file's encoding kept its draft in their guess.
func asOnceRead(data []byte) []byte {
	if _, fault := textfile.Text("", data); fault == nil {
		return data
	}
	var page encoding.Encoding = charmap.Windows1252
	switch bytes.IndexByte(data, 0) {
	case 0:
		page = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case 1:
		page = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	text, _ := page.NewDecoder().Bytes(data) // it replaces what it cannot read
	return text
}
