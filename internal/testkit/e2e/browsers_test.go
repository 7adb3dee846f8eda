//go:build linux

package e2e

import (
	"encoding/base64"
	"fmt"
	"image"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const releaseFolder = "../../../ui/internal/screens/testdata/folder-version-1"

// listenForSound keeps a page's audio context, and notes whether it has been given anything but silence.
const listenForSound = `
	const Context = AudioContext, post = MessagePort.prototype.postMessage
	window.AudioContext = class extends Context { constructor(options) { super(options); window.audio = this } }
	MessagePort.prototype.postMessage = function (samples, ...rest) {
		if (samples instanceof Float32Array && samples.some(sample => sample != 0)) window.sounded = true
		return post.call(this, samples, ...rest)
	}`

// fillStorage stores noise, in ever smaller pieces, until there is no room for another.
const fillStorage = `(async () => {
	for (let size = 1 << 20, n = 0; size >= 256 && n < 500; n++) {
		await gatherer.storage.write("noise-" + n, Uint8Array.from({length: size}, () => 256 * Math.random())).catch(() => size /= 2)
	}
})()`

// TestInEachBrowser shares one browser among its steps. Each step has an origin, and so a storage, of its own.
func TestInEachBrowser(t *testing.T) {
	small := Device{Size: image.Pt(960, 600), Scale: 0.5}
	for name, open := range map[string]func(*testing.T, Device) Browser{
		"Chromium": func(t *testing.T, d Device) Browser { return OpenBrowser(t, d) },
		"Firefox":  func(t *testing.T, d Device) Browser { return OpenFirefox(t, d) },
	} {
		t.Run(name+" plays with keys and mouse", func(t *testing.T) {
			page := open(t, laptop)
			require.Empty(t, page.Visit(serve(t, site(t))+"?utm_source=a;b&utm_campaign=50%&map=camp&seed=1"))
			playWithKeysAndMouse(t, page)
		})
		t.Run(name+" keeps work", func(t *testing.T) {
			page := open(t, small)
			page.Before(listenForSound)
			// Nobody is there to answer the browser's question about leaving unsaved work.
			page.Before(`BeforeUnloadEvent.prototype.preventDefault = () => {}`)
			for _, story := range []func(*testing.T, Browser, string){keepWhatTheReleaseStored, typeInTheEditor, runOutOfStorage} {
				story(t, page, serve(t, site(t)))
			}
		})
	}
}

func waitFor(t *testing.T, page Browser, condition string) {
	t.Helper()
	Until(t, page, condition, func(Words) bool { return page.Run(condition) == "true" })
}

func keepWhatTheReleaseStored(t *testing.T, page Browser, address string) {
	page.Visit(address + "/font-licence.txt")
	files, err := os.ReadDir(releaseFolder)
	require.NoError(t, err)
	for _, file := range files {
		data := base64.StdEncoding.EncodeToString([]byte(read(t, filepath.Join(releaseFolder, file.Name()))))
		page.Run(fmt.Sprintf("localStorage.setItem(%q, %q)", "gatherer/"+file.Name(), data))
	}
	require.Empty(t, page.Visit(address))
	assert.Equal(t, "0", page.Run("localStorage.length"), "all has moved to IndexedDB")
	Choose(t, page, "Campaign")
	Expect(t, page, "1. First wood · won in")
	waitFor(t, page, `window.audio?.state == "running" && window.sounded`)
	Choose(t, page, "Close (Esc)", "Continue")
	Expect(t, page, "Switch footman 3 on")

	press(t, page, "4")
	require.Empty(t, page.Visit(address), "a reload, with no save before it")
	Choose(t, page, "Continue")
	Expect(t, page, "Switch footman 4 on")

	press(t, page, "5")
	page.Run(`(write => {
		gatherer.storage.write = (name, bytes) => write(name, bytes).then(() => window.autosaved ||= name.startsWith("auto"))
		Object.defineProperty(document, "hidden", {value: true, configurable: true})
		document.dispatchEvent(new Event("visibilitychange"))
		delete document.hidden
		gatherer.storage.write = write
	})(gatherer.storage.write)`)
	waitFor(t, page, "window.autosaved")

	press(t, page, "e")
	Choose(t, page, "Take it back")
	Find(t, page, "courage")
	page.InAnotherTab(func(other Browser) {
		require.Empty(t, other.Visit(address+"?edit"))
		assert.NotContains(t, Expect(t, other, "What will it be?").String(), "Take it back")
	})
}

func typeInTheEditor(t *testing.T, page Browser, address string) {
	empty := filepath.Join(t.TempDir(), "empty.yaml")
	require.NoError(t, os.WriteFile(empty, nil, 0o644))
	require.Empty(t, page.Visit(address+"?edit=guard"))
	Choose(t, page, "Open", "A file…")
	page.Upload(empty)
	Choose(t, page, "Quest")
	page.Click(nth(t, page, "A new quest", 0))
	Await(t, page)
	page.Compose("ωμ")
	Find(t, page, "ωμ")
	page.Settle("Ωμέγα!")
	Await(t, page)
	press(t, page, "BackSpace")
	assert.Len(t, page.Read().Named("Ωμέγα"), 2, "in the field and in the toolbar")

	press(t, page, "ctrl+a", "ctrl+x")
	assert.Empty(t, page.Read().Named("Ωμέγα"))
	press(t, page, "ctrl+v", "ctrl+v")
	Find(t, page, "ΩμέγαΩμέγα") // the browser has pasted it, from the system's clipboard
	press(t, page, "Return")

	// On a German keyboard, Z is where an American one has Y.
	for _, step := range []struct {
		key, code string
		shown     bool
	}{{"z", "KeyY", false}, {"y", "KeyZ", true}} {
		for _, event := range []string{"keydown", "keyup"} {
			page.Run(fmt.Sprintf(`[["Control", "ControlLeft"], [%q, %q]].map(([key, code]) =>
				document.querySelector("canvas").dispatchEvent(new KeyboardEvent(%q, {key, code, ctrlKey: true, bubbles: true})))`, step.key, step.code, event))
			Await(t, page)
		}
		assert.Equal(t, step.shown, len(page.Read().Named("ΩμέγαΩμέγα")) > 0, "after Ctrl+%s", step.key)
	}

	Choose(t, page, "Rename the file")
	enter(t, page, "omega")
	require.Empty(t, page.Visit(address+"?edit"))
	Expect(t, page, "“ΩμέγαΩμέγα” (omega.yaml)")
}

func runOutOfStorage(t *testing.T, page Browser, address string) {
	page.LimitStorage(address)
	require.Empty(t, page.Visit(address+"?map=crowd&footmen=300")) // a small save would fit into the database's slack
	press(t, page, " ", "3", "F5")
	Expect(t, page, "Saved.")
	page.Run(fillStorage)
	Choose(t, page, "Menu", "Start again")
	press(t, page, "F5")
	Expect(t, page, "The game was not saved The browser's storage is full")
	Choose(t, page, "Save", "Saved games")
	words := Expect(t, page, "Quick save").All
	Choose(t, page, words[slices.IndexFunc(words, func(w Word) bool { return strings.HasPrefix(w.Text, "Quick save") })].Text)
	Expect(t, page, "Switch footman 3 on")
}

// A header puts a page under the same limits as a frame's attributes do.
func TestPageRunsInAFrameOrSaysWhyNot(t *testing.T) {
	page, files := OpenBrowser(t, Device{Size: laptop.Size, Scale: 0.25}), site(t)
	visitWith := func(headers map[string]string) string {
		return page.Visit(serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			for name, value := range headers {
				w.Header().Set(name, value)
			}
			files.ServeHTTP(w, r)
		})))
	}
	sandbox := map[string]string{"Content-Security-Policy": "sandbox allow-scripts", "Permissions-Policy": "gamepad=()"}
	assert.Contains(t, visitWith(sandbox), "Have its server send the header Access-Control-Allow-Origin")

	sandbox["Access-Control-Allow-Origin"] = "*"
	require.Empty(t, visitWith(sandbox))
	Choose(t, page, "Sandbox")
	press(t, page, "F5")
	Expect(t, page, "The browser's storage is switched off")
}
