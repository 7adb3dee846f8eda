//go:build linux

package e2e

import (
	"image"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// barePage builds the tutorial's game, and returns a page that has only what Go needs to start it.
func barePage(t *testing.T) http.Handler {
	folder := outside(t, "cheese", "GOOS=js", "GOARCH=wasm")
	root, err := exec.Command("go", "env", "GOROOT").Output()
	require.NoError(t, err)
	script := read(t, strings.TrimSpace(string(root))+"/lib/wasm/wasm_exec.js") + `
		const go = new Go();
		WebAssembly.instantiateStreaming(fetch("game"), go.importObject).then(game => go.run(game.instance));`
	require.NoError(t, os.WriteFile(folder+"/start.js", []byte(script), 0o644))
	require.NoError(t, os.WriteFile(folder+"/index.html", []byte(`<!doctype html><body><script src="start.js"></script>`), 0o644))
	return http.FileServer(http.Dir(folder))
}

// letterboxed is a page whose game has a screen of the desktop's size, whatever the device's is.
type letterboxed struct{ *Page }

func (l letterboxed) Read() Words {
	return parseWords(l.t, []byte(l.Run("window.gathererTranscript")), 1)
}

func (l letterboxed) Click(at image.Point) {
	size := l.device.Size
	l.Page.Click(at.Sub(desktop.Div(2)).Mul(size.X).Div(desktop.X).Add(size.Div(2)))
}

func TestThePanelInAStrangersPage(t *testing.T) {
	page := barePage(t)

	t.Run("takes touches where the game's pixels are not the phone's", func(t *testing.T) {
		p := OpenBrowser(t, phone)
		p.do(chromedp.Navigate(serve(t, page)))
		Choose(t, letterboxed{p}, "Inspect", "BLACKBOARD")
		Find(t, letterboxed{p}, "sight")
	})

	t.Run("types, keeps drafts and hands over files with no eval", func(t *testing.T) {
		address := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'")
			page.ServeHTTP(w, r)
		}))
		p, downloads := OpenBrowser(t, Device{Size: desktop, Scale: 1}), t.TempDir()
		p.DownloadTo(downloads)
		p.do(chromedp.Navigate(address))
		Choose(t, p, "Inspect", "BLACKBOARD", "6")
		assert.Contains(t, p.Run("eval"), "function eval() { [native code] }", "the page has its own eval back")
		press(t, p, "ctrl+a")
		enter(t, p, "2.5")
		Choose(t, p, "HISTORY")
		Expect(t, p, "set sight to 2.5")

		Choose(t, p, "Edit his brain (E)", "both", "none")
		Until(t, p, "a draft", func(Words) bool { return p.Run("localStorage.length") != "0" })
		p.do(chromedp.Navigate(address))
		Choose(t, p, "Inspect", "Edit his brain (E)", "Take it back", "Apply")
		Expect(t, p, "Applied to cat")

		press(t, p, "ctrl+s")
		saved := filepath.Join(downloads, "cat.yaml")
		Until(t, p, "the download", func(Words) bool { _, err := os.Stat(saved); return err == nil })
		assert.NotContains(t, read(t, saved), "abort: both")
		other := filepath.Join(downloads, "dog.yaml")
		require.NoError(t, os.WriteFile(other, []byte("version: 1\ntree: {do: Wait, name: Snore}\n"), 0o644))
		Choose(t, p, "Open", "A file…")
		p.Upload(other)
		Expect(t, p, "Snore")
	})
}

func TestThePanelDrawsTheSensesOfWhoIsClickedAndSaysWhyAnEditIsBroken(t *testing.T) {
	folder := t.TempDir()
	output, err := exec.Command(need(t, "go"), "build", "-o", folder, "./testdata/guards").CombinedOutput()
	require.NoError(t, err, "%s", output)
	write := func(tree string) {
		require.NoError(t, os.WriteFile(folder+"/guard.yaml", []byte("version: 1\ntree: "+tree), 0o644))
	}
	write("{do: Wait}")
	w := OpenWindow(t, desktop, folder+"/guards", folder)
	Choose(t, w, "Inspect")
	assert.NotContains(t, Expect(t, w, "HISTORY").String(), "heard", "the first guard is too far off")
	w.Click(image.Pt(100, 300))
	Expect(t, w, "heard 0.")
	See(t, w, "his cone, and the wall's shadow in it", func(p Picture) bool {
		const floor = 0x303030
		return p.Count(image.Rect(400, 230, 410, 240), floor) == 0 && p.Count(image.Rect(400, 360, 410, 370), floor) == 100
	})
	write("{do: Fly}")
	Expect(t, w, `unknown action "Fly"`)
	write("{do: Wait, name: Doze}")
	assert.NotContains(t, Expect(t, w, "Doze").String(), "The old brain")
}
