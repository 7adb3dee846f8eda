package yamldoc

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"go.yaml.in/yaml/v4"
)

// The limits of a brain or a quest, after every use and alias is expanded.
const (
	MaxNodes = 20_000
	MaxDepth = 200
)

// These are far above what such a graph needs. They let a file that is past
// its limits be refused before it is all in memory.
const (
	maxValues  = 2_000_000
	maxLevels  = 1000
	maxEntries = 1_000_000 // of lists and maps, as they are written
	maxBuilt   = 1_400_000 // values, as they are written, which is about 700 MB
)

// File is a parsed file, with what package yamledit needs to change it.
type File struct {
	Root   *Node
	Data   []byte
	Text   []byte     // the data, decoded
	Syntax *yaml.Node // of the root; nil in an empty file
}

// Parse reads the one document of a file. An empty file has a null root, and a broken one none.
// The path is only for messages.
func Parse(path string, data []byte) (File, *problem.Problem) {
	file, fault := parse(data)
	if fault != nil {
		fault.File = path
	}
	return file, fault
}

func parse(data []byte) (File, *problem.Problem) {
	text, fault := textfile.Text("", data)
	if fault != nil {
		return File{}, fault
	}
	if mayHoldTooMuch(text) {
		return File{}, tooMany(1)
	}
	file := File{Root: &Node{Line: 1, Column: 1}, Data: data, Text: text}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return file, nil
		} else if err != nil {
			return File{}, explain(err, text)
		}
		for _, content := range document.Content {
			node, err := converter{}.convert(content, 0)
			switch {
			case err != nil:
				return File{}, err
			case node.Empty():
			case !file.Root.Empty():
				return File{}, errorAt(node.Line, "a second document begins here; remove the --- line, or move it to a file of its own")
			default:
				file.Root, file.Syntax = node, content
			}
		}
	}
}

// mayHoldTooMuch counts the signs that can begin a value, since the parser builds all before it returns any.
func mayHoldTooMuch(text []byte) bool {
	entries, keys, brackets := 0, 0, 0
	for i, b := range text {
		switch b {
		case ',':
			entries++
		case ':', '-', '?':
			if i+1 == len(text) || text[i+1] <= ' ' {
				entries++
				if b != '-' {
					keys++
				}
			}
		case '[', '{':
			brackets++
		}
	}
	return entries > maxEntries || entries+keys+brackets > maxBuilt
}

// converter remembers the anchors that are complete.
type converter map[*yaml.Node]*Node

func (c converter) convert(from *yaml.Node, depth int) (*Node, *problem.Problem) {
	if from.Kind == yaml.AliasNode {
		if node, ok := c[from.Alias]; ok {
			return node, nil
		}
		return nil, errorAt(from.Line, "the alias *%s is inside its own anchor, so it would never end; remove it", from.Value)
	}
	if depth > maxLevels {
		return nil, tooDeep(from.Line)
	}
	node := &Node{Line: from.Line, Column: from.Column, size: 1}
	children := make([]*Node, len(from.Content))
	for i, content := range from.Content {
		child, err := c.convert(content, depth+1)
		if err != nil {
			return nil, err
		}
		children[i] = child
		if from.Kind == yaml.MappingNode && i%2 == 1 && child.Kind == Null {
			child.Comment = cmp.Or(child.Comment, from.Content[i-1].LineComment)
		}
		node.size, node.depth = node.size+child.size, max(node.depth, child.depth+1)
		if node.size > maxValues {
			return nil, tooMany(content.Line)
		} else if node.depth > maxLevels {
			return nil, tooDeep(content.Line)
		}
	}
	switch from.Kind {
	case yaml.SequenceNode:
		node.Kind, node.Items = List, children
	case yaml.MappingNode:
		if err := node.setPairs(children); err != nil {
			return nil, err
		}
	default:
		node.Text, node.Quoted, node.Comment = from.Value, from.Style != 0, from.LineComment
		if from.ShortTag() != "!!null" {
			node.Kind = Scalar
		}
	}
	if from.Anchor != "" {
		c[from] = node
	}
	return node, nil
}

// setPairs makes a map of alternating keys and values, and then merges in what << names.
func (n *Node) setPairs(children []*Node) *problem.Problem {
	n.Kind, n.Pairs = Map, make([]Pair, 0, len(children)/2)
	lines := map[string]int{}
	var merged []*Node
	for pair := range slices.Chunk(children, 2) {
		key, value := pair[0], pair[1]
		first, twice := lines[key.Text]
		switch {
		case key.Kind > Scalar:
			return errorAt(key.Line, "a key must be a name, not %s; if this is text, put it in quotes", key.Kind)
		case key.Text == "<<" && !key.Quoted:
			merged = append(merged, value.Each()...)
		case twice:
			return errorAt(key.Line, "%q is given twice, first on line %d; remove one, or start a new list item with -", key.Text, first)
		default:
			lines[key.Text] = key.Line
			n.Pairs = append(n.Pairs, Pair{key, value})
		}
	}
	for _, other := range merged {
		if other.Kind != Map {
			return errorAt(n.Line, "<< merges maps, and this is %s; remove it", other.Kind)
		}
		for _, pair := range other.Pairs {
			if _, known := lines[pair.Key.Text]; !known {
				lines[pair.Key.Text] = pair.Key.Line
				n.Pairs = append(n.Pairs, pair)
			}
		}
	}
	return nil
}
