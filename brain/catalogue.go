package brain

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/tree"
)

// Catalogue lists the behaviours that brain files may name. Make one with
// [NewCatalogue] and fill it before use; after that any number of goroutines may
// share it. Adding a name twice, a parameter that files cannot give, or an
// action that [ai.NewBrain] would refuse is a slip in the program, and panics.
type Catalogue[A any] struct {
	leaves map[string]*leaf[A]
	flows  map[string]*customFlow[A]
}

// Role says how a brain file uses a behaviour.
type Role uint8

// The roles.
const (
	Action    Role = iota // after do:
	Condition             // after if: or unless:
	Flow                  // a key that holds a list of children
	Decorator             // a key that holds one child
)

// String returns the role's name.
func (r Role) String() string { return [...]string{"action", "condition", "flow", "decorator"}[r] }

// Behaviour describes one thing that a brain file can name.
type Behaviour struct {
	Name   string
	Role   Role
	Help   string
	Params []Param
}

type leaf[A any] struct {
	Behaviour
	stock    bool // needs no agent, so it runs unscripted in a file's tests
	defaults reflect.Value
	task     func(arguments) ai.Task[A]
	question func(arguments) ai.Question[A]
}

type customFlow[A any] struct {
	Behaviour
	branch func(children []ai.Node[A]) tree.Branch[A]
}

// NewCatalogue returns a catalogue of the stock leaves: Wait, Set, Compare,
// Chance, After, Event, Succeeded and Failed.
func NewCatalogue[A any]() *Catalogue[A] {
	c := &Catalogue[A]{leaves: map[string]*leaf[A]{}, flows: map[string]*customFlow[A]{}}
	addStock(c)
	for _, l := range c.leaves {
		l.stock = true
	}
	return c
}

// AddAction adds an action under its type's name, with the first letter a capital,
// so the type need not be exported.
func AddAction[A any, T ai.Action[A]](c *Catalogue[A], defaults T, help string) {
	mustCompile(ai.Do[A](defaults))
	c.addLeaf(Action, reflect.ValueOf(defaults), help).task = func(args arguments) ai.Task[A] {
		if len(args.bindings) == 0 {
			return ai.Do[A](args.value.Interface().(T))
		}
		return ai.Do[A](boundAction[A, T]{newBound[T](args)})
	}
}

// AddActionWith adds an action that has memory, under its type's name.
func AddActionWith[A, M any, T ai.ActionWith[A, M]](c *Catalogue[A], defaults T, help string) {
	mustCompile(ai.DoWith[A, M](defaults))
	c.addLeaf(Action, reflect.ValueOf(defaults), help).task = func(args arguments) ai.Task[A] {
		if len(args.bindings) == 0 {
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
	c.addLeaf(Condition, reflect.ValueOf(defaults), help).question = func(args arguments) ai.Question[A] {
		if len(args.bindings) == 0 {
			return ai.If[A](args.value.Interface().(T))
		}
		return ai.If[A](boundCondition[A, T]{newBound[T](args)})
	}
}

// AddFlow adds a kind of flow. Files use its name as they use sequence.
func AddFlow[A, M any](c *Catalogue[A], name string, next tree.FlowFunc[M], help string) {
	if slices.Contains(c.kindKeys(), name) || slices.Contains(nodeKeys, name) {
		panic(fmt.Sprintf("brain: %q is already a key of brain files", name))
	}
	c.flows[name] = &customFlow[A]{Behaviour{Name: name, Role: Flow, Help: help}, func(children []ai.Node[A]) tree.Branch[A] {
		return tree.Flow(name, next, children...)
	}}
}

func (c *Catalogue[A]) addLeaf(role Role, defaults reflect.Value, help string) *leaf[A] {
	if c.leaves == nil {
		panic("brain: make a catalogue with NewCatalogue")
	}
	name, _, _ := strings.Cut(defaults.Type().Name(), "[")
	if defaults.Kind() != reflect.Struct || name == "" {
		panic(fmt.Sprintf("brain: a behaviour must be a value of a named struct type, not a %s", defaults.Type()))
	}
	name = strings.ToUpper(name[:1]) + name[1:]
	if c.leaves[name] != nil {
		panic(fmt.Sprintf("brain: the catalogue already has a behaviour named %s", name))
	}
	c.leaves[name] = &leaf[A]{Behaviour: Behaviour{name, role, help, paramsOf(defaults)}, defaults: defaults}
	return c.leaves[name]
}

// Behaviours returns all that a file can name, the built-in flows and
// decorators included, by role and then by name.
func (c *Catalogue[A]) Behaviours() []Behaviour {
	all := slices.Clone(branchKinds)
	for _, l := range c.leaves {
		all = append(all, l.Behaviour)
	}
	for _, f := range c.flows {
		all = append(all, f.Behaviour)
	}
	for i := range all { // the caller's own, all the way down
		all[i].Params = slices.Clone(all[i].Params)
		for j, p := range all[i].Params {
			all[i].Params[j].Choices = slices.Clone(p.Choices)
		}
	}
	slices.SortFunc(all, func(a, b Behaviour) int { return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(a.Name, b.Name)) })
	return all
}

// names returns the names of the behaviours that have a role.
func (c *Catalogue[A]) names(role Role) []string {
	var names []string
	for _, b := range c.Behaviours() {
		if b.Role == role {
			names = append(names, b.Name)
		}
	}
	return names
}

// kindKeys returns the keys of which a node has exactly one.
func (c *Catalogue[A]) kindKeys() []string {
	return slices.Concat([]string{"do", "if", "use", "machine"}, c.names(Flow), c.names(Decorator))
}
