// Package suggest finds the word that someone meant to type.
package suggest

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

const (
	maxWordLength = 64 // anything longer is no slip of the hand
	maxListed     = 12
	leastCures    = 20
	mostWords     = 100_000
	guess         = "did you mean"
	giveUp        = "check its spelling"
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

// Budget is for the cures of one file. Each reads every known word, so after some they are given up.
type Budget struct{ cures, words int }

// CureIn is [Cure], until the budget is spent.
func (b *Budget) CureIn(word string, known []string) string {
	if b.isSpent() {
		return giveUp
	}
	b.cures, b.words = b.cures+1, b.words+len(known)
	return Cure(word, known)
}

// Cure is [Budget.CureIn] for words in no order.
func (b *Budget) Cure(word string, known iter.Seq[string]) string {
	if b.isSpent() {
		return giveUp
	}
	return b.CureIn(word, slices.Compact(slices.Sorted(known)))
}

func (b *Budget) isSpent() bool { return b.cures >= leastCures && b.words >= mostWords }

// IsGuess reports whether a cure names the word that was probably meant.
func IsGuess(cure string) bool { return strings.HasPrefix(cure, guess) }

// Cure ends an error message about an unknown word: with the word that was
// probably meant, or else with the known ones.
func Cure(word string, known []string) string {
	switch closest, ok := Closest(word, known); {
	case ok:
		return fmt.Sprintf("%s %q?", guess, closest)
	case len(known) == 0:
		return "there are none"
	case len(known) > maxListed:
		return "use one of " + strings.Join(known[:maxListed], ", ") + ", …"
	default:
		return "use one of " + strings.Join(known, ", ")
	}
}
