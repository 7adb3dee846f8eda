//go:build linux

package e2e

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// outside builds an example as a stranger's module, and returns its folder. The program there is called game.
func outside(t *testing.T, example string, env ...string) string {
	const module = "github.com/gatherer/gatherer"
	root, err := filepath.Abs("../../..")
	require.NoError(t, err)
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, os.DirFS(filepath.Join(root, "examples", example))))
	manifest := strings.Replace(read(t, root+"/go.mod"), module, "example.com/"+example, 1) +
		"\nrequire " + module + " v0.0.0\nreplace " + module + " => " + root + "\n"
	require.NoError(t, os.WriteFile(folder+"/go.mod", []byte(manifest), 0o644))
	require.NoError(t, os.WriteFile(folder+"/go.sum", []byte(read(t, root+"/go.sum")), 0o644))
	build := exec.Command(need(t, "go"), "build", "-o", "game")
	build.Dir, build.Env = folder, append(os.Environ(), env...)
	output, err := build.CombinedOutput()
	require.NoError(t, err, "%s", output)
	return folder
}

// startPack starts the game with no screen, and returns its URL.
func startPack(t *testing.T, folder string, args ...string) (url string, game *exec.Cmd) {
	game = exec.Command(folder+"/game", args...)
	out, err := game.StdoutPipe()
	require.NoError(t, err)
	start(t, game)
	line, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	return strings.Fields(line)[2], game
}

var resting = regexp.MustCompile(`"wolf 1",\s+"doing": "Rest"`)

func TestAnotherGame(t *testing.T) {
	gatherer, pack := program(t), outside(t, "pack")
	run := func(args ...string) string {
		output, err := exec.Command(gatherer, args...).CombinedOutput()
		require.NoError(t, err, "%s", output)
		return string(output)
	}

	t.Run("has its brain checked, and its behaviours in the palette", func(t *testing.T) {
		assert.Contains(t, run("check", pack+"/wolf.yaml"), "catalogue.json")
		run("test", pack+"/wolf.yaml")
		w := OpenWindow(t, desktop, gatherer, "edit", pack+"/wolf.yaml")
		press(t, w, "Tab")
		w.Type("h")
		assert.NotContains(t, Expect(t, w, "Roams until it finds a meal").String(), "Harvest")
	})

	t.Run("stops on a breakpoint, tells why, and obeys an entry and an edit", func(t *testing.T) {
		url, game := startPack(t, pack, "-wolves", "2")
		w := OpenWindow(t, desktop, gatherer, "attach", url)
		pickNode(t, w, "Hunt")
		Choose(t, w, "enter")
		Expect(t, w, "entered Hunt, because Hungry became true (hunger 5.0")
		assert.Contains(t, run("attach", url, "--json"), `"paused": true`)
		pickNode(t, w, "Rest")
		Expect(t, w, "is busy with Feed, which comes first")

		Choose(t, w, "BLACKBOARD", "5")
		press(t, w, "ctrl+a")
		enter(t, w, "0.5")
		Choose(t, w, "Play (Space)")
		Expect(t, w, "because Hungry became true (hunger 0.5")

		press(t, w, "e")
		Choose(t, w, "lower-priority", "none", "Apply")
		Expect(t, w, "Applied to 2 agents")
		press(t, w, "e", "space")
		isResting := func(Words) bool { return resting.MatchString(run("attach", url, "--json")) }
		Until(t, w, "the end of his hunt", isResting)
		Expect(t, w, "wolf · hunger 0.")
		assert.True(t, isResting(Expect(t, w, "wolf · hunger 2.")), "with no abort, hunger no longer ends his rest")
		assert.Contains(t, run("attach", url, "--why", "wolf 1"), "was given the brain wolf.yaml")

		require.NoError(t, game.Process.Kill())
		Expect(t, w, "The game has gone")
	})

	t.Run("finds one of ten thousand", func(t *testing.T) {
		url, _ := startPack(t, pack, "-wolves", "10000")
		w := OpenWindow(t, desktop, gatherer, "attach", url)
		Expect(t, w, "10000 of 10000")
		Choose(t, w, "Search names and actions")
		w.Type("9876")
		Choose(t, w, "Wolf 9876")
		Expect(t, w, "wolf · hunger")
	})
}

// pickNode clicks a node of the debugger's graph, though the list and the timeline name it too.
func pickNode(t *testing.T, player Player, title string) {
	Find(t, player, "Selector")
	words := player.Read()
	words.All = words.All[slices.IndexFunc(words.All, func(w Word) bool { return w.Text == "Selector" }):]
	player.Click(words.Named(title)[0].At())
	Await(t, player)
}

func TestThePanelInAnotherGame(t *testing.T) {
	story := func(t *testing.T, player Player) {
		Choose(t, player, "Inspect")
		pickNode(t, player, "Wait")
		Choose(t, player, "enter")
		Expect(t, player, "Breakpoint: cat: entered Wait")
		Choose(t, player, "Edit his brain (E)", "both", "none", "Apply")
		Expect(t, player, "Applied to cat")
	}
	t.Run("in a window", func(t *testing.T) { story(t, OpenWindow(t, desktop, outside(t, "cheese")+"/game")) })

	t.Run("in a bare page", func(t *testing.T) {
		p := OpenBrowser(t, Device{Size: desktop, Scale: 1})
		p.do(chromedp.Navigate(serve(t, barePage(t))))
		story(t, p)
	})
}
