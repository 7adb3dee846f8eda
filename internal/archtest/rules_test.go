package archtest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
)

// A later version is this one, compiled with slower footmen and the next rules number.
func TestALaterVersionEndsTodaysRecordingsWithTheirResults(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles the world with other rules")
	}
	overlay := map[string]string{}
	change := func(file, old, changed string) {
		path, err := filepath.Abs(filepath.Join("../..", file))
		require.NoError(t, err)
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		require.Contains(t, string(text), old)
		overlay[path] = filepath.Join(t.TempDir(), "changed.go")
		require.NoError(t, os.WriteFile(overlay[path], []byte(strings.Replace(string(text), old, changed, 1)), 0o644))
	}
	change("game/numbers.go", "FootmanRadius, 3.5, fastestRun", "FootmanRadius, 3.1, fastestRun")
	change("game/rules.go", "RulesNumber = ", "RulesNumber = 1 + ")
	listing, err := json.Marshal(map[string]map[string]string{"Replace": overlay})
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "overlay.json")
	require.NoError(t, os.WriteFile(path, listing, 0o644))

	recordings, results := recordEveryBrain(t)
	today := goTool(t, nil, "run", hashesProgram)
	later := goTool(t, nil, append([]string{"run", "-overlay", path, hashesProgram}, recordings...)...)
	assert.NotEqual(t, today[:16], later[:16], "a new game goes another way")
	for result := range strings.Lines(results) {
		notice := fmt.Sprintf("this recording was made under other rules (number %d; today's are %d)", game.RulesNumber, game.RulesNumber+1)
		assert.Contains(t, later, strings.TrimSpace(result)+" "+notice)
	}
}
