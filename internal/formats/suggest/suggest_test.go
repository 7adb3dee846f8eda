package suggest_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/formats/suggest"
	"github.com/stretchr/testify/assert"
)

func TestASlipGetsTheWordThatWasMeantAndAStrangerGetsTheList(t *testing.T) {
	known := []string{"Patrol", "Flee", "Größe"}
	for typed, want := range map[string]string{
		"Patroll": `did you mean "Patrol"?`, "FLEE": `did you mean "Flee"?`, "Ptarol": `did you mean "Patrol"?`, "Grösse": `did you mean "Größe"?`,
		"Harvest": "use one of Patrol, Flee, Größe", "": "use one of Patrol, Flee, Größe", strings.Repeat("Flee", 1000): "use one of Patrol, Flee, Größe",
	} {
		assert.Equal(t, want, suggest.Cure(typed, known))
	}
	assert.Equal(t, "there are none", suggest.Cure("Flee", nil))
	assert.Equal(t, "use one of a, b, c, d, e, f, g, h, i, j, k, l, …", suggest.Cure("z", strings.Split("abcdefghijklm", "")), "one letter is near to no other")
}

func TestABudgetGivesUpOnlyAmongManyWords(t *testing.T) {
	for words, want := range map[int]int{10: 1000, 50_000: 20} {
		var budget suggest.Budget
		known, guesses := slices.Repeat([]string{"wood"}, words), 0
		for range 1000 {
			if suggest.IsGuess(budget.CureIn("wod", known)) {
				guesses++
			}
		}
		assert.Equal(t, want, guesses)
	}
}
