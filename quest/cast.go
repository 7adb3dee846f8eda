package quest

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

// Cast is what a game gives a quest to fill its blackboard with. The zero
// value works: an entry then goes by its name. Do not change one that a run has.
type Cast struct {
	Names, Faces []string        // of generated characters
	Things       []Thing         // generated items
	Builtins     map[string]Text // what the game's own characters and items are called
	Catalogue    *Catalogue      // the game's own checks and effects
	// Genders has "female" or "male" for some of Names, and of the builtin characters. A select says other of the rest.
	Genders map[string]string
}

// Without returns the cast less the names and faces that a run has, so that the next quest
// that is begun gets others. When none would be left, all are kept.
func (c Cast) Without(r *Run) Cast {
	taken := used{}
	for _, e := range r.file().Entries {
		figure := r.figure(e, "")
		taken.add(figure.Name, figure.Picture)
	}
	free := func(all []string) []string {
		if left := slices.DeleteFunc(slices.Clone(all), taken.has); len(left) > 0 {
			return left
		}
		return all
	}
	c.Names, c.Faces = free(c.Names), free(c.Faces)
	return c
}

// Thing is an item that can be generated.
type Thing struct {
	Called  Text
	Picture string
}

// Text is a name of the game's own, in several languages.
type Text struct {
	Source       string
	Translations map[string]string // by tag, spelt as de or pt-BR
}

// In returns the text in a language. It falls back a subtag at a time, as from pt-BR to pt, and then to the source.
func (t Text) In(language string) string {
	for _, tag := range questfile.Fallbacks(language) {
		if text := t.Translations[tag]; text != "" {
			return text
		}
	}
	return t.Source
}

// Figure is a character or an item as the player sees it.
type Figure struct {
	Name    string `json:"name"`
	Picture string `json:"picture,omitempty"` // a name of the game's choosing
}

// generate fills each unset entry that has no figure yet.
func (r *Run) generate() {
	taken := used{}
	for _, e := range r.file().Entries {
		figure := r.state.Generated[e.ID]
		taken.add(e.Called.Source, e.Picture, figure.Name, figure.Picture)
	}
	for _, e := range r.file().Entries {
		if _, done := r.state.Generated[e.ID]; done || !e.Unset() {
			continue
		}
		hash := fnv.New64a()
		fmt.Fprint(hash, r.file().ID, "/", e.ID)
		figure := r.cast.invent(e, rand.NewPCG(r.state.Seed, hash.Sum64()), taken)
		taken.add(figure.Name, figure.Picture)
		put(&r.state.Generated, e.ID, Figure{cmp.Or(figure.Name, e.Name), figure.Picture})
	}
}

// used are the names and pictures that are in a quest already.
type used map[string]bool

func (u used) add(words ...string) {
	for _, word := range words {
		u[word] = word != ""
	}
}

func (u used) has(word string) bool { return u[word] }

func (c Cast) invent(e *questfile.Entry, chance *rand.PCG, taken used) Figure {
	if e.Type == questfile.Character {
		names := slices.DeleteFunc(slices.Clone(c.Names), func(name string) bool {
			return e.Gender != "" && cmp.Or(c.Genders[name], "other") != e.Gender
		})
		if len(names) == 0 {
			names = c.Names
		}
		return Figure{draw(chance, names, taken.has), draw(chance, c.Faces, taken.has)}
	}
	if i := slices.IndexFunc(c.Things, func(t Thing) bool { return t.Picture == e.Picture }); i >= 0 && e.Picture != "" {
		return Figure{c.Things[i].Called.Source, e.Picture}
	}
	thing := draw(chance, c.Things, func(t Thing) bool { return taken[t.Called.Source] || taken[t.Picture] })
	return Figure{thing.Called.Source, thing.Picture}
}

// draw picks one that is not taken, for as long as there are such.
func draw[T any](chance *rand.PCG, from []T, taken func(T) bool) (drawn T) {
	if free := slices.DeleteFunc(slices.Clone(from), taken); len(free) > 0 {
		from = free
	} else if len(from) == 0 {
		return drawn
	}
	return from[chance.Uint64()%uint64(len(from))]
}

// Figure returns what the blackboard's entry with a name is called in a
// language, and what it looks like. With no such entry it is the zero value.
func (r *Run) Figure(name, language string) Figure { return r.figure(r.file().Entry(name), language) }

// Host returns the quest's own character who speaks now or, by each node's first way on, will
// speak first at the next visit. A game can show him waiting. With none it is the zero value.
func (r *Run) Host() Figure {
	n, calls := r.at(), r.state.Calls
	if heard := r.file().Dialog(cmp.Or(r.state.Line, r.state.Heard)); r.state.Talking && heard != nil {
		n = heard
	}
	for step := 0; step < mostSteps && n != nil; step++ {
		if isCrossing(n) {
			n, calls = calls.cross(r.file(), n)
			continue
		}
		if n.Kind == questfile.Dialog && n.Entry != nil && n.Entry.Builtin == "" {
			return r.figure(n.Entry, "")
		}
		if len(n.Outputs) == 0 || step > 0 && n.Kind == questfile.Bonfire {
			break
		}
		n = n.Outputs[0].To
	}
	return Figure{}
}

func (r *Run) figure(e *questfile.Entry, language string) Figure {
	if e == nil {
		return Figure{}
	}
	made := r.state.Generated[e.ID]
	figure := Figure{cmp.Or(made.Name, e.Name), cmp.Or(e.Picture, e.Builtin, made.Picture)}
	thing := slices.IndexFunc(r.cast.Things, func(t Thing) bool { return t.Called.Source == made.Name })
	switch builtin, known := r.cast.Builtins[e.Builtin]; {
	case e.Called.Source != "":
		figure.Name = e.Called.In(language)
	case known:
		figure.Name = builtin.In(language)
	case e.Type == questfile.Item && thing >= 0:
		figure.Name = r.cast.Things[thing].Called.In(language)
	}
	return figure
}

// say returns a text in a language, with its names and numbers filled in.
func (r *Run) say(text questfile.Text, language string) string {
	words, asked := text.In(language), language
	if words == text.Source {
		language = "" // so that a sentence is all in one language
	}
	called := func(e *questfile.Entry) string { return r.figure(e, language).Name }
	return r.file().Say(words, text.Serves(asked), questfile.Filling{Called: called, Gender: r.gender, Count: r.amount})
}

// gender goes by a generated character's name, so that a save need not hold it.
func (r *Run) gender(e *questfile.Entry) string {
	if e.Unset() {
		return cmp.Or(e.Gender, r.cast.Genders[r.state.Generated[e.ID].Name])
	}
	return cmp.Or(e.Gender, r.cast.Genders[e.Builtin])
}
