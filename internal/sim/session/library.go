package session

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gatherer/gatherer/assets"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/states"
)

// Catalogue returns what the game's brain files can name.
var Catalogue = sync.OnceValue(states.Catalogue)

// Brains returns the names of the built-in brains.
func Brains() []string { return assets.Names("brains") }

// Teams returns the names of the built-in teams.
func Teams() []string { return assets.Names("teams") }

// IsBuiltInBrain reports whether a name is among [Brains] or [Teams].
func IsBuiltInBrain(name string) bool {
	return slices.Contains(Brains(), name) || slices.Contains(Teams(), name)
}

func readBuiltInBrain(file string) ([]byte, error) {
	if data, err := readBuiltIn("teams/" + file); err == nil {
		return data, nil
	}
	return readBuiltIn("brains/" + file)
}

// BuiltInBrainText returns the file of one of [Brains] or [Teams].
func BuiltInBrainText(name string) string {
	data, _ := readBuiltInBrain(name + ".yaml") // any other name has no text
	return string(data)
}

// BrainSource is the text of a brain and of the files that it uses, as they
// were when it was loaded.
type BrainSource struct {
	Path    string            `json:"path"`
	BuiltIn bool              `json:"built_in,omitempty"`
	Files   map[string]string `json:"files"`

	sealed bool // it came in a save or a recording, which must not reach the disk
}

// OnDisk reports whether the brain was read from a file of this machine.
func (s *BrainSource) OnDisk() bool { return !s.BuiltIn && !s.sealed }

// OpenBrain returns a built-in brain's file by its name, or else the one at a path.
func OpenBrain(name string) *brain.File[*game.Unit] {
	source := newSource(name)
	return Catalogue().Open(source.Path, source.fetch)
}

// OpenBrainText is [OpenBrain] for a file whose text is not, or not yet, on disk.
func OpenBrainText(path string, text []byte) *brain.File[*game.Unit] {
	source := newSource(path)
	source.Files[source.Path] = string(text)
	return Catalogue().Open(path, func(other string) ([]byte, error) {
		if other == path {
			other = source.Path
		}
		return source.fetch(other)
	})
}

func newSource(name string) *BrainSource {
	if IsBuiltInBrain(name) || inCampaign(name, ".yaml") {
		return &BrainSource{Path: name + ".yaml", BuiltIn: true, Files: map[string]string{}}
	}
	return &BrainSource{Path: filepath.ToSlash(name), Files: map[string]string{}}
}

// Text is a brain's file that is not on disk. With no path it is called after the brain.
type Text struct {
	Path, Text string
	read       *BrainSource // by ReadBrain, with the files that it uses
}

// ReadBrain checks a built-in brain or a file, and keeps it with all that it uses, so that many games play
// the same whatever becomes of the files. After an error it holds what could be read.
func ReadBrain(name string, asTeam bool) (Text, error) {
	source, brains := newSource(name), newLibrary()
	brains.arena = asTeam
	_, err := brains.add(name, source)
	return Text{source.Path, source.Files[source.Path], source}, err
}

// Uses returns the paths of the other files that [ReadBrain] read.
func (t Text) Uses() []string {
	if t.read == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(t.read.Files)), func(path string) bool { return path == t.Path })
}

func givenSource(name string, given Text) *BrainSource {
	source := &BrainSource{Path: cmp.Or(given.Path, name+".yaml"), BuiltIn: true, Files: map[string]string{}}
	if given.read != nil {
		source.BuiltIn, source.sealed = given.read.BuiltIn, true
		maps.Copy(source.Files, given.read.Files)
	}
	source.Files[source.Path] = given.Text
	return source
}

// CheckTeam returns why [NewWith] would refuse a text in the arena, or nil.
func CheckTeam(name, text string) error {
	source := givenSource(name, Text{Text: text})
	_, err := Catalogue().Open(source.Path, source.fetch).Team()
	return err
}

// fetch reads a file and keeps its text. A file may use a built-in brain as if
// that lay beside it.
func (s *BrainSource) fetch(path string) (data []byte, err error) {
	if text, ok := s.Files[filepath.ToSlash(path)]; ok {
		return []byte(text), nil
	}
	err = fs.ErrNotExist
	if !s.BuiltIn && !s.sealed {
		data, err = textfile.Read(path)
	}
	base := filepath.Base(path)
	if s.BuiltIn && inCampaign(filepath.ToSlash(path), "") {
		data, err = readBuiltIn(path)
	} else if s.BuiltIn || errors.Is(err, fs.ErrNotExist) && path != s.Path && IsBuiltInBrain(strings.TrimSuffix(base, ".yaml")) {
		data, err = readBuiltInBrain(base)
	}
	if err != nil {
		return nil, explainMissing(err, "brain", path, append(Brains(), Teams()...))
	}
	s.Files[filepath.ToSlash(path)] = string(textfile.Decode(data))
	return data, nil
}

// library holds the brains of one game. A name always stands for the same text,
// so that a recording can carry them all; a changed file gets a new name.
type library struct {
	sources map[string]*BrainSource
	brains  map[string]*game.Brain
	sealed  bool // it adds only built-in brains by itself
	arena   bool // its brains are held to a team's limits
}

func newLibrary() *library {
	return &library{sources: map[string]*BrainSource{}, brains: map[string]*game.Brain{}}
}

// onDisk returns, by name, the brains that were read from files of this machine.
func (l *library) onDisk() map[string]*BrainSource {
	sources := maps.Clone(l.sources)
	maps.DeleteFunc(sources, func(_ string, source *BrainSource) bool { return !source.OnDisk() })
	return sources
}

func (l *library) find(name string) (*game.Brain, error) {
	if compiled, ok := l.brains[name]; ok {
		return compiled, nil
	}
	source, ok := l.sources[name]
	if !ok {
		source = newSource(name)
		source.sealed = l.sealed
	}
	return l.add(name, source)
}

func (l *library) add(name string, source *BrainSource) (*game.Brain, error) {
	file := Catalogue().Open(source.Path, source.fetch)
	compile := file.Brain
	if l.arena {
		compile = file.Team
	}
	compiled, err := compile()
	if err == nil {
		l.sources[name], l.brains[name] = source, compiled
	}
	return compiled, err
}

// CheckBrainText checks a brain file as if it held this text.
func CheckBrainText(path string, text []byte) brain.Problems {
	return OpenBrainText(path, text).Check()
}
