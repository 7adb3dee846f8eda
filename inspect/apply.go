package inspect

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/internal/grammar"
)

// Offer tells a hub which behaviours the brains of one type of agent may name, so
// that a debugger can edit those brains and apply them. Offer one catalogue for each type.
func Offer[A any](h *Hub, catalogue *brain.Catalogue[A]) {
	h.offers = append(h.offers, typedOffer[A]{catalogue})
}

// offer is a catalogue of any type.
type offer interface {
	serves(mind) bool
	text(mind) Text
	// replaces reports whether a mind's brain has the game's own behaviour under a stock one's name.
	replaces(m mind, name string) bool
	// compile may run on any goroutine. Its result gives the brain to a mind that the offer serves.
	compile(path string, files map[string]string) (give func(mind) (notes []string), err error)
}

type typedOffer[A any] struct{ *brain.Catalogue[A] }

func (typedOffer[A]) serves(m mind) bool {
	_, ok := m.(typedMind[A])
	return ok
}

func (o typedOffer[A]) text(m mind) Text {
	origin, _ := o.Origin(m.(typedMind[A]).Brain())
	return Text{origin.Path, origin.Files, o.Describe()}
}

func (o typedOffer[A]) replaces(m mind, name string) bool {
	_, compiled := o.Origin(m.(typedMind[A]).Brain())
	isOwn := func(b grammar.Behaviour) bool { return b.Name == name && !b.Stock }
	return compiled && slices.ContainsFunc(o.Grammar().Behaviours, isOwn)
}

var errNoSuchText = errors.New("the game reads no file for a debugger, and the brain that is replaced did not use this one; put its nodes in the brain itself")

func (o typedOffer[A]) compile(path string, files map[string]string) (func(mind) []string, error) {
	compiled, err := o.Open(path, func(path string) ([]byte, error) {
		if text, ok := files[path]; ok {
			return []byte(text), nil
		}
		return nil, errNoSuchText
	}).Brain()
	return func(m mind) []string {
		typed := m.(typedMind[A])
		return typed.Reload(typed.agent, compiled)
	}, err
}

func (h *Hub) offerFor(a *agent) offer {
	if i := slices.IndexFunc(h.offers, func(o offer) bool { return o.serves(a.mind) }); i >= 0 {
		return h.offers[i]
	}
	return nil
}

// candidate is a type of agent that a brain may be meant for.
type candidate struct {
	offer
	example *agent
	path    string
	files   map[string]string
}

// prepareApply returns the slow half of an apply, which touches nothing of the
// game. That returns the quick half, which does.
func (h *Hub) prepareApply(c Command) (compile func() (commit func() string, err error), err error) {
	candidates, err := h.candidates(c)
	if err != nil {
		return nil, err
	}
	return func() (func() string, error) {
		var commits []func() string
		var faults []error
		for _, k := range candidates {
			give, err := k.compile(k.path, k.files)
			if err != nil {
				faults = append(faults, err)
			} else {
				commits = append(commits, func() string { return h.give(c, k, give) })
			}
		}
		switch len(commits) {
		case 0: // it is most likely meant for the type against which it has the fewest faults
			return nil, slices.MinFunc(faults, func(a, b error) int { return strings.Count(a.Error(), "\n") - strings.Count(b.Error(), "\n") })
		case 1:
			return commits[0], nil
		}
		return nil, errors.New("this brain fits several types of agent; name one agent")
	}, nil
}

func (h *Hub) candidates(c Command) (candidates []candidate, err error) {
	agents := h.agents.each
	if c.Agent != 0 || c.Name != "" {
		a, err := h.agentOf(c)
		if err != nil {
			return nil, err
		}
		agents = func(yield func(*agent) bool) { yield(a) }
	}
	for a := range agents {
		o := h.offerFor(a)
		if o == nil || slices.ContainsFunc(candidates, func(k candidate) bool { return k.offer == o }) {
			continue
		}
		// It takes the old brain's place, so that it finds the files that that one uses.
		old := o.text(a.mind)
		k := candidate{o, a, path.Base(filepath.ToSlash(cmp.Or(c.Path, "brain.yaml"))), map[string]string{}}
		if old.Path != "" {
			k.path = old.Path[:len(old.Path)-len(filepath.Base(old.Path))] + k.path
		}
		maps.Copy(k.files, old.Files)
		k.files[k.path] = c.Text
		candidates = append(candidates, k)
	}
	if candidates == nil || h.Director != nil {
		return nil, errors.New("the game takes no brain for this agent; call inspect.Offer with its catalogue")
	}
	return candidates, nil
}

// give reloads the minds that a command is for, and says which those were.
func (h *Hub) give(c Command, k candidate, give func(mind) []string) string {
	h.settle()
	h.Diverge()
	family := h.brainNow(k.example).family()
	var given []*agent
	var notes []string
	for a := range h.agents.each {
		forAll := c.Agent == 0 && c.Name == "" || c.All && h.brainNow(a).family() == family
		if k.serves(a.mind) && (forAll || a == k.example) {
			h.TellCause(a.name, "was given the brain "+filepath.Base(k.path))
			given, notes = append(given, a), append(notes, give(a.mind)...)
		}
	}
	if len(given) == 0 {
		return "nobody"
	}
	for _, b := range h.breakpoints {
		if b.Family == family && (c.All || len(given) > 1) {
			b.Family, b.brain = h.brainNow(given[0]).family(), nil
		}
	}
	said := fmt.Sprint(len(given), " agents")
	if len(given) == 1 {
		said = given[0].name
	}
	slices.Sort(notes)
	notes = slices.Compact(notes)
	if len(notes) > 0 {
		said += " (" + strings.Join(notes[:min(len(notes), 4)], "; ") + ")"
	}
	return said
}
