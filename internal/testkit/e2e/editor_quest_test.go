//go:build linux

package e2e

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// graphOf returns the words on the canvas, with all of the graph framed and nothing selected.
func graphOf(t *testing.T, player Player) []Word {
	press(t, player, "Escape")
	Choose(t, player, "Frame all")
	canvas := image.Rect(216, 48, 1280, 692)
	words := Until(t, player, "no notice", func(w Words) bool { return !says(savedIn(player))(w) })
	return slices.DeleteFunc(words.All, func(w Word) bool { return !w.At().In(canvas) })
}

// writeQuest makes a quest in an editor that has just been opened on nothing, and saves it.
func writeQuest(t *testing.T, player Player) {
	drag := player.Drag
	// grow drops a wire on the canvas, and picks the node for its end.
	grow := func(port string, n, x, y int, node string) {
		drag(nth(t, player, port, n), image.Pt(x, y))
		enter(t, player, node)
	}
	fill := func(hint, text string) {
		Choose(t, player, hint)
		enter(t, player, text)
	}
	Choose(t, player, "Quest", "Add an entry", "Character")
	enter(t, player, "mira")
	fill("unset: generated", "Mira")
	Choose(t, player, "Add an entry", "Character")
	press(t, player, "Return")

	grow("Flow out of Start", 0, 450, 140, "dialog")
	fill("Type here", "Have you seen {stranger}?")
	grow("Character into Dialog", 0, 400, 190, "mira")
	grow("Flow out of Dialog", 0, 800, 140, "condition")
	Choose(t, player, "Has item", "Distance travelled")
	assert.Empty(t, player.Read().Named("Item into Condition"), "the type sets the ports")
	fill("metres", "50")
	grow("Flow out of Condition", 0, 470, 380, "trade")
	player.Click(nth(t, player, "Remove", -1))
	Await(t, player)
	grow("Item into Trade", 0, 400, 500, "wood")
	grow("Flow out of Trade", 0, 750, 380, "dialog")
	fill("Type here", "Here I am.")
	grow("Character into Dialog", 1, 690, 600, "stranger")
	require.Len(t, player.Read().Named("Flow out of Dialog"), 2)
	lower := slices.MaxFunc(player.Read().Named("Flow out of Dialog"), func(a, b Word) int { return a.At().Y - b.At().Y })
	drag(lower.At(), image.Pt(1040, 330))
	enter(t, player, "end")
	fill("The outcome", "Found")
	drag(nth(t, player, "Flow out of Trade", 1), Find(t, player, "End").At())
	drag(nth(t, player, "Flow out of Condition", 1), Find(t, player, "End").At())
	Choose(t, player, "Add node")
	enter(t, player, "bonfire")

	drag(image.Pt(230, 70), image.Pt(900, 200))
	Choose(t, player, "Group")
	enter(t, player, "Meeting")
	Find(t, player, "3 nodes")
	Choose(t, player, "Condition", "Ungroup")
	Find(t, player, "2 nodes")
	press(t, player, "ctrl+s")
	Expect(t, player, savedIn(player))
}

// savedIn returns how the editor's notice of a save begins.
func savedIn(player Player) string {
	if _, isPage := player.(Browser); isPage {
		return "Downloading "
	}
	return "Saved "
}

// findAllInPlaceAndPlay takes an editor in which that quest has been opened again.
func findAllInPlaceAndPlay(t *testing.T, player Player, before []Word) {
	Expect(t, player, "unset · 1 node")
	after := graphOf(t, player)
	assert.ElementsMatch(t, before, after)
	for _, text := range []string{"Meeting", "Mira", "stranger", "Have you seen {stranger}?", "Distance travelled", "Trade", "Wait"} {
		assert.NotEmpty(t, Words{All: after}.Named(text), text)
	}

	Choose(t, player, "Play from here")
	player.Type("60")
	Await(t, player)
	press(t, player, "Tab")
	enter(t, player, "1")
	Choose(t, player, "Go there")
	assert.Regexp(t, `Mira Have you seen [A-Z]\w+\?`, player.Read().String(), "the stranger has been given a name")
	Choose(t, player, "Continue", "Trade", "Continue")
	Expect(t, player, "Quest complete Found")
	Choose(t, player, "Close")
	assert.Empty(t, player.Read().Named("Stop playing"))
}

func TestEditorOfQuests(t *testing.T) {
	t.Run("in a window", func(t *testing.T) {
		game, file := program(t), filepath.Join(t.TempDir(), "mine.yaml")
		require.NoError(t, os.WriteFile(file, nil, 0o644))
		w := OpenWindow(t, desktop, game, "edit", file)
		writeQuest(t, w)
		before := graphOf(t, w)
		w.Quit()
		findAllInPlaceAndPlay(t, OpenWindow(t, desktop, game, "edit", file), before)
	})

	t.Run("in a browser", func(t *testing.T) {
		// With no graphics card, time goes by the number of pixels.
		p, folder := OpenBrowser(t, Device{Size: desktop, Scale: 0.4}), t.TempDir()
		p.DownloadTo(folder)
		address := serve(t, site(t))
		require.Empty(t, p.Visit(address+"?edit"))
		writeQuest(t, p)
		before := graphOf(t, p)
		require.Empty(t, p.Visit(address+"?edit=soup"))
		assert.Regexp(t, `outcome: Found\b`, read(t, filepath.Join(folder, "new-quest.yaml")), "Enter adds no line")
		Choose(t, p, "Open", "A file…")
		p.Upload(filepath.Join(folder, "new-quest.yaml"))
		findAllInPlaceAndPlay(t, p, before)

		Choose(t, p, "More", "Save as")
		enter(t, p, "meeting")
		Until(t, p, "the download", func(Words) bool { _, err := os.Stat(filepath.Join(folder, "meeting.yaml")); return err == nil })
	})
}
