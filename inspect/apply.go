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
)

// breed is the agents of one type that run one file, or one brain that was made in Go.
type breed struct {
	offer offer
	file  string
}

func (h *Hub) breedOf(a *agent) (breed, brain.Origin) {
	o := h.offerFor(a)
	if o == nil {
		return breed{}, brain.Origin{}
	}
	origin := o.origin(a.mind)
	return breed{o, cmp.Or(origin.Path, h.brainNow(a).family)}, origin
}

// breeds returns those in the game, and those whose files are watched for later spawns.
func (h *Hub) breeds() map[breed]brain.Origin {
	all := map[breed]brain.Origin{}
	seen := map[*brainInfo]bool{}
	for a := range h.agents.each {
		if !seen[h.brainNow(a)] {
			seen[a.brain] = true
			if b, origin := h.breedOf(a); b.offer != nil {
				all[b] = origin
			}
		}
	}
	for _, folder := range h.folders {
		folder.addBreeds(all)
	}
	return all
}

// edit is a brain's files with one of them changed.
type edit struct {
	breed
	brain.Origin
	changed string
	result  compiled
}

func editOf(b breed, old brain.Origin, changed, text string) edit {
	files := map[string]string{}
	maps.Copy(files, old.Files)
	files[changed] = text
	return edit{breed: b, Origin: brain.Origin{Path: old.Path, Files: files}, changed: changed}
}

// replacement takes the old brain's place, so that it finds the files that that one uses.
func replacement(b breed, old brain.Origin, c Command) edit {
	folder, _ := filepath.Split(old.Path)
	e := editOf(b, old, folder+baseOf(cmp.Or(c.Path, "brain.yaml")), c.Text)
	e.Path = e.changed
	return e
}

func baseOf(file string) string { return path.Base(strings.ReplaceAll(file, `\`, "/")) }

var errNoSuchText = errors.New("the game reads no file for a debugger, and the brain that is replaced did not use this one; put its nodes in the brain itself")

func (e edit) read(path string) ([]byte, error) {
	if text, ok := e.Files[path]; ok {
		return []byte(text), nil
	}
	return nil, errNoSuchText
}

// meaning is the edits that an apply makes, if it is taken to be for one file.
type meaning []edit

func (m meaning) compile() (err error) {
	for i := 0; i < len(m) && err == nil; i++ {
		m[i].result, err = m[i].offer.compile(m[i].Path, m[i].read)
	}
	return err
}

// prepareApply returns the slow half of an apply, which touches nothing of the
// game. That returns the quick half, which does.
func (h *Hub) prepareApply(c Command) (compile func() (commit func() string, err error), err error) {
	var only *agent
	if c.Agent != 0 || c.Name != "" {
		if only, err = h.agentOf(c); err != nil {
			return nil, err
		}
	}
	meanings := h.meaningsOf(c, only)
	switch {
	case h.Director != nil || len(h.offers) == 0 || meanings == nil && only != nil:
		return nil, errors.New("the game takes no brain for this agent; call inspect.Offer with its catalogue")
	case meanings == nil:
		return nil, fmt.Errorf("nobody in the game runs %s just now; name one agent to give it to", cmp.Or(c.Path, "a brain"))
	case c.All:
		only = nil
	}
	return func() (func() string, error) {
		fitting, err := soleFit(meanings)
		if err != nil {
			return nil, err
		}
		return func() string { return h.commit(fitting, only) }, nil
	}, nil
}

func soleFit(meanings []meaning) (meaning, error) {
	var fitting []meaning
	var faults []error
	for _, m := range meanings {
		if err := m.compile(); err != nil {
			faults = append(faults, err)
		} else {
			fitting = append(fitting, m)
		}
	}
	switch len(fitting) {
	case 0: // it is most likely meant for the type against which it has the fewest faults
		lines := func(err error) int { return strings.Count(err.Error(), "\n") }
		return nil, slices.MinFunc(faults, func(a, b error) int {
			return cmp.Or(lines(a)-lines(b), strings.Compare(a.Error(), b.Error()))
		})
	case 1:
		return fitting[0], nil
	}
	return nil, errors.New("this brain could take the place of several; call its file as the game does, or name one agent")
}

func (h *Hub) meaningsOf(c Command, named *agent) (meanings []meaning) {
	if named != nil {
		return h.meaningFor(named, c)
	}
	breeds, byFile := h.breeds(), map[string]meaning{}
	for b, origin := range breeds {
		for file := range origin.Files {
			if baseOf(file) == baseOf(c.Path) {
				byFile[file] = append(byFile[file], editOf(b, origin, file, c.Text))
			}
		}
	}
	switch {
	case byFile[c.Path] != nil:
		return []meaning{byFile[c.Path]}
	case len(byFile) > 0 || h.pastFiles[baseOf(c.Path)]:
		return slices.Collect(maps.Values(byFile))
	}
	for b, origin := range breeds { // the game has never heard of the file
		meanings = append(meanings, meaning{replacement(b, origin, c)})
	}
	return meanings
}

func (h *Hub) meaningFor(a *agent, c Command) []meaning {
	own, origin := h.breedOf(a)
	if own.offer == nil {
		return nil
	}
	m := meaning{replacement(own, origin, c)}
	if c.All {
		for b, origin := range h.breeds() {
			if _, uses := origin.Files[m[0].changed]; uses && b != own {
				m = append(m, editOf(b, origin, m[0].changed, c.Text))
			}
		}
	}
	return []meaning{m}
}

// commit gives edits to one agent, or with nil to their breeds and to later spawns. It says who got them.
func (h *Hub) commit(edits []edit, only *agent) string {
	h.settle()
	h.Diverge()
	var given []*agent
	var notes []string
	families := map[string]string{} // the new ones, by the old
	editFor := map[*brainInfo]int{}
	for a := range h.agents.each {
		if only != nil && a != only {
			continue
		}
		old := h.brainNow(a)
		i, seen := editFor[old]
		if !seen {
			b, _ := h.breedOf(a)
			i = slices.IndexFunc(edits, func(e edit) bool { return e.breed == b })
			editFor[old] = i
		}
		if i < 0 {
			continue
		}
		if a.diary != nil && !a.diary.sentinel {
			h.TellCause(a.name, "was given the brain "+baseOf(edits[i].Path))
		}
		given, notes = append(given, a), append(notes, edits[i].result.giveTo(a.mind)...)
		if !seen {
			families[old.family] = h.brainNow(a).family
		}
	}
	if only != nil {
		return tally(given, notes)
	}
	for _, b := range h.breakpoints {
		if family, moved := families[b.Family]; moved {
			b.Family, b.brain = family, nil
		}
	}
	for _, folder := range h.folders {
		folder.keep(edits)
	}
	return tally(given, notes)
}

func tally(given []*agent, notes []string) string {
	said := fmt.Sprint(len(given), " agents")
	switch len(given) {
	case 0:
		return "nobody"
	case 1:
		said = given[0].name
	}
	slices.Sort(notes)
	notes = slices.Compact(notes)
	if len(notes) > 0 {
		said += " (" + strings.Join(notes[:min(len(notes), 4)], "; ") + ")"
	}
	return said
}
