package movingai

import (
	"strings"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/textfile"
)

// text hands out the lines of a file, however an editor encoded and ended them.
type text struct {
	name, rest string
	line       int
}

func newText(name string, data []byte) (*text, error) {
	decoded, fault := textfile.Text(name, data)
	if fault != nil {
		return nil, fault
	}
	return &text{name: name, rest: string(decoded)}, nil
}

// next returns the next line that is not blank, without its trailing space.
func (t *text) next() (line string, ok bool) {
	for t.rest != "" {
		line, t.rest, _ = strings.Cut(t.rest, "\n")
		t.line++
		line = strings.TrimRight(line, " \t")
		if strings.TrimSpace(line) != "" {
			return line, true
		}
	}
	return "", false
}

func (t *text) errorf(format string, args ...any) error {
	return problem.At(t.name, max(t.line, 1), format, args...)
}
