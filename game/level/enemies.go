package level

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/nav/tiled"
)

var kinds = []string{"footman", "beast", "guard"}

// enemies reads a list such as "beast vs footman, guard vs footman", or "none".
func enemies(given tiled.Properties) (pairs [][2]string, err error) {
	names, err := given.List("enemies")
	if len(names) == 1 && strings.EqualFold(names[0], "none") {
		return [][2]string{}, nil
	}
	for _, pair := range names {
		switch words := strings.Fields(strings.ToLower(pair)); {
		case len(words) == 3 && words[1] == "vs" && slices.Contains(kinds, words[0]) && slices.Contains(kinds, words[2]):
			pairs = append(pairs, [2]string{words[0], words[2]})
		default:
			return nil, fmt.Errorf(`enemies has %q; write "none", or pairs of footman, beast and guard such as "beast vs footman"`, pair)
		}
	}
	return pairs, err
}
