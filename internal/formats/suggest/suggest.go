// Package suggest finds the word that someone meant to type.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

const (
	maxWordLength = 64 // anything longer is no slip of the hand
	maxListed     = 12
)

// Closest returns the known word that is nearest to a mistyped one, if any is near.
func Closest(word string, known []string) (string, bool) {
	typed := []rune(strings.ToLower(word))
	if len(typed) > maxWordLength {
		return "", false
	}
	const lettersPerSlip = 3 // one slip is always allowed
	best, bestDistance := "", len(typed)/lettersPerSlip+2
	for _, candidate := range known {
		if d := levenshtein.ComputeDistance(string(typed), strings.ToLower(candidate)); d < bestDistance && d < len(typed) {
			best, bestDistance = candidate, d
		}
	}
	return best, best != ""
}

// Cure ends an error message about an unknown word: with the word that was
// probably meant, or else with the known ones.
func Cure(word string, known []string) string {
	switch closest, ok := Closest(word, known); {
	case ok:
		return fmt.Sprintf("did you mean %q?", closest)
	case len(known) == 0:
		return "there are none"
	case len(known) > maxListed:
		return "use one of " + strings.Join(known[:maxListed], ", ") + ", …"
	default:
		return "use one of " + strings.Join(known, ", ")
	}
}
