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

const updateCommand = "go test ./internal/archtest -run 'API|Remembers' -update"

var update = flag.Bool("update", false, "add what is new to the listings under testdata")

// helpers know nothing of the game, so that libraries may use them.
var helpers = []string{"internal/textfile", "internal/yamldoc", "internal/yamledit", "internal/suggest", "internal/atomicfile"}

// mayReach says which of the project's other folders each may depend on, directly or not.
var mayReach = map[string][]string{
	"ai":     {},
	"tree":   {"ai"},
	"brain":  append([]string{"ai", "tree"}, helpers...),
	"nav":    {},
	"quest":  append([]string{"internal/questfile"}, helpers...),
	"game":   append([]string{"ai", "nav", "quest", "internal/questfile"}, helpers...),
	"states": append([]string{"ai", "tree", "brain", "nav", "quest", "internal/questfile", "game"}, helpers...),
	"assets": {},
}

// dependencies returns all that each package imports, with the project's own by their folders.
func dependencies(t *testing.T, env ...string) map[string][]string {
	all := map[string][]string{}
	listing := goTool(t, env, "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...")
	for line := range strings.Lines(strings.ReplaceAll(listing, module+"/", "./")) {
		fields := strings.Fields(line)
		all[fields[0]] = fields[1:]
	}
	return all
}

func under(path, folder string) bool { return strings.HasPrefix(path+"/", "./"+folder+"/") }

func TestImportsRunOneWay(t *testing.T) {
	all := dependencies(t)
	require.Contains(t, all["./tree"], "./ai")
	for pkg, deps := range all {
		for folder, allowed := range mayReach {
			for _, dep := range deps {
				if own := strings.HasPrefix(dep, "./"); under(pkg, folder) && own {
					assert.True(t, under(dep, folder) || slices.ContainsFunc(allowed, func(other string) bool { return under(dep, other) }), "%s imports %s", pkg, dep)
				} else if pkg == "./ai" || pkg == "./tree" {
					assert.True(t, own || !strings.Contains(strings.Split(dep, "/")[0], "."), "%s imports %s", pkg, dep)
				}
			}
		}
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
	for _, heavy := range []string{"net/http", "github.com/alecthomas/kong", "github.com/xuri/excelize/v2", "github.com/schollz/progressbar/v3"} {
		assert.False(t, slices.Contains(deps, heavy), heavy)
	}
}
