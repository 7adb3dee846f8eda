//go:build !js

package e2e

import (
	"image"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/sim/ladder"
)

// A header puts a page under the same limits as a frame's attributes do.
func framed(t *testing.T) string {
	files := site(t)
	return serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "sandbox allow-scripts allow-same-origin")
		w.Header().Set("Permissions-Policy", "clipboard-write=()")
		files.ServeHTTP(w, r)
	}))
}

func TestAFrameWithNoClipboardAndNoDownloadsLosesNothing(t *testing.T) {
	page, address := OpenBrowser(t, Device{Size: image.Pt(960, 600), Scale: 0.5}), framed(t)
	require.Empty(t, page.Visit(address))
	Choose(t, page, "Arena", "Copy a challenge")
	waitFor(t, page, `document.querySelector("dialog")?.open`)
	assert.NotContains(t, page.Read().String(), "Copied")
	link := page.Run(`document.getElementById("link").value`)
	team, err := ladder.TeamIn(link[len(address+"/"):])
	require.NoError(t, err)
	assert.Contains(t, team, "name: My team")
	page.Run(`document.querySelector("dialog button").click()`)

	page.Run(`location.assign("` + link + `")`)
	Choose(t, page, "The challenger", "Edit", "Add an entry", "Number")
	enter(t, page, "courage")
	Choose(t, page, "Save")
	Expect(t, page, "A copy stays under Open")
	require.Empty(t, page.Visit(address+"?edit=guard"))
	Choose(t, page, "Open", "Downloaded: my-team.yaml", "Take it back")
	Find(t, page, "courage")
}

func TestATabThatIsKilledGoesOnFromWhatItLastKept(t *testing.T) {
	page, address := OpenBrowser(t, Device{Size: image.Pt(960, 600), Scale: 0.5}), serve(t, site(t))
	page.InAnotherTab(func(doomed Browser) {
		doomed.Before(`navigator.storage.persist = async () => window.persisted = true`)
		require.Empty(t, doomed.Visit(address))
		Choose(t, doomed, "Sandbox")
		press(t, doomed, " ", "3")
		Choose(t, doomed, "Menu", "Guard post", "Menu", "Main menu", "Sandbox")
		Expect(t, doomed, "Switch footman 3 on")
		waitFor(t, doomed, "window.persisted")
		doomed.(*Page).Crash()
	})
	require.Empty(t, page.Visit(address))
	Choose(t, page, "Continue")
	assert.NotContains(t, Expect(t, page, "Switch footman 3 on").String(), "this is a copy")
}
