package brain

import (
	"github.com/gatherer/gatherer/internal/formats/tagged"
	"github.com/gatherer/gatherer/internal/grammar"
	"github.com/gatherer/gatherer/tree"
)

// AddMadeUpKind adds a kind as one entry of builtInKinds would, with all that an entry can say.
func AddMadeUpKind[A any](c *Catalogue[A]) {
	mood := grammar.Key{Name: "mood", Help: "Which way.", Choices: []string{"calm", "wild"}}
	params := amounts(tagged.Field{Name: "seconds", Required: true}, tagged.Field{Name: "odds"})
	params[1].Form = grammar.Listed
	c.addKind(flow(grammar.Kind{Name: "gamble", Help: "Draws a child, for a time.", Keys: []grammar.Key{mood}, Params: params},
		func(n source[A]) tree.Branch[A] {
			n.choice(n.yaml, mood)
			return tree.Timeout(n.amount(0), tree.Random(n.amountPerChild(1), n.children...))
		}))
}
