package quest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/formats/suggest"
	"github.com/gatherer/gatherer/internal/formats/tagged"
)

// Catalogue lists a game's own checks and effects. Give it to runs in their [Cast], and to
// the checker in its [Stage]. The zero value is empty. Fill it before use, and then share it freely.
//
// Each is a struct whose tagged fields are its parameters, as with a brain's behaviours:
//
//	type Rain struct {
//		Hours int `yaml:"hours" help:"How long it lasts." min:"1" max:"24"`
//	}
//
// A field is a string, a bool, an int or a float64, and its tags are those of package brain: yaml, help,
// min, max, choices and required. Adding a name twice, or another type of field, is a slip in the program, and panics.
type Catalogue struct{ verbs []*verb }

// Check is a question that a game of the type W answers. Like the rest of the
// [World], the answer should hold still while a run is talking, unless an effect changes it.
type Check[W World] interface{ Holds(world W) bool }

// Effect is something that a quest has a game of the type W do.
type Effect[W World] interface{ Do(world W) }

type verb struct {
	questfile.Verb
	defaults reflect.Value
	// run answers a check or carries out an effect, if the world is of its type.
	run func(filled reflect.Value, world World) (holds, fits bool)
}

// AddCheck adds a check under its type's name, with the first letter a capital.
func AddCheck[W World, T Check[W]](c *Catalogue, defaults T, help string) {
	addVerb(c, questfile.Verb{Help: help}, defaults, T.Holds)
}

// AddEffect adds an effect under its type's name, with the first letter a capital.
func AddEffect[W World, T Effect[W]](c *Catalogue, defaults T, help string) {
	addVerb(c, questfile.Verb{Help: help, Effect: true}, defaults, func(effect T, world W) bool {
		effect.Do(world)
		return true
	})
}

func addVerb[W World, T any](c *Catalogue, described questfile.Verb, defaults T, run func(T, W) bool) {
	value := reflect.ValueOf(defaults)
	var err error
	described.Name, described.Params, err = tagged.Read(value, paramOf)
	if err != nil {
		panic("quest: " + err.Error())
	}
	if slices.ContainsFunc(c.verbs, func(v *verb) bool { return v.Name == described.Name }) {
		panic("quest: " + described.Name + " is added twice")
	}
	c.verbs = append(c.verbs, &verb{described, value, func(filled reflect.Value, world World) (holds, fits bool) {
		own, fits := world.(W)
		params, _ := reflect.TypeAssert[T](filled)
		return fits && run(params, own), fits
	}})
}

// Verbs returns the checks and effects, by name, for the editor. A nil catalogue has none.
func (c *Catalogue) Verbs() (all []questfile.Verb) {
	if c == nil {
		return nil
	}
	for _, v := range c.verbs {
		all = append(all, v.Verb)
	}
	slices.SortFunc(all, func(a, b questfile.Verb) int { return strings.Compare(a.Name, b.Name) })
	return all
}

var verbKinds = map[bool]string{false: "check", true: "effect"}

// bind returns what a call names, with its parameters filled in. With no values, a $number is taken to fit.
func (c *Catalogue) bind(call *questfile.Call, effect bool, values questfile.Values) (*verb, reflect.Value, error) {
	if c != nil {
		if i := slices.IndexFunc(c.verbs, func(v *verb) bool { return v.Name == call.Name && v.Effect == effect }); i >= 0 {
			filled, err := c.verbs[i].fill(call, values)
			return c.verbs[i], filled, err
		}
	}
	cure := "it has none"
	var names []string
	for _, v := range c.Verbs() {
		if v.Effect == effect {
			names = append(names, v.Name)
		}
	}
	if names != nil {
		cure = suggest.Cure(call.Name, names)
	}
	return nil, reflect.Value{}, fmt.Errorf("the game has no %s %q; %s", verbKinds[effect], call.Name, cure)
}
