package series

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/sim/session"
)

// Entrants are those who have come to a league. A team goes by its path, since a class gives many the same name.
type Entrants struct {
	Teams    []string
	Forfeits []Forfeit
	Strays   []string // files in the folders that are not YAML
	Helpers  []string // those that are only used by others

	texts map[string]session.Text
}

// Forfeit is a team that does not load.
type Forfeit struct {
	Team  string `json:"team"`
	Error string `json:"error"`
}

type entrant struct {
	name     string
	inFolder bool // it lies in a pupil's own folder, and nobody has named it
	text     session.Text
	err      error

	file string   // the same however its path is spelt
	uses []string // other such files
}

// Enter reads built-in teams, files, and all that some folders hold, each once and for the whole league.
func Enter(names []string) Entrants {
	e := Entrants{texts: map[string]session.Text{}}
	var all []*entrant
	add := func(next entrant) {
		next.file = identity(next.name)
		if i := slices.IndexFunc(all, func(other *entrant) bool { return other.file == next.file }); i >= 0 {
			all[i].inFolder = all[i].inFolder && next.inFolder
			return
		}
		if next.err == nil {
			next.read()
		}
		all = append(all, &next)
	}
	for _, name := range names {
		if info, err := os.Stat(name); err == nil && info.IsDir() && !session.IsBuiltInBrain(name) {
			e.walk(name, add)
		} else {
			add(entrant{name: name})
		}
	}
	for _, next := range all {
		switch {
		case next.isHelper(all):
			e.Helpers = append(e.Helpers, next.name)
		case next.err != nil:
			e.Forfeits = append(e.Forfeits, Forfeit{next.name, next.err.Error()})
		default:
			e.Teams, e.texts[next.name] = append(e.Teams, next.name), next.text
		}
	}
	return e
}

// walk passes over what systems and editors leave behind.
func (e *Entrants) walk(folder string, add func(entrant)) {
	_ = fs.WalkDir(os.DirFS(folder), ".", func(inner string, file fs.DirEntry, err error) error { // each error is a forfeit
		path := filepath.Join(folder, inner)
		switch ending := strings.ToLower(filepath.Ext(inner)); {
		case err != nil:
			add(entrant{name: path, err: err})
		case inner != "." && (strings.HasPrefix(file.Name(), ".") || file.Name() == "__MACOSX"):
			if file.IsDir() {
				return fs.SkipDir
			}
		case file.IsDir() || ending == ".recording":
		case ending != ".yaml" && ending != ".yml":
			e.Strays = append(e.Strays, path)
		default:
			found := entrant{name: path, inFolder: strings.Contains(inner, "/")}
			if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // a pipe would never end
				found.err = errors.New(path + " is not a plain file; hand in the team's own")
			}
			add(found)
		}
		return nil
	})
}

func identity(name string) string {
	if whole, err := filepath.Abs(name); err == nil && !session.IsBuiltInBrain(name) {
		return whole
	}
	return name
}

// isHelper reports whether a file is only a part of another in the same pupil's folder, so that nobody
// can put a classmate out by using his brain. A team: cannot be used, so it never is.
func (e *entrant) isHelper(all []*entrant) bool {
	isUser := func(other *entrant) bool {
		return slices.Contains(other.uses, e.file) && !slices.Contains(e.uses, other.file) && filepath.Dir(other.file) == filepath.Dir(e.file)
	}
	if !e.inFolder || !slices.ContainsFunc(all, isUser) {
		return false
	}
	file, _ := yamldoc.Parse(e.name, []byte(e.text.Text))
	return file.Root.Get("team") == nil
}

// useKey finds what a file meant to use, though it is too broken to get that far.
var useKey = regexp.MustCompile(`\buse"?:\s*["']?([^\s"',}\]]+)`)

func (e *entrant) read() {
	e.text, e.err = session.ReadBrain(e.name, true)
	paths := e.text.Uses()
	if e.err != nil {
		for _, use := range useKey.FindAllStringSubmatch(e.text.Text, -1) {
			path := filepath.Join(filepath.Dir(e.name), use[1])
			paths = append(paths, path, path+".yaml")
		}
	}
	for _, path := range paths {
		e.uses = append(e.uses, identity(path))
	}
}

func (e Entrants) textsOf(a, b string) map[string]session.Text {
	return map[string]session.Text{a: e.texts[a], b: e.texts[b]}
}
