package brain

import (
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/grammar"
)

// builder turns a file into nodes, once. It goes on after a fault, with a
// stand-in for what is broken, so that one run reports them all.
type builder[A any] struct {
	*File[A]
	reader
	board     ai.Blackboard
	scope     *scope
	nodes     int
	depth     int
	uses      map[string]int // how often each file has been used, to name its entries
	useIDs    map[string]int // the same of each use's name
	handlers  []ai.Handler[A]
	delivered map[delivery]ai.Type // of the entry that takes it
	shared    map[string]sharedEntry
	roles     []string // of a team
	isTeam    bool     // it is held to a team's limits
	work      work
	overLimit bool // nothing more is worth reading

	test     *testRun       // while a test's brain is built
	scripted map[string]int // while checking: how many tests script each name
}

func (f *File[A]) builder() *builder[A] {
	b := &builder[A]{
		File: f, uses: map[string]int{}, useIDs: map[string]int{},
		shared: map[string]sharedEntry{}, delivered: map[delivery]ai.Type{},
	}
	b.Limit = maxProblems
	return b
}

// descend counts a node against the limits. Unless it reports false, call ascend after.
func (b *builder[A]) descend(at *yamldoc.Node) bool {
	b.nodes++
	b.spend(at, 1)
	switch {
	case b.overLimit:
	case b.nodes > yamldoc.MaxNodes:
		b.Errorf(at, "the brain is past the limit of %d nodes, counting each use and alias; make it smaller", yamldoc.MaxNodes)
	case b.depth >= yamldoc.MaxDepth:
		b.Errorf(at, "the brain is nested past the limit of %d levels, counting each use and alias; flatten it", yamldoc.MaxDepth)
	default:
		b.depth++
		return true
	}
	b.overLimit = true
	return false
}

func (b *builder[A]) ascend() { b.depth-- }

// compile returns the file's brain, or nil if there is a fault.
func (b *builder[A]) compile() *ai.Brain[A] {
	doc := b.document(b.path)
	if !b.open(doc) {
		return nil
	}
	b.scope = &scope{path: doc.path, entries: map[string]ai.Entry{}}
	for _, pair := range b.Pairs(doc.root.Get("blackboard"), "blackboard") {
		b.declare(pair.Key.Text, b.initialValue(pair))
	}
	b.declareShared(doc.root)
	b.isTeam = b.isTeam || doc.root.Get("team") != nil
	root := b.root(doc.root)
	b.readHandlers(doc.root)
	b.checkTeamSize(doc.root)
	if b.Errors > 0 {
		return nil
	}
	brain, err := ai.NewBrain(root, &b.board, b.handlers...)
	if err != nil {
		b.Errorf(doc.root, "%v", err)
	}
	return brain
}

// open makes a document the one that problems are in, and checks its heading.
func (b *builder[A]) open(doc *document) bool {
	b.Path = doc.path
	switch {
	case doc.readErr != nil:
		b.Add(problem.Problem{File: doc.path, Message: strings.TrimPrefix(doc.readErr.Error(), doc.path+": ")})
		return false
	case doc.syntax != nil:
		b.Add(*doc.syntax)
		return false
	case doc.root.Empty():
		b.Errorf(doc.root, "the file is empty; begin with version: %d, and then a tree: or a machine:", grammar.Version)
		return false
	}
	version := doc.root.Get("version")
	switch given, _ := version.Number(); {
	case doc.root.Kind != yamldoc.Map || given == grammar.Version:
	case version == nil:
		b.Warnf(doc.root, "the file has no version; add version: %d at the top", grammar.Version)
	case given > grammar.Version:
		b.Errorf(version, "the file has version %g, and this program reads version %d; get a newer one",
			given, grammar.Version)
		return false
	default:
		b.Errorf(version, "%s is not a version; write version: %d", version.Describe(), grammar.Version)
	}
	b.CheckCut(doc.root.Get("about"))
	return b.isMap(doc.root, "a brain file", grammar.FileKeys)
}

// root builds a file's tree or machine.
func (b *builder[A]) root(file *yamldoc.Node) ai.Node[A] {
	tree, machine := file.Get("tree"), file.Get("machine")
	switch team := file.Get("team"); {
	case team != nil && (tree != nil || machine != nil):
		b.Errorf(team, "the file has both a team and a brain of its own; make that one of the team's roles")
	case team != nil:
		b.refuseTreeKeys(file)
		return b.team(team)
	case tree != nil && machine != nil:
		b.Errorf(machine, "the file has both a tree and a machine; keep one, or put one inside the other")
	case tree != nil:
		return b.tree(file, ai.Caption{})
	case machine != nil:
		b.refuseTreeKeys(file)
		return b.machine(machine, b.caption(machine))
	default:
		b.Errorf(file, "the file has no brain in it; add a tree: or a machine:")
	}
	return standIn[A]()
}

// standIn takes the place of a node that has a fault, or of a tree that is all disabled.
func standIn[A any]() ai.Question[A] { return ai.Any[A]() }
