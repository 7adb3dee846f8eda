package brain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/suggest"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

// mostProblems keeps a thoroughly broken file from burying its first fault.
const mostProblems = 50

// reporter collects problems in the file that is being read.
type reporter struct {
	file     string
	problems Problems
	faults   int
	hopeless bool // past a limit: nothing more is worth reading
}

func (r *reporter) report(p Problem) {
	if !p.Warning {
		r.faults++
	}
	if !r.hopeless && (len(r.problems) < mostProblems || !p.Warning && r.faults == 1) && !slices.Contains(r.problems, p) {
		r.problems = append(r.problems, p)
	}
}

func (r *reporter) errorf(at *yamldoc.Node, format string, args ...any) {
	r.report(Problem{r.file, at.Line, at.Column, fmt.Sprintf(format, args...), false})
}

func (r *reporter) warnf(at *yamldoc.Node, format string, args ...any) {
	r.report(Problem{r.file, at.Line, at.Column, fmt.Sprintf(format, args...), true})
}

// isMap reports whether a value is a map, and complains of keys that are not
// among those known. Keys that start with x- are the writer's own.
func (r *reporter) isMap(n *yamldoc.Node, what string, known ...string) bool {
	if n.Kind != yamldoc.Map {
		r.errorf(n, "%s must be a map, not %s; give it keys such as %s:", what, n.Describe(), known[0])
		return false
	}
	for _, pair := range n.Pairs {
		if key := pair.Key.Text; !slices.Contains(known, key) && !strings.HasPrefix(key, "x-") {
			r.errorf(pair.Key, "unknown key %q in %s; %s", key, what, suggest.Cure(key, known))
		}
	}
	return true
}

// pairs returns the entries of a map whose keys are the writer's names. It may be missing.
func (r *reporter) pairs(n *yamldoc.Node, what string) []yamldoc.Pair {
	if n.Empty() || n.Kind == yamldoc.List && len(n.Items) == 0 {
		return nil
	}
	if n.Kind != yamldoc.Map {
		r.errorf(n, "%s must be a map, not %s; write each as name: value", what, n.Describe())
	}
	return n.Pairs
}

// text returns a map's value that must be a name. It is "" if it is missing.
func (r *reporter) text(n *yamldoc.Node, key string) string {
	value := n.Get(key)
	if value == nil {
		return ""
	}
	if value.Kind > yamldoc.Scalar || strings.TrimSpace(value.Text) == "" {
		r.errorf(value, "%s needs a name, not %s; write one after the colon", key, value.Describe())
	}
	return strings.TrimSpace(value.Text)
}

func (r *reporter) flag(n *yamldoc.Node, key string) bool {
	value, ok := n.Get(key).Bool()
	if !ok && !n.Get(key).Empty() {
		r.errorf(n.Get(key), "%s is %s; write true or false", key, n.Get(key).Describe())
	}
	return value
}

// caption says where a node is written, and checks its place in the editor.
func (r *reporter) caption(n *yamldoc.Node) ai.Caption {
	if at := n.Get("at"); !at.Empty() {
		if _, ok := pointOf(at); !ok {
			r.errorf(at, "at must be a place such as [120, 40]; mend or remove it")
		}
	}
	return ai.Caption{Label: r.text(n, "name"), Source: ai.Source{File: r.file, Line: n.Line, Column: n.Column}}
}
