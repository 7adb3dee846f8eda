//go:build !js

package e2e

import (
	"context"
	"fmt"
	"image"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/wasm"
)

var (
	laptop = Device{Size: image.Pt(1024, 640), Scale: 1}
	phone  = Device{Size: image.Pt(390, 720), Scale: 1.25, Touch: true}

	buildSite = sync.OnceValues(func() (wasm.Site, error) { return wasm.Build(context.Background()) })
)

func site(t testing.TB) wasm.Site {
	need(t, "go")
	built, err := buildSite()
	require.NoError(t, err)
	return built
}

func serve(t testing.TB, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func TestPageIsUnderSevenAndAHalfMegabytes(t *testing.T) {
	size := site(t).Size()
	t.Logf("the page is %d bytes", size)
	assert.Less(t, size, 7_500_000)
}

func TestPageLeavesOutWhatOnlyADesktopNeeds(t *testing.T) {
	list := exec.Command(need(t, "go"), "list", "-deps", "../../..")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := list.Output()
	require.NoError(t, err)
	packages := strings.Fields(string(output))
	require.Contains(t, packages, "syscall/js")
	for _, heavy := range []string{"net/http", "github.com/alecthomas/kong", "github.com/fsnotify/fsnotify", "github.com/ncruces/zenity"} {
		assert.NotContains(t, packages, heavy)
	}
}

func TestStaticSitePlaysByTouchAlone(t *testing.T) {
	page, folder := OpenBrowser(t, phone), t.TempDir()
	require.NoError(t, site(t).Write(folder))
	require.Empty(t, page.Visit(serve(t, http.StripPrefix("/games", http.FileServer(http.Dir(folder))))+"/games/?map=camp&seed=1&footmen=5&debug"))

	start := See(t, page, "the options of the address", func(p Picture) bool { return onlyOn(1, 2, 3, 4, 5)(p) && overlayIsOn(p) })
	page.Click(image.Pt(phone.Size.X-173, 31))
	Choose(t, page, "Minds")
	for footman := range 5 {
		page.Click(middle(start.Find(bottom(start), buttonColors[footman])))
	}
	See(t, page, "a pause, no footman and no overlay", func(p Picture) bool { return isPaused(p) && onlyOn()(p) && !overlayIsOn(p) })
	page.Click(middle(start.Find(bottom(start), buttonColors[4])))
	sendFootmanFive(t, page)

	Choose(t, page, "Fence")
	buildAndRemoveFence(t, page)
	Choose(t, page, "Fence")
	dragTheView(t, page)

	before := page.Look()
	page.Swipe([]image.Point{{50, 340}, {290, 340}}, []image.Point{{110, 340}, {230, 340}})
	See(t, page, "the pond, after a pinch", func(p Picture) bool { return p.Count(field(p), water) > before.Count(field(p), water)+200 })
	Choose(t, page, "How to play (H)")
	See(t, page, "the help", helpIsOpen)
}

func TestPageSaysWhyItCannotRun(t *testing.T) {
	page, whole := OpenBrowser(t, laptop), site(t)
	address := serve(t, whole)
	assert.Contains(t, page.Visit(address+"?footmen=<b>many"), `footmen is "<b>many"`)
	assert.Contains(t, page.Visit(address+"?edit=lanturn"), `no built-in brain or quest "lanturn"`)
	assert.Contains(t, page.Visit(address+"?map=guard"), `no built-in map "guard"`)

	cut := maps.Clone(whole)
	cut["game.wasm.gz"] = whole["game.wasm.gz"][:100_000]
	assert.Contains(t, page.Visit(serve(t, cut)), "could not be loaded")

	page.Before(`HTMLCanvasElement.prototype.getContext = () => null`)
	assert.Contains(t, page.Visit(address), "it has no WebGL 2")
	page.Before(`delete window.WebAssembly`)
	assert.Contains(t, page.Visit(address), "it has no WebAssembly")
}

// An iPhone has no full screen for a page's elements.
func TestTitleWorksOnAPhoneWithNoFullScreen(t *testing.T) {
	page := OpenBrowser(t, Device{Size: phone.Size, Scale: 0.5, Touch: true})
	page.Before(`for (const name of ["requestFullscreen", "webkitRequestFullscreen"]) delete Element.prototype[name]
		for (const name of ["fullscreenEnabled", "webkitFullscreenEnabled"]) delete Document.prototype[name]`)
	require.Empty(t, page.Visit(serve(t, site(t))))
	assert.Empty(t, Expect(t, page, "Sandbox").Named("Full screen (F11)"))
	page.Press("F11")
	Choose(t, page, "Campaign", "2. A heavy load", "Start", "Edit brains and quests (E)", "Apply")
	Expect(t, page, "Applied to 8 units")
}

// holdFrames lets the game draw its first frame, and no other until goOn is called.
const holdFrames = `{
	const request = requestAnimationFrame
	const released = new Promise(resolve => { window.goOn = resolve })
	window.requestAnimationFrame = next => released.then(() => request(next))
}`

func TestThePagesTitleIsWhereTheGameDrawsItsOwnAndTakesAnEarlyClick(t *testing.T) {
	const middleOfName = `(() => {
		document.getElementById("cover").hidden = false
		const box = document.getElementById("name").getBoundingClientRect()
		document.getElementById("cover").hidden = true
		return Math.round(box.x + box.width / 2) + " " + Math.round(box.y + box.height / 2)
	})()`
	page, address := OpenBrowser(t, Device{Size: phone.Size, Scale: 1}), serve(t, site(t))
	page.Before(holdFrames)
	for _, firstButton := range []string{"Sandbox", "Continue"} {
		require.Empty(t, page.Visit(address))
		var shown image.Point
		_, err := fmt.Sscan(page.Run(middleOfName), &shown.X, &shown.Y)
		require.NoError(t, err)
		drawn := Find(t, page, "Gatherer").At()
		assert.InDelta(t, drawn.X, shown.X, 2)
		assert.InDelta(t, drawn.Y, shown.Y, 2)

		page.Click(Find(t, page, firstButton).At())
		page.Run("goOn()")
		Expect(t, page, "Minds")
		page.Press("F5")
		Await(t, page)
	}
}
