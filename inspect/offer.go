package inspect

import (
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/internal/grammar"
)

// Offer tells a hub which behaviours the brains of one type of agent may name, so
// that a debugger can edit those brains and apply them. Offer one catalogue for each type.
func Offer[A any](h *Hub, catalogue *brain.Catalogue[A]) {
	if o := offer(typedOffer[A]{catalogue}); !slices.Contains(h.offers, o) {
		h.offers = append(h.offers, o)
	}
}

// offer is a catalogue of any type.
type offer interface {
	Describe() []byte
	serves(mind) bool
	origin(mind) brain.Origin
	// replaces reports whether a mind's brain has the game's own behaviour under a stock one's name.
	replaces(m mind, name string) bool
	// compile may run on any goroutine.
	compile(path string, read func(path string) ([]byte, error)) (compiled, error)
}

// compiled is a brain of any type.
type compiled interface {
	// giveTo takes a mind that the brain's offer serves.
	giveTo(mind) (notes []string)
}

type typedOffer[A any] struct{ *brain.Catalogue[A] }

func (typedOffer[A]) serves(m mind) bool {
	_, ok := m.(typedMind[A])
	return ok
}

func (o typedOffer[A]) origin(m mind) brain.Origin {
	origin, _ := o.Origin(m.(typedMind[A]).Brain())
	return origin
}

func (o typedOffer[A]) replaces(m mind, name string) bool {
	isOwn := func(b grammar.Behaviour) bool { return b.Name == name && !b.Stock }
	return o.origin(m).Files != nil && slices.ContainsFunc(o.Grammar().Behaviours, isOwn)
}

func (o typedOffer[A]) compile(path string, read func(path string) ([]byte, error)) (compiled, error) {
	made, err := o.Open(path, read).Brain()
	return typedBrain[A]{made}, err
}

type typedBrain[A any] struct{ *ai.Brain[A] }

func (b typedBrain[A]) giveTo(m mind) []string {
	typed := m.(typedMind[A])
	return typed.Reload(typed.agent, b.Brain)
}

func (h *Hub) offerFor(a *agent) offer {
	if i := slices.IndexFunc(h.offers, func(o offer) bool { return o.serves(a.mind) }); i >= 0 {
		return h.offers[i]
	}
	return nil
}
