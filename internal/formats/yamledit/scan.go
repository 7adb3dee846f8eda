package yamledit

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"go.yaml.in/yaml/v4"
)

// scanner walks through a text whose structure the YAML parser has already
// found, and notes how each node is written. If it loses its way, on syntax that
// it does not know, the result is not used.
type scanner struct {
	text    string
	at      int
	lost    bool
	anchors map[*yaml.Node]*Node
}

func (d *Document) scan(text string, from *yaml.Node) {
	if d.unended {
		text += "\n"
	}
	s := &scanner{text: text, anchors: map[*yaml.Node]*Node{}}
	d.head = s.comments()
	for strings.HasPrefix(s.rest(), "---") || strings.HasPrefix(s.rest(), "%") {
		d.head += s.restOfLine() + "\n" + s.comments()
	}
	root := newNode(from)
	if isBlock(from) {
		s.block(root, from, 0, false)
		root.margin = root.step
	} else {
		root.margin = len(s.take(" "))
		s.inline(root, from, 0, false)
		root.trail = s.restOfLine()
	}
	if !s.lost {
		d.Root, d.tail = root, s.rest()
	}
}

func newNode(from *yaml.Node) *Node {
	n := &Node{Line: from.Line, Column: from.Column, spelling: spelling{anchor: from.Anchor}}
	switch {
	case from.Kind == yaml.MappingNode:
		n.Kind = yamldoc.Map
	case from.Kind == yaml.SequenceNode:
		n.Kind = yamldoc.List
	case from.Kind == yaml.ScalarNode && from.ShortTag() != "!!null":
		n.Kind = yamldoc.Scalar
		fallthrough
	default:
		n.Text, n.Quoted = from.Value, from.Style != 0
	}
	return n
}

func isBlock(from *yaml.Node) bool {
	return (from.Kind == yaml.MappingNode || from.Kind == yaml.SequenceNode) && from.Style&yaml.FlowStyle == 0
}

func isComment(line string) bool {
	bare := strings.TrimLeft(line, " \t\n")
	return bare == "" || bare[0] == '#'
}

func (s *scanner) rest() string { return s.text[s.at:] }

func (s *scanner) advance(n int) string {
	taken := s.rest()[:min(max(n, 0), len(s.rest()))]
	s.at += len(taken)
	return taken
}

// expect passes one character, which must be one of these.
func (s *scanner) expect(these string) {
	r, size := utf8.DecodeRuneInString(s.rest())
	s.lost = s.lost || s.advance(size) == "" || !strings.ContainsRune(these, r)
}

func (s *scanner) take(these string) string {
	return s.advance(len(s.rest()) - len(strings.TrimLeft(s.rest(), these)))
}

func (s *scanner) line() string {
	line, _, _ := strings.Cut(s.rest(), "\n")
	return line
}

// restOfLine moves to the next line, and returns what it passed before the line end.
func (s *scanner) restOfLine() string {
	return strings.TrimSuffix(s.advance(len(s.line())+1), "\n")
}

// comments passes whole lines of comment or nothing.
func (s *scanner) comments() string {
	start := s.at
	for s.rest() != "" && isComment(s.line()) {
		s.restOfLine()
	}
	return s.text[start:s.at]
}

// space passes white space and comments, over any number of lines.
func (s *scanner) space() string {
	start := s.at
	for s.take(" \t\n"); strings.HasPrefix(s.rest(), "#"); s.take(" \t\n") {
		s.restOfLine()
	}
	return s.text[start:s.at]
}

func (s *scanner) column() int { return s.at - strings.LastIndexByte(s.text[:s.at], '\n') - 1 }

// props passes an anchor and a tag.
func (s *scanner) props(from *yaml.Node) string {
	start, end := s.at, s.at
	for range 2 {
		s.take(" ")
		if from.Anchor != "" && strings.HasPrefix(s.rest(), "&") {
			s.advance(1 + len(from.Anchor))
			end = s.at
		} else if from.Style&yaml.TaggedStyle != 0 && strings.HasPrefix(s.rest(), "!") {
			s.advance(strings.IndexAny(s.rest(), " \n"))
			end = s.at
		}
	}
	s.at = end
	return s.text[start:end]
}

// each calls scan for every child, with its key in a map, and then settles a merge.
func (s *scanner) each(n *Node, from *yaml.Node, scan func(child *Node, key, value *yaml.Node)) {
	size := 1
	if from.Kind == yaml.MappingNode {
		size = 2
	}
	for group := range slices.Chunk(from.Content, size) {
		value, key := group[size-1], group[0]
		child := newNode(value)
		if size == 1 {
			key = nil
		}
		scan(child, key, value)
		if key != nil && key.Value == "<<" && key.Style == 0 {
			n.merge, n.mergeAt = child, len(n.Children)
		} else {
			n.Children = append(n.Children, child)
		}
	}
	for _, source := range n.merge.Each() {
		for _, entry := range source.Entries() {
			there := n.Get(entry.Key)
			if there == nil {
				child := entry.Clone()
				child.merged, child.lead, child.trail = true, "", ""
				n.Children = append(n.Children, child)
			}
			if there == nil || !there.merged {
				n.inherited = append(n.inherited, entry.Clone())
			}
		}
	}
	s.anchors[from] = n
}

func (s *scanner) key(child *Node, key *yaml.Node) {
	start := s.at
	s.scalar(key, 0)
	s.take(" ")
	s.expect(":")
	child.Key, child.forKey, child.head = key.Value, key.Value, s.text[start:s.at]
	child.KeyLine, child.KeyColumn = key.Line, key.Column
}

// block scans a map or list that has a line for each entry. If it is compact,
// the scanner is at its first entry; otherwise at the start of a line.
func (s *scanner) block(n *Node, from *yaml.Node, outer int, compact bool) {
	s.each(n, from, func(child *Node, key, value *yaml.Node) {
		if !compact {
			child.lead = s.comments()
			s.take(" ")
		}
		indent := s.column()
		compact, child.base, n.step, n.hasStep = false, indent, indent-outer, true
		if key != nil {
			s.key(child, key)
		} else {
			s.expect("-")
		}
		s.value(child, value, indent, key == nil)
	})
}

// value scans what follows a colon or a dash, to the end of its last line.
func (s *scanner) value(n *Node, from *yaml.Node, indent int, afterDash bool) {
	n.props = s.props(from)
	switch below := isComment(s.line()); {
	case isBlock(from) && below:
		n.trail, n.ownLines = s.restOfLine(), afterDash
		s.block(n, from, indent, false)
	case isBlock(from):
		s.take(" ")
		s.block(n, from, indent, true)
	case n.Kind == yamldoc.Null && n.Text == "" && from.Kind == yaml.ScalarNode:
		n.trail, s.anchors[from] = s.restOfLine(), n
	default:
		n.gap = s.space()
		s.inline(n, from, indent, false)
		n.trail = s.restOfLine()
	}
	s.lost = s.lost || !isComment(n.trail)
}

// inline scans a scalar, an alias, or something in brackets.
func (s *scanner) inline(n *Node, from *yaml.Node, indent int, inFlow bool) {
	n.inFlow = inFlow
	switch from.Kind {
	case yaml.AliasNode:
		s.advance(1 + len(from.Value))
		n.alias = from.Value
		if s.anchors[from.Alias] != nil {
			target := s.anchors[from.Alias].Clone()
			n.Kind, n.Text, n.Quoted, n.Children, n.flow = target.Kind, target.Text, target.Quoted, target.Children, target.flow
		}
	case yaml.ScalarNode:
		n.raw, n.forRaw, s.anchors[from] = s.scalar(from, indent), from.Value, n
	default:
		s.brackets(n, from, indent)
	}
}

func (s *scanner) brackets(n *Node, from *yaml.Node, indent int) {
	n.flow = true
	s.expect("[{")
	var last *Node
	s.each(n, from, func(child *Node, key, value *yaml.Node) {
		child.base = indent
		if last == nil {
			n.pad = s.space()
		} else {
			last.after = s.space()
			s.expect(",")
			child.before = s.space()
			child.tight = child.before == ""
		}
		last = child
		if key != nil {
			s.key(child, key)
		}
		child.props = s.props(value)
		child.gap = s.space()
		s.inline(child, value, indent, true)
	})
	start := s.at
	s.space()
	if strings.HasPrefix(s.rest(), ",") {
		s.advance(1)
		s.space()
	}
	n.closing = s.text[start:s.at]
	s.expect("]}")
}

// scalar passes a scalar whose value is known, and returns how it is written.
func (s *scanner) scalar(from *yaml.Node, indent int) string {
	start := s.at
	switch {
	case from.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		end := s.at + len(s.line())
		for s.restOfLine(); s.rest() != ""; s.restOfLine() {
			line := s.line()
			if bare := strings.TrimLeft(line, " "); bare != "" && len(line)-len(bare) <= indent {
				break
			} else if bare != "" {
				end = s.at + len(line)
			}
		}
		s.at = end
	case from.Style&yaml.DoubleQuotedStyle != 0:
		s.advance(1)
		for s.rest() != "" && s.advance(1) != `"` {
			if s.text[s.at-1] == '\\' {
				s.advance(1)
			}
		}
	case from.Style&yaml.SingleQuotedStyle != 0:
		for strings.HasPrefix(s.rest(), "'") { // '' is a quote, so it opens again
			s.advance(1)
			s.advance(strings.IndexByte(s.rest(), '\'') + 1)
		}
	default:
		for _, r := range from.Value { // it may be folded over lines, so only count what is not space
			if r != ' ' && r != '\t' && r != '\n' {
				s.take(" \t\n")
				s.expect(string(r))
			}
		}
	}
	return s.text[start:s.at]
}
