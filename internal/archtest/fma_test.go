package archtest

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var fusedInstruction = regexp.MustCompile(`\(([^()]+\.go:\d+)\)\s+FN?M(?:ADD|SUB)[DS]\s`)

// fusedLines compiles packages for arm64, where Go fuses whatever it may, and
// returns the source lines that became fused multiply-adds.
func fusedLines(t *testing.T, packages ...string) []string {
	t.Helper()
	compile := exec.Command("go", append([]string{"build", "-gcflags=-S"}, packages...)...)
	compile.Dir = "../.."
	compile.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	listing, err := compile.CombinedOutput()
	require.NoError(t, err, "%.2000s", listing)
	var lines []string
	for _, match := range fusedInstruction.FindAllSubmatch(listing, -1) {
		lines = append(lines, string(match[1]))
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

// A fused x*y + z rounds once instead of twice, so a world that used one would
// give another hash on arm64, or with GOAMD64=v3, than in the browser.
func TestTheWorldHasNoFusedMultiplyAdd(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles the world for another processor")
	}
	require.Len(t, fusedLines(t, "./internal/archtest/testdata/fused"), 1, "the check must see a known case")
	assert.Empty(t, fusedLines(t, "./ai/...", "./tree/...", "./internal/goap", "./nav/...", "./actor", "./game/...", "./states/..."),
		"wrap the product on each of these lines in float64(...)")
}
