package brain

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/tagged"
	"github.com/gatherer/gatherer/internal/grammar"
	"github.com/gatherer/gatherer/tree"
)

// Catalogue lists the behaviours that brain files may name. Make one with
// [NewCatalogue] and fill it before use; after that any number of goroutines may
// share it.
//
// A name means what was added under it last. So your own behaviour takes the place
// of a stock one, and your own flow that of a built-in kind of node.
//
// A parameter that files cannot give, or an action that [ai.NewBrain] would refuse,
// is a slip in the program, and panics.
type Catalogue[A any] struct {
	leaves    map[string]*leaf[A]
	kinds     []kind[A]
	nodeKeys  []grammar.Key // all that a node of some kind may have
	described bool          // it was read from a description, and can run none of the game's own
	origins   *sync.Map     // of the brains that it has compiled
}

type leaf[A any] struct {
	grammar.Behaviour
	defaults reflect.Value // none if it is only described
	task     func(arguments) ai.Task[A]
	question func(arguments) ai.Question[A]
	measure  func(arguments) ai.Measure[A]
	picker   func(args arguments, into ai.Entry, score ai.Score[A]) ai.Picker[A]
}

// NewCatalogue returns a catalogue of the stock leaves: Wait, Set, Add,
// ResetCooldown, Compare, Chance, After, Event, Succeeded and Failed.
func NewCatalogue[A any]() *Catalogue[A] {
	c := &Catalogue[A]{leaves: map[string]*leaf[A]{}, origins: &sync.Map{}}
	for _, k := range builtInKinds[A]() {
		k.stock = true
		c.addKind(k)
	}
	c.nodeKeys = append(c.nodeKeys, grammar.NodeKeys...)
	addStock(c)
	for _, l := range c.leaves {
		l.Stock = true
	}
	return c
}

// AddAction adds an action under its type's name, with the first letter a capital,
// so the type need not be exported. Its parameters are its fields that have a yaml tag.
func AddAction[A any, T ai.Action[A]](c *Catalogue[A], defaults T, help string) {
	mustCompile(ai.Do[A](defaults))
	c.addLeaf(grammar.Action, reflect.ValueOf(defaults), help).task = func(args arguments) ai.Task[A] {
		if args.fixed() {
			return ai.Do[A](args.value.Interface().(T))
		}
		return ai.Do[A](boundAction[A, T]{newBound[T](args)})
	}
}

// AddActionWith adds an action that has memory, under its type's name.
func AddActionWith[A, M any, T ai.ActionWith[A, M]](c *Catalogue[A], defaults T, help string) {
	mustCompile(ai.DoWith[A, M](defaults))
	c.addLeaf(grammar.Action, reflect.ValueOf(defaults), help).task = func(args arguments) ai.Task[A] {
		if args.fixed() {
			return ai.DoWith[A, M](args.value.Interface().(T))
		}
		return ai.DoWith[A, M](boundActionWith[A, M, T]{newBound[T](args)})
	}
}

// mustCompile tells the programmer now of what would else be blamed on a designer's file.
func mustCompile[A any](task ai.Task[A]) {
	if _, err := ai.NewBrain(task, nil); err != nil {
		panic("brain: " + err.Error())
	}
}

// AddCondition adds a condition under its type's name.
func AddCondition[A any, T ai.Condition[A]](c *Catalogue[A], defaults T, help string) {
	c.addLeaf(grammar.Condition, reflect.ValueOf(defaults), help).question = func(args arguments) ai.Question[A] {
		if args.fixed() {
			return ai.If[A](args.value.Interface().(T))
		}
		return ai.If[A](boundCondition[A, T]{newBound[T](args)})
	}
}

// AddMeasure adds a measure under its type's name.
func AddMeasure[A any, T ai.Measure[A]](c *Catalogue[A], defaults T, help string) {
	c.addLeaf(grammar.Measure, reflect.ValueOf(defaults), help).measure = func(args arguments) ai.Measure[A] {
		if args.fixed() {
			return args.value.Interface().(T)
		}
		return boundMeasure[A, T]{newBound[T](args)}
	}
}

// AddFinder adds a finder under its type's name.
func AddFinder[A any, V ai.Storable, T ai.Finder[A, V]](c *Catalogue[A], defaults T, help string) {
	l := c.addLeaf(grammar.Finder, reflect.ValueOf(defaults), help)
	l.Finds = ai.ValueOf(*new(V)).Type()
	l.picker = func(args arguments, into ai.Entry, score ai.Score[A]) ai.Picker[A] {
		return ai.Pick(boundFinder[A, V, T]{newBound[T](args)}, ai.Key[V]{Entry: into}, score...)
	}
}

// AddFlow adds a kind of flow. Files use its name as they use sequence. It panics if
// that is a key of every node: name, with, disabled, at or group.
func AddFlow[A, M any](c *Catalogue[A], name string, next tree.FlowFunc[M], help string) {
	c.addFlow(name, help, func(n source[A]) tree.Branch[A] { return tree.Flow(n.flowName(), next, n.children...) })
}

// AddAgentFlow is [AddFlow] for a flow that looks at its agent. A file's tests have none, so they cannot run it.
func AddAgentFlow[A, M any](c *Catalogue[A], name string, next tree.AgentFlowFunc[A, M], help string) {
	c.addFlow(name, help, func(n source[A]) tree.Branch[A] {
		if n.test != nil {
			return n.standInFlow()
		}
		return tree.AgentFlow(n.flowName(), next, n.children...)
	})
}

func (c *Catalogue[A]) addFlow(name, help string, build func(source[A]) tree.Branch[A]) {
	if grammar.HasKey(grammar.NodeKeys, name) {
		panic(fmt.Sprintf("brain: %q is a key of every node; give the flow another name", name))
	}
	c.addKind(flow(grammar.Kind{Name: name, Help: help}, build))
}

// A Chooser is a behaviour with a parameter whose choices no tag can state, since each game has its own.
type Chooser interface {
	// Choices is asked once, of the defaults. With nil the tag counts.
	Choices(param string) []string
}

func (c *Catalogue[A]) addLeaf(role grammar.Role, defaults reflect.Value, help string) *leaf[A] {
	if c.leaves == nil {
		panic("brain: make a catalogue with NewCatalogue")
	}
	name, params, err := tagged.Read(defaults, paramOf)
	if err != nil {
		panic("brain: " + err.Error())
	}
	if chooser, ok := defaults.Interface().(Chooser); ok {
		for i, p := range params {
			if choices := chooser.Choices(p.Name); choices != nil {
				params[i].Choices = choices
			}
		}
	}
	name, _, _ = strings.Cut(name, "[") // a generic type's arguments
	described := grammar.Behaviour{Name: name, Role: role, Help: help, Params: params}
	c.leaves[name] = &leaf[A]{Behaviour: described, defaults: defaults}
	return c.leaves[name]
}

// Grammar describes the catalogue's files, for this module's editor. Do not change it.
func (c *Catalogue[A]) Grammar() grammar.Grammar {
	g := grammar.Grammar{NodeKeys: c.nodeKeys}
	for _, l := range c.leaves {
		g.Behaviours = append(g.Behaviours, l.Behaviour)
	}
	for _, k := range c.kinds {
		g.Kinds = append(g.Kinds, k.Kind)
		if role, ok := grammar.BranchRoles[k.Holds]; ok {
			branch := grammar.Behaviour{Name: k.Name, Role: role, Help: k.Help, Params: k.Params, Stock: k.stock}
			g.Behaviours = append(g.Behaviours, branch)
		}
	}
	slices.SortFunc(g.Behaviours, func(a, b grammar.Behaviour) int {
		return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(a.Name, b.Name))
	})
	return g
}

// Schema returns a JSON Schema of the brain files that this catalogue accepts.
// With it, a text editor completes names and parameters and shows their help.
func (c *Catalogue[A]) Schema() []byte { return c.Grammar().Schema() }

// leafNames returns the names of the leaves with a role, in no order.
func (c *Catalogue[A]) leafNames(role grammar.Role) iter.Seq[string] {
	leaves := maps.Clone(c.leaves)
	maps.DeleteFunc(leaves, func(_ string, l *leaf[A]) bool { return l.Role != role })
	return maps.Keys(leaves)
}

// addKind first takes away the kinds to which the name means something else, as where does to pick.
func (c *Catalogue[A]) addKind(k kind[A]) {
	c.kinds = slices.DeleteFunc(c.kinds, func(old kind[A]) bool {
		return old.Name == k.Name || grammar.HasKey(old.Keys, k.Name) || grammar.HasKey(old.ChildKeys, k.Name)
	})
	c.kinds = append(c.kinds, k)
	for _, key := range slices.Concat([]grammar.Key{{Name: k.Name}}, k.Keys, k.ChildKeys) {
		if !grammar.HasKey(c.nodeKeys, key.Name) {
			c.nodeKeys = append(c.nodeKeys, key)
		}
	}
}

// kind returns the kind of node with a name, or nil.
func (c *Catalogue[A]) kind(name string) *kind[A] {
	if i := slices.IndexFunc(c.kinds, func(k kind[A]) bool { return k.Name == name }); i >= 0 {
		return &c.kinds[i]
	}
	return nil
}

// kindsWith returns the names of the kinds that have a key of their own.
func (c *Catalogue[A]) kindsWith(key string) (names []string) {
	for _, k := range c.kinds {
		if grammar.HasKey(k.Keys, key) {
			names = append(names, k.Name)
		}
	}
	return names
}
