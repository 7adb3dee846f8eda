package session

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/game"
)

// revisionMark parts a brain's name from the number of its revision.
const revisionMark = " #"

// BrainTitle returns what to show for a unit's [game.Unit.BrainName].
func BrainTitle(name string) string { return filepath.Base(unrevised(name)) }

func unrevised(name string) string {
	if i := strings.LastIndex(name, revisionMark); i >= 0 && strings.Trim(name[i+len(revisionMark):], "0123456789") == "" {
		return name[:i]
	}
	return name
}

// newest returns the name of the last revision of a brain.
func (l *library) newest(name string) (newest string, revision int) {
	name = unrevised(name)
	for newest, revision = name, 1; ; revision++ {
		next := fmt.Sprintf("%s%s%d", name, revisionMark, revision+1)
		if l.sources[next] == nil {
			return newest, revision
		}
		newest = next
	}
}

// SwapBrain gives a footman, or with 0 all of them, the next of the gatherer
// brains: the machine, the tree, the scores, the planner, and the one that the game was started with. It
// returns that brain's title.
func (s *Session) SwapBrain(unit int) (string, error) {
	u := s.world.Unit(max(unit, 1))
	if u == nil || u.Kind() != game.Footman {
		return "", errors.New("only a footman's brain can be swapped; select one, or nobody for all")
	}
	if s.world.Teams() != nil {
		return "", errors.New("in the arena a team is edited, not swapped; press E")
	}
	if inCampaign(s.options.Map, ".tmx") {
		return "", errors.New("in the campaign a brain is mended, not swapped; select a footman and press E")
	}
	cycle := []string{"gatherer-machine", "gatherer-tree", "gatherer-utility", "gatherer-planner"}
	if own := s.options.Brain; own != "" && !slices.Contains(cycle, own) {
		cycle = append(cycle, own)
	}
	next, _ := s.library.newest(cycle[(slices.Index(cycle, unrevised(u.BrainName()))+1)%len(cycle)])
	return BrainTitle(next), s.Do(game.SetBrain{Brain: next, Unit: unit})
}

// BrainSource returns the text of a brain that a unit has or had. Do not change it.
func (s *Session) BrainSource(name string) *BrainSource { return s.library.sources[name] }

// ReviseBrain gives all units that have a brain a new text for it, and they carry on
// where they can. If it does not load, they keep the old one.
func (s *Session) ReviseBrain(name, text string) error {
	source := newSource(unrevised(name))
	if old := s.library.sources[name]; old != nil {
		source.Path, source.BuiltIn = old.Path, old.BuiltIn
		maps.Copy(source.Files, old.Files) // the files that it uses need not be on this machine
	}
	source.Files[filepath.ToSlash(source.Path)] = text
	_, err := s.revise(name, source)
	return err
}

// RunnerOf returns a unit who runs the file at a path, or nil.
func (s *Session) RunnerOf(path string) *game.Unit {
	for _, u := range s.world.Units() {
		if s.library.sources[u.BrainName()].Path == path {
			return u
		}
	}
	return nil
}

// ApplyBrain gives the text of a brain file to all that share one unit's brain. It returns the brain's new name.
func (s *Session) ApplyBrain(like *game.Unit, path, text string) (string, error) {
	name := path
	if s.library.sources[like.BrainName()].Path == path {
		name = like.BrainName()
	}
	if err := s.ReviseBrain(name, text); err != nil {
		return "", err
	}
	name, _ = s.library.newest(name)
	if like.BrainName() == name {
		return name, nil
	}
	return name, s.Do(game.SetBrain{Brain: name, Instead: like.BrainName()})
}

// revise reports whether the source differs from the brain's newest.
func (s *Session) revise(name string, source *BrainSource) (bool, error) {
	name = unrevised(name)
	newest, revision := s.library.newest(name)
	next := fmt.Sprintf("%s%s%d", name, revisionMark, revision+1)
	if _, err := s.library.add(next, source); err != nil {
		return false, err
	}
	if old := s.library.sources[newest]; old != nil && maps.Equal(old.Files, source.Files) {
		delete(s.library.sources, next)
		delete(s.library.brains, next)
		next = newest
	}
	var outdated []string
	for _, u := range s.world.Units() {
		if has := u.BrainName(); has != next && unrevised(has) == name && !slices.Contains(outdated, has) {
			outdated = append(outdated, has)
		}
	}
	for _, old := range outdated {
		if err := s.Do(game.ReloadBrain{Brain: next, Instead: old}); err != nil {
			return false, err
		}
	}
	return next != newest, nil
}
