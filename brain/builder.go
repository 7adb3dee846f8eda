package brain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/suggest"
	"github.com/gatherer/gatherer/internal/yamldoc"
)

// mostProblems keeps a thoroughly broken file from burying its first fault.
const mostProblems = 50

var fileKeys = []string{"version", "about", "blackboard", "tree", "machine", "budget", "on-interrupt", "tests", "at", "group", "groups", "loose"}

// builder turns a file into nodes, once. It goes on after a fault, with a
// stand-in for what is broken, so that one run reports them all.
type builder[A any] struct {
	*File[A]
	reporter
	board ai.Blackboard
	scope *scope
	nodes int
	depth int
	uses  map[string]int // how often each file has been used, to name its entries
	kinds []string       // the keys that a node may have

	test     *testRun        // while a test's brain is built
	scripted map[string]bool // while checking: the names that tests script
}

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

// descend counts a node against the limits. Unless it reports false, call ascend after.
func (b *builder[A]) descend(at *yamldoc.Node) bool {
	b.nodes++
	switch {
	case b.nodes > yamldoc.MaxNodes:
		b.errorf(at, "the brain is past the limit of %d nodes, counting each use and alias; make it smaller", yamldoc.MaxNodes)
	case b.depth >= yamldoc.MaxDepth:
		b.errorf(at, "the brain is nested past the limit of %d levels, counting each use and alias; flatten it", yamldoc.MaxDepth)
	case !b.hopeless:
		b.depth++
		return true
	}
	b.hopeless = true
	return false
}

func (b *builder[A]) ascend() { b.depth-- }

// compile returns the file's brain, or nil if there is a fault.
func (b *builder[A]) compile() *ai.Brain[A] {
	b.uses = map[string]int{}
	doc := b.document(b.path)
	if !b.open(doc) {
		return nil
	}
	b.scope = &scope{path: doc.path, entries: map[string]ai.Entry{}}
	for _, pair := range b.pairs(doc.root.Get("blackboard"), "blackboard") {
		b.declare(pair.Key.Text, b.initialValue(pair))
	}
	root := b.root(doc.root)
	if b.faults > 0 {
		return nil
	}
	brain, err := ai.NewBrain(root, &b.board)
	if err != nil {
		b.errorf(doc.root, "%v", err)
	}
	return brain
}

// open makes a document the one that problems are in, and checks its heading.
func (b *builder[A]) open(doc *document) bool {
	b.file = doc.path
	switch {
	case doc.readErr != nil:
		b.report(Problem{File: doc.path, Message: strings.TrimPrefix(doc.readErr.Error(), doc.path+": ")})
		return false
	case doc.syntax != nil:
		b.report(Problem{File: doc.path, Line: doc.syntax.Line, Message: doc.syntax.Message})
		return false
	case doc.root.Empty():
		b.errorf(doc.root, "the file is empty; begin with version: %d, and then a tree: or a machine:", version)
		return false
	}
	switch given, _ := doc.root.Get("version").Number(); {
	case doc.root.Kind != yamldoc.Map || given == version:
	case doc.root.Get("version") == nil:
		b.warnf(doc.root, "the file has no version; add version: %d at the top", version)
	case given > version:
		b.errorf(doc.root.Get("version"), "the file has version %g, and this program reads version %d; get a newer one", given, version)
		return false
	default:
		b.errorf(doc.root.Get("version"), "%s is not a version; write version: %d", doc.root.Get("version").Describe(), version)
	}
	return b.isMap(doc.root, "a brain file", fileKeys...)
}

// root builds a file's tree or machine.
func (b *builder[A]) root(file *yamldoc.Node) ai.Node[A] {
	tree, machine := file.Get("tree"), file.Get("machine")
	switch {
	case tree != nil && machine != nil:
		b.errorf(machine, "the file has both a tree and a machine; keep one, or put one inside the other")
	case tree != nil:
		return b.tree(file, ai.Caption{})
	case machine != nil:
		b.refuseTreeKeys(file)
		return b.machine(machine, b.caption(machine))
	default:
		b.errorf(file, "the file has no brain in it; add a tree: or a machine:")
	}
	return standIn[A]()
}

// standIn takes the place of a node that has a fault, or of a tree that is all disabled.
func standIn[A any]() ai.Question[A] { return ai.Any[A]() }
