package yamldoc

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/problem"
)

// ParseJSON is [Parse] for a short line of JSON. It is many times as quick, and takes the escapes that YAML lacks.
func ParseJSON(path string, data []byte) (*Node, *problem.Problem) {
	var line bytes.Buffer
	if err := json.Compact(&line, data); err != nil {
		return nil, problem.At(path, 1, "this is not JSON: %v", err)
	}
	scanner := jsonScanner{text: line.String()}
	root, fault := scanner.value(0)
	if fault != nil {
		fault.File = path
	}
	return root, fault
}

// jsonScanner walks JSON that is known to be sound, and to have no spaces.
type jsonScanner struct {
	text string
	at   int
}

func (s *jsonScanner) value(depth int) (*Node, *problem.Problem) {
	n, start := &Node{Kind: Scalar, Line: 1, Column: s.at + 1}, s.at
	switch s.text[start] {
	case '[', '{':
		return n, s.container(n, depth)
	case '"':
		for s.at++; s.text[s.at] != '"'; s.at++ {
			if s.text[s.at] == '\\' {
				s.at++
			}
		}
		s.at++
		n.Text, n.Quoted = s.text[start+1:s.at-1], true
		if strings.Contains(n.Text, `\`) {
			_ = json.Unmarshal([]byte(s.text[start:s.at]), &n.Text) // it is sound
		}
		return n, nil
	case 'n':
		n.Kind = Null
	}
	for s.at < len(s.text) && !strings.ContainsRune(",]}", rune(s.text[s.at])) {
		s.at++
	}
	n.Text = s.text[start:s.at]
	return n, nil
}

func (s *jsonScanner) container(n *Node, depth int) *problem.Problem {
	if depth > maxLevels {
		return tooDeep(1)
	}
	isMap := s.text[s.at] == '{'
	var children []*Node
	for s.at++; s.text[s.at] != ']' && s.text[s.at] != '}'; {
		if children != nil {
			s.at++ // a comma or a colon
		}
		child, fault := s.value(depth + 1)
		if fault != nil {
			return fault
		}
		children = append(children, child)
	}
	s.at++
	if isMap {
		return n.setPairs(children)
	}
	n.Kind, n.Items = List, children
	return nil
}
