//go:build linux

package e2e

import (
	"image"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var tickReadout = regexp.MustCompile(`tick (\d+)`)

// tickOf returns the tick that the screen names, or -1.
func tickOf(w Words) int {
	if match := tickReadout.FindStringSubmatch(w.String()); match != nil {
		tick, _ := strconv.Atoi(match[1]) // it is all digits
		return tick
	}
	return -1
}

// callTigerUntil keeps calling the tiger to the middle of the world's view, where the followed footman is.
func callTigerUntil(t *testing.T, w *Window, what string, pass func(Words) bool) {
	w.Point(image.Pt(333, 270))
	called := 0
	Until(t, w, what, func(words Words) bool {
		if !pass(words) && words.Frame > called+20 {
			called = words.Frame
			w.Press("t")
		}
		return pass(words)
	})
}

func says(text string) func(Words) bool {
	return func(w Words) bool { return strings.Contains(w.String(), text) }
}

func TestDebugger(t *testing.T) {
	game := program(t)

	t.Run("stops at Flee, tells why, rewinds and resumes", func(t *testing.T) {
		recording := filepath.Join(t.TempDir(), "game.recording")
		w := OpenWindow(t, desktop, game, "--brain", "gatherer-tree", "--footmen", "1", "--record", recording)
		w.Press("i")
		Choose(t, w, "Flee")
		Expect(t, w, "EnemyDetected was false")
		Choose(t, w, "enter", "Faster (+)", "Faster (+)")
		callTigerUntil(t, w, "the breakpoint", says("Breakpoint"))
		Await(t, w)
		stopped := tickOf(Expect(t, w, "entered Flee, because EnemyDetected became true (tiger at"))

		w.Press(",")
		before := Until(t, w, "the tick before", func(w Words) bool { return tickOf(w) == stopped-1 })
		assert.NotContains(t, before.String(), "Started Flee")
		slider := Find(t, w, "Drag to rewind").Box
		w.Drag(image.Pt(slider.Max.X-10, slider.Min.Y+10), image.Pt(slider.Max.X-slider.Dx()/3, slider.Min.Y+10))
		Until(t, w, "an earlier tick", func(w Words) bool { return tickOf(w) < stopped*3/4 })
		Choose(t, w, "Play (Space)")
		assert.Equal(t, stopped, tickOf(Expect(t, w, "Breakpoint")), "the past plays out as it did")
		w.Press(" ")
		Until(t, w, "the game go on", func(w Words) bool { return tickOf(w) > stopped+30 })
		w.Quit()

		w = OpenWindow(t, desktop, game, "replay", recording)
		w.Type("+++")
		assert.NotContains(t, Expect(t, w, "The recording ends here").String(), "no longer what was recorded")
	})

	t.Run("saves, loads and refuses a broken save in a browser", func(t *testing.T) {
		p, folder := OpenBrowser(t, Device{Size: image.Pt(640, 560), Scale: 0.5}), t.TempDir()
		p.DownloadTo(folder)
		address := serve(t, site(t))
		require.Empty(t, p.Visit(address+"?map=camp"))
		p.Press(" ")
		saved := tickOf(Expect(t, p, "Paused at"))
		p.Press("F5")
		Expect(t, p, "Saved")
		Choose(t, p, "Save and load", "Download save")
		file := filepath.Join(folder, "game.save")
		Until(t, p, "the download", func(Words) bool { _, err := os.Stat(file); return err == nil })

		require.Empty(t, p.Visit(address+"?map=camp&footmen=1"))
		p.Press("F9")
		See(t, p, "the eight footmen of the save", onlyOn(everyone...))
		assert.Equal(t, saved, tickOf(Expect(t, p, "Paused at")))

		require.NoError(t, os.Truncate(file, 300))
		Choose(t, p, "Save and load", "Upload a file")
		p.Upload(file)
		Expect(t, p, "game.save was not loaded The file is cut short")
	})
}
