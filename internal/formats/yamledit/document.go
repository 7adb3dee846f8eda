package yamledit

import (
	"errors"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

// Document is one YAML file.
type Document struct {
	Root *Node
	// Lossy is set for the rare file, such as one with ? keys, whose layout
	// cannot be kept. Its values are, and so are its bytes until one changes.
	Lossy bool

	original   []byte
	head, tail string
	unended    bool  // its last line has no line end
	pristine   *Node // of a lossy document
}

// Parse reads a file. Its error names the line.
func Parse(data []byte) (*Document, error) {
	file, fault := yamldoc.Parse("the text", data)
	if fault != nil {
		return nil, fault
	}
	return Open(file), nil
}

// Open is [Parse] for a file that has been parsed already.
func Open(file yamldoc.File) *Document {
	values, text := file.Root, string(file.Text)
	d := &Document{original: file.Data, unended: text != "" && !strings.HasSuffix(text, "\n")}
	if values.Empty() {
		d.Root, d.head = &Node{}, strings.Join(commentLines(text), "")
	} else {
		d.scan(text, file.Syntax)
	}
	if d.Root == nil || d.Text() != text {
		d.Root, d.head, d.tail, d.Lossy = fromValues(values), "", "", !values.Empty()
		d.pristine = d.Root.Clone()
	}
	return d
}

func commentLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if isComment(line) {
			lines = append(lines, strings.TrimSuffix(line, "\n")+"\n")
		}
	}
	return lines
}

func fromValues(from *yamldoc.Node) *Node {
	n := &Node{Kind: from.Kind, Text: from.Text, Quoted: from.Quoted, Line: from.Line, Column: from.Column}
	for _, item := range from.Items {
		n.Children = append(n.Children, fromValues(item))
	}
	for _, pair := range from.Pairs {
		child := fromValues(pair.Value)
		child.Key, child.KeyLine, child.KeyColumn = pair.Key.Text, pair.Key.Line, pair.Key.Column
		n.Children = append(n.Children, child)
	}
	return n
}

// Text returns the file as UTF-8 with \n line ends.
func (d *Document) Text() string {
	if d.pristine != nil && Equal(d.pristine, d.Root) {
		return string(textfile.Decode(d.original))
	}
	text := d.head + Write(d.Root) + d.tail
	if d.unended && !endsInBlockText(d.Root) {
		return strings.TrimSuffix(text, "\n")
	}
	return text
}

// endsInBlockText reports whether the file's last line end is part of a value.
func endsInBlockText(n *Node) bool {
	for len(n.Children) > 0 && !n.flow {
		n = n.Children[len(n.Children)-1]
	}
	return isBlockText(n.raw) && strings.HasSuffix(n.Text, "\n")
}

// Reread returns the changed document as a new one, with its lines and columns,
// and with the marks of this one. It fails, so that nothing is lost unseen, in
// the rare case that the text does not read back as the same values.
func (d *Document) Reread() (*Document, error) {
	again, err := Parse(d.Bytes())
	if err != nil || !Equal(d.Root, again.Root) {
		return nil, errors.Join(errors.New("this change cannot be written into the file as it is laid out; make it in a text editor"), err)
	}
	copyMarks(d.Root, again.Root)
	return again, nil
}

func copyMarks(from, to *Node) {
	to.Mark = from.Mark
	for i, child := range from.Children {
		twin := to.Children[i]
		if from.Kind == yamldoc.Map && twin.Key != child.Key {
			twin = to.Get(child.Key)
		}
		copyMarks(child, twin)
	}
}

// Bytes returns the file in the encoding, and with the line ends, that it had.
func (d *Document) Bytes() []byte { return textfile.EncodeLike(d.original, []byte(d.Text())) }
