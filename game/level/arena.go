package level

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/nav/tiled"
)

// camps are the stockpiles and spawns of a map, by their team: 1, 2, or 0 for none.
type camps map[string]*[3][]nav.Vec

func (l *loader) noteCamp(o *tiled.Object, class string) error {
	if !l.level.Arena {
		return nil
	}
	team, err := wholeAmount(o.Properties, "team", 0)
	if err != nil || team < 1 || team > 2 {
		return fmt.Errorf("in an arena each %s belongs to a team; give it the property team, 1 or 2", class)
	}
	l.camps[class][team] = append(l.camps[class][team], o.At)
	return nil
}

// sortCamps puts an arena's stockpiles and spawns in the order of their teams.
// If they are not shared evenly it leaves too few, which [Level.Validate] refuses.
func (l *loader) sortCamps() {
	if !l.level.Arena {
		return
	}
	inOrder := func(byTeam *[3][]nav.Vec) []nav.Vec {
		all := slices.Concat(byTeam[1], byTeam[2])
		if len(byTeam[1]) != len(byTeam[2]) {
			return all[:1]
		}
		return all
	}
	l.level.Stockpiles, l.level.Spawns = inOrder(l.camps["stockpile"]), inOrder(l.camps["spawn"])
}

var errCamps = errors.New("an arena needs one stockpile for each team, and one spawn for each or none; add or remove some")

func isArena(given tiled.Properties) (bool, error) {
	rules, err := given.Text("rules")
	if err == nil && rules != "" && !strings.EqualFold(rules, "arena") {
		err = fmt.Errorf(`rules is %q; write "arena", or remove it`, rules)
	}
	return rules != "", err
}
