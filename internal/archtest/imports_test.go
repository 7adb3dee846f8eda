// Package archtest holds the project to its architecture.
package archtest

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/gatherer/gatherer"

const updateCommand = "go test ./internal/archtest -run API -update"

var update = flag.Bool("update", false, "add what is new to the listings under testdata")

// floors says where each group of packages lives. A group imports only from the floors below its own.
// Under ui/internal the groups stand on one another too, hence the fractions.
var floors = map[string]float64{
	"internal/formats": 0, "internal/cores": 0, "internal/goap": 0,
	"ai": 1, "nav": 1, "nav/tiled": 1.1, "quest": 1, "tree": 1.1, "internal/grammar": 1.1, "brain": 1.2, "inspect": 1.3, "actor": 1.4,
	"assets": 2, "game": 2, "states": 2.1,
	"internal/sim": 3, "internal/tools": 3,
	"ui/internal/kit": 4, "ui/internal/platform": 4.1, "ui/internal/world": 4.2, "ui/internal/tools": 4.3, "ui/internal/screens": 4.4, "ui": 4.5,
	"wasm": 5, "internal/cli": 5.1,
	// Around the product: nothing in it imports these.
	"internal/testkit": 6, "internal/archtest": 6, "internal/release": 6, "examples": 6,
}

// groupOf returns the innermost group that holds a package, or "".
func groupOf(pkg string) (group string) {
	for folder := range floors {
		if under(pkg, folder) && len(folder) > len(group) {
			group = folder
		}
	}
	return group
}

// dependencies returns all that each package imports, with the project's own by their folders.
func dependencies(t *testing.T) map[string][]string {
	all := map[string][]string{}
	listing := goTool(t, nil, "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...")
	for line := range strings.Lines(strings.ReplaceAll(listing, module+"/", "./")) {
		fields := strings.Fields(line)
		all[fields[0]] = fields[1:]
	}
	return all
}

func under(path, folder string) bool { return strings.HasPrefix(path+"/", "./"+folder+"/") }

func TestImportsRunDownTheFloors(t *testing.T) {
	all := dependencies(t)
	require.Contains(t, all["./tree"], "./ai")
	delete(all, module)
	for pkg, deps := range all {
		group := groupOf(pkg)
		require.NotEmpty(t, group, "%s is on no floor", pkg)
		for _, dep := range deps {
			if other := groupOf(dep); other != "" && other != group {
				assert.Less(t, floors[other], floors[group], "%s imports %s", pkg, dep)
			}
		}
	}
}

func TestTheToolsKnowNoFootman(t *testing.T) {
	for pkg, deps := range dependencies(t) {
		if under(pkg, "internal/tools") {
			assert.NotContains(t, deps, "./game", pkg)
		}
	}
}

func TestAnotherGameGetsOnlyWhatItImports(t *testing.T) {
	all := dependencies(t)
	require.Contains(t, all["./inspect"], "net/http")
	for _, library := range []string{"./ai", "./tree", "./brain", "./nav", "./nav/tiled", "./quest"} {
		assert.NotContains(t, all[library], "net/http", library)
	}
	require.Contains(t, all["./ui/inspector"], "./inspect")
	for _, demo := range []string{"./game", "./game/level", "./states", "./assets", "./internal/sim/session", "./quest/sheet/xlsx"} {
		assert.NotContains(t, all["./ui/inspector"], demo)
	}
}

func TestMachinesAndTreesNeedOnlyTheStandardLibrary(t *testing.T) {
	for _, dep := range dependencies(t)["./tree"] {
		host, _, _ := strings.Cut(dep, "/")
		own := []string{"./ai", "./internal/formats/envelope", "./internal/formats/rawjson", "./internal/formats/runs", "./internal/goap"}
		assert.True(t, slices.Contains(own, dep) || !strings.Contains(host, "."), "ai or tree imports %s", dep)
	}
}

func TestOnlyTheScreenTouchesEbitengine(t *testing.T) {
	all := dependencies(t)
	const ebitengine = "github.com/hajimehoshi/ebiten/v2"
	require.Contains(t, all["./ui"], ebitengine)
	for pkg, deps := range all {
		// Entry points, and the command line, reach it only to start a screen.
		if !under(pkg, "ui") && !under(pkg, "examples") && pkg != module && pkg != "./internal/cli" {
			assert.False(t, slices.Contains(deps, ebitengine), pkg)
		}
	}
}

func TestTheBrowserBuildLeavesOutDesktopLibraries(t *testing.T) {
	deps := strings.Fields(goTool(t, []string{"GOOS=js", "GOARCH=wasm"}, "list", "-deps", "."))
	require.Contains(t, deps, module+"/ui")
	for _, heavy := range []string{"net/http", "github.com/alecthomas/kong", "github.com/xuri/excelize/v2", "github.com/schollz/progressbar/v3", "gonum.org/v1/gonum/mat"} {
		assert.False(t, slices.Contains(deps, heavy), heavy)
	}
}
