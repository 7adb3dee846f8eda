package quest

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
)

// Cast is what a game gives a quest to fill its blackboard with. The zero
// value works: an entry then goes by its name.
type Cast struct {
	Names, Faces []string        // of generated characters
	Things       []Thing         // generated items
	Builtins     map[string]Text // what the game's own characters and items are called
}

// Thing is an item that can be generated.
type Thing struct {
	Called  Text
	Picture string
}

// Figure is a character or an item as the player sees it.
type Figure struct {
	Name    string `json:"name"`
	Picture string `json:"picture,omitempty"`
}

// generate fills each unset entry that has no figure yet. It takes no name or
// picture that is in the quest already, for as long as there are others.
func (r *Run) generate() {
	taken := map[string]bool{}
	for _, e := range r.quest.Entries {
		figure := r.state.Generated[e.ID]
		taken[e.Called.Source], taken[e.Picture], taken[figure.Name], taken[figure.Picture] = true, true, true, true
	}
	var things []string
	for _, thing := range r.cast.Things {
		things = append(things, thing.Picture)
	}
	for _, e := range r.quest.Entries {
		if _, done := r.state.Generated[e.ID]; done || !e.Unset() {
			continue
		}
		hash := fnv.New64a()
		fmt.Fprint(hash, r.quest.ID, "/", e.ID)
		chance := rand.NewPCG(r.state.Seed, hash.Sum64())
		var figure Figure
		if e.Type == Character {
			figure = Figure{draw(chance, r.cast.Names, taken), draw(chance, r.cast.Faces, taken)}
		} else if i := slices.Index(things, e.Picture); i >= 0 {
			figure = Figure{r.cast.Things[i].Called.Source, e.Picture}
		} else if i := slices.Index(things, draw(chance, things, taken)); i >= 0 {
			figure = Figure{r.cast.Things[i].Called.Source, things[i]}
		}
		put(&r.state.Generated, e.ID, Figure{cmp.Or(figure.Name, e.Name), figure.Picture})
	}
}

func draw(chance *rand.PCG, from []string, taken map[string]bool) string {
	if free := slices.DeleteFunc(slices.Clone(from), func(s string) bool { return taken[s] }); len(free) > 0 {
		from = free
	} else if len(from) == 0 {
		return ""
	}
	drawn := from[chance.Uint64()%uint64(len(from))]
	taken[drawn] = true
	return drawn
}

// Figure returns what an entry is called in a language, and what it looks like.
func (r *Run) Figure(e *Entry, language string) Figure {
	if e == nil {
		return Figure{}
	}
	called, made := e.Called, r.state.Generated[e.ID]
	if builtin, known := r.cast.Builtins[e.Builtin]; known && called.Source == "" {
		called = builtin
	} else if called.Source == "" {
		called = Text{Source: cmp.Or(made.Name, e.Name)}
		for _, thing := range r.cast.Things {
			if e.Type == Item && thing.Called.Source == made.Name {
				called = thing.Called
			}
		}
	}
	return Figure{called.In(language), cmp.Or(e.Picture, e.Builtin, made.Picture)}
}

// Say returns a text in a language, with each {entry} filled in.
func (r *Run) Say(text Text, language string) string {
	if text.In(language) == text.Source {
		language = "" // so that a sentence is all in one language
	}
	return r.quest.expand(text.In(language), func(e *Entry) string { return r.Figure(e, language).Name })
}
