package quest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

// maxVisits ends a play-through that goes round and round, gaining something each time.
const maxVisits = 2 * yamldoc.MaxNodes

// Play goes on by itself, giving each scene to show, and to pick each that has
// options. It stops when the quest ends, is stuck, gets no option from pick, comes
// to an endless bonfire, or comes round to another with nothing changed, so that
// only the world could move it on. It returns that last scene.
func (t *Trial) Play(language string, show func(Scene), pick func(Scene) (option int, ok bool)) (Scene, error) {
	seen := map[string]bool{}
	for moved := false; ; moved = true {
		scene := t.Scene(language)
		show(scene)
		if scene.Kind == End || scene.Stuck || scene.Endless && moved {
			return scene, nil
		}
		option := 0
		if len(scene.Options) > 0 {
			var ok bool
			if option, ok = pick(scene); !ok {
				return scene, nil
			}
			clear(seen)
		} else if place := fmt.Sprint(scene.Node, "\x00", t.state.Calls, t.state.Line, t.state.Flags, t.state.Items, t.state.Numbers, len(t.state.Used), t.World.Items); seen[place] || len(seen) > maxVisits {
			return scene, nil
		} else {
			seen[place] = true
		}
		if !t.Talking() {
			t.Travel()
		} else if err := t.Choose(option); err != nil {
			return scene, err
		}
	}
}

// Pick returns, for [Run.Choose], the option that a person has typed: by its
// number from 1, or by its id.
func (s Scene) Pick(word string) (int, error) {
	word = strings.TrimSpace(word)
	if number, err := strconv.Atoi(word); err == nil && number >= 1 && number <= len(s.Options) {
		return number - 1, nil
	} else if i := slices.IndexFunc(s.Options, func(o Option) bool { return o.ID == word }); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("node %s does not offer %q; choose from 1 to %d", s.Node, word, len(s.Options))
}
