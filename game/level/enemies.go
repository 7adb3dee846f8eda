package level

import (
	"fmt"
	"slices"
	"strings"
)

var kinds = []string{"footman", "beast", "guard"}

// parseEnemies reads a list such as "beast vs footman, guard vs footman", or "none".
func parseEnemies(text string) (pairs [][2]string, err error) {
	if strings.EqualFold(strings.TrimSpace(text), "none") {
		return [][2]string{}, nil
	}
	for pair := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return r == ',' || r == '\n' }) {
		switch words := strings.Fields(pair); {
		case len(words) == 0:
		case len(words) == 3 && words[1] == "vs" && slices.Contains(kinds, words[0]) && slices.Contains(kinds, words[2]):
			pairs = append(pairs, [2]string{words[0], words[2]})
		default:
			return nil, fmt.Errorf(`enemies has %q; write "none", or pairs of footman, beast and guard such as "beast vs footman"`, strings.TrimSpace(pair))
		}
	}
	return pairs, nil
}
