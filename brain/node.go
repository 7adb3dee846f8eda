package brain

import (
	"errors"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/tree"
)

var errNoFiles = errors.New("a node by itself can name no file; write out the nodes in place of use")

// ParseNode compiles one node, in JSON, as a brain with the entries of another. So a mind can
// [ai.Mind.Swap] to it and back, and keep its blackboard. The node may come from a stranger: it is held to a
// team's limits, and can use no file. The name is only for messages, and an error is of type [Problems].
func (c *Catalogue[A]) ParseNode(name string, data []byte, like *ai.Brain[A]) (*ai.Brain[A], error) {
	b := c.Open(name, func(string) ([]byte, error) { return nil, errNoFiles }).builder()
	b.Path, b.isTeam = name, true
	node, fault := yamldoc.ParseJSON(name, data)
	if fault != nil {
		b.Add(*fault)
		return nil, b.err()
	}
	b.scope = &scope{path: name, entries: map[string]ai.Entry{}}
	fresh := like.NewMind(0).Context()
	for _, entry := range like.Entries() {
		add := b.board.Add
		if entry.Shared() {
			add = b.board.AddShared
		}
		b.scope.entries[entry.Name()] = add(entry.Name(), entry.Get(fresh))
	}
	root := b.node(node)
	if root == nil {
		root = standIn[A]()
	}
	b.checkTeamSize(node)
	if b.Errors > 0 {
		return nil, b.err()
	}
	brain, err := ai.NewBrain(tree.New(root), &b.board)
	if err != nil {
		b.Errorf(node, "%v", err)
	}
	return brain, b.err()
}
