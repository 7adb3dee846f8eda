package yamldoc

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/textfile"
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
	mostValues = 2_000_000
	mostLevels = 1000
)

// Error is a fault in the YAML itself.
type Error struct {
	Line    int
	Message string // with the cure
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

func errorAt(line int, format string, args ...any) *Error {
	return &Error{max(line, 1), fmt.Sprintf(format, args...)}
}

func tooMany(line int) *Error {
	return errorAt(line, "the file is past the limit of 20,000 nodes, counting each use of an alias; split it up")
}

func tooDeep(line int) *Error {
	return errorAt(line, "the file is nested past the limit of 200 levels; flatten it")
}

// Parse reads the one document of a file. An empty file gives a null node.
func Parse(data []byte) (*Node, *Error) {
	text := textfile.Decode(data)
	if bytes.Count(text, []byte(": "))+bytes.Count(text, []byte(","))+bytes.Count(text, []byte("- ")) > mostValues/2 {
		return nil, tooMany(1)
	}
	root := &Node{Line: 1, Column: 1}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return root, nil
		} else if err != nil {
			return nil, explain(err, text)
		}
		for _, content := range document.Content {
			node, err := converter{}.convert(content, 0)
			switch {
			case err != nil:
				return nil, err
			case node.Empty():
			case !root.Empty():
				return nil, errorAt(node.Line, "a second document begins here; remove the --- line, or move it to a file of its own")
			default:
				root = node
			}
		}
	}
}

// explain turns the parser's error into one with a cure.
func explain(err error, text []byte) *Error {
	load, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return errorAt(1, "this is not YAML: %v", err)
	}
	line, message := load.Mark.Line, load.Message
	if line == 0 {
		line = textfile.LineAt(text, load.Mark.Index)
	}
	lines := bytes.SplitN(text, []byte("\n"), line+1)
	source := string(lines[min(line, len(lines))-1])
	indent := source[:len(source)-len(strings.TrimLeft(source, " \t\u00a0"))]
	switch {
	case strings.Contains(message, "max depth"):
		return tooDeep(line)
	case strings.Trim(indent, " ") != "":
		return errorAt(line, "this line is indented with a tab or a no-break space; indent with plain spaces")
	case bytes.Contains(text, []byte(":\u00a0")):
		return errorAt(textfile.LineAt(text, bytes.Index(text, []byte(":\u00a0"))), "a no-break space follows the colon; type a plain space there")
	case strings.HasPrefix(source, "```"):
		return errorAt(line, "this line is a Markdown code fence; remove it")
	case strings.Contains(load.ContextMsg, "quoted scalar") && strings.Contains(message, "end of stream"):
		return errorAt(load.ContextMark.Line, "the quote that opens here is never closed; close it")
	case strings.Contains(load.ContextMsg, "flow"):
		return errorAt(load.ContextMark.Line, "broken YAML: %s; close the bracket that opens on this line, and put commas between its items", message)
	case strings.Contains(message, "anchor"):
		return errorAt(line, "broken YAML: %s; define it with & first, or put the text in quotes", message)
	case load.Stage == "reader":
		return errorAt(line, "this is not a text file: %s; save it as UTF-8 text", message)
	default:
		return errorAt(line, "broken YAML: %s; check this line's indentation, and put text that holds \": \" or starts with a sign in quotes", message)
	}
}

// converter remembers the anchors that are complete.
type converter map[*yaml.Node]*Node

func (c converter) convert(from *yaml.Node, depth int) (*Node, *Error) {
	if from.Kind == yaml.AliasNode {
		if node, ok := c[from.Alias]; ok {
			return node, nil
		}
		return nil, errorAt(from.Line, "the alias *%s is inside its own anchor, so it would never end; remove it", from.Value)
	}
	if depth > mostLevels {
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
		node.size, node.depth = node.size+child.size, max(node.depth, child.depth+1)
		if node.size > mostValues {
			return nil, tooMany(content.Line)
		} else if node.depth > mostLevels {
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
		node.Text, node.Quoted = from.Value, from.Style != 0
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
func (n *Node) setPairs(children []*Node) *Error {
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
