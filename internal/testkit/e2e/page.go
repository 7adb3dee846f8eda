//go:build !js

package e2e

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/png"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/require"
)

// Device is the screen that a browser pretends to have.
type Device struct {
	Size  image.Point // in points
	Scale float64
	Touch bool
}

// Page is a tab of headless Chromium.
type Page struct {
	t      testing.TB
	ctx    context.Context
	device Device
}

// withMesa has Chromium draw with Mesa, which takes two thirds of the time that its own software does.
var withMesa = []chromedp.ExecAllocatorOption{
	chromedp.Env("EGL_PLATFORM=surfaceless"), chromedp.Flag("use-gl", "angle"), chromedp.Flag("use-angle", "gl-egl"),
	chromedp.Flag("ignore-gpu-blocklist", true), chromedp.Flag("disable-gpu-compositing", true),
}

// OpenBrowser starts Chromium with an empty tab. It ends with the test.
func OpenBrowser(t testing.TB, device Device) *Page {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(need(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("enable-unsafe-swiftshader", true), // WebGL with no graphics card
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // as root, Chromium starts no other way
		chromedp.WSURLReadTimeout(patience),
	)
	if _, isTest := t.(*testing.T); isTest && runtime.GOOS == "linux" { // a benchmark times the browser as it comes
		options = append(options, withMesa...)
	}
	process, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(closeBrowser)
	p, closeTab := openTab(process, t, device)
	t.Cleanup(closeTab)
	return p
}

func openTab(browser context.Context, t testing.TB, device Device) (p *Page, closeTab func()) {
	p = &Page{t: t, device: device}
	p.ctx, closeTab = chromedp.NewContext(browser)
	traits := []chromedp.EmulateViewportOption{chromedp.EmulateScale(device.Scale)}
	if device.Touch {
		traits = append(traits, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	p.do(chromedp.EmulateViewport(int64(device.Size.X), int64(device.Size.Y), traits...))
	p.Before(wantTranscript)
	return p, closeTab
}

// InAnotherTab implements [Browser].
func (p *Page) InAnotherTab(story func(Browser)) {
	other, closeTab := openTab(p.ctx, p.t, p.device)
	story(other)
	closeTab()
	_, err := chromedp.Call(p.ctx, page.BringToFront, cdp.Empty{})
	require.NoError(p.t, err)
}

// Crash ends the tab's process, as a system that is short of memory does. The page is told nothing.
func (p *Page) Crash() {
	ctx, stop := context.WithTimeout(p.ctx, time.Second)
	defer stop()
	_, _ = chromedp.Call(ctx, page.Crash, cdp.Empty{}) // nobody is left to answer
}

// LimitStorage implements [Browser].
func (p *Page) LimitStorage(origin string) {
	_, err := chromedp.Call(p.ctx, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin, QuotaSize: new(float64(StorageLimit))})
	require.NoError(p.t, err)
}

// Run implements [Browser].
func (p *Page) Run(script string) string {
	p.t.Helper()
	ctx, stop := context.WithTimeout(p.ctx, patience)
	defer stop()
	text, err := chromedp.Run(ctx, chromedp.Evaluate[string]("Promise.resolve("+script+").then(String)", chromedp.EvalAwaitPromise))
	require.NoError(p.t, err)
	return text
}

func (p *Page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	require.NoError(p.t, chromedp.Do(p.ctx, steps...))
}

// Before implements [Browser].
func (p *Page) Before(script string) {
	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	require.NoError(p.t, err)
}

// Visit implements [Browser].
func (p *Page) Visit(address string) string {
	p.t.Helper()
	p.do(chromedp.Navigate(address))
	return p.Run(pageText)
}

// awaitFrames returns once the game has had the chance to take all input so far.
func (p *Page) awaitFrames() {
	p.do(chromedp.Evaluate[chromedp.Void](
		`(async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame) })()`, chromedp.EvalAwaitPromise))
}

// Press implements [Player].
func (p *Page) Press(key string) {
	named := map[string]string{"F1": kb.F1, "F5": kb.F5, "F9": kb.F9, "F11": kb.F11, "Tab": kb.Tab, "Escape": kb.Escape, "Return": kb.Enter, "Delete": kb.Delete, "BackSpace": kb.Backspace}
	letter, ctrl := strings.CutPrefix(key, "ctrl+")
	if !ctrl {
		p.do(chromedp.KeyEvent(cmp.Or(named[key], key)))
		return
	}
	send := func(kind input.DispatchKeyEventType, key, code string) {
		event := input.DispatchKeyEventParams{Type: kind, Key: key, Code: code, Modifiers: int64(kb.ModifierCtrl)}
		if len(key) == 1 { // by which the browser knows its own shortcuts
			event.WindowsVirtualKeyCode = int64(strings.ToUpper(key)[0])
		}
		_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, event)
		require.NoError(p.t, err)
	}
	send("rawKeyDown", "Control", "ControlLeft")
	send("rawKeyDown", letter, "Key"+strings.ToUpper(letter))
	p.awaitFrames()
	send("keyUp", letter, "Key"+strings.ToUpper(letter))
	send("keyUp", "Control", "ControlLeft")
}

// Type implements [Player].
func (p *Page) Type(text string) { p.do(chromedp.KeyEvent(text)) }

// Read implements [Player].
func (p *Page) Read() Words {
	data, err := chromedp.Run(p.ctx, chromedp.Evaluate[string](`window.gathererTranscript`))
	require.NoError(p.t, err)
	return parseWords(p.t, []byte(data), p.device.Scale)
}

// Compose implements [Browser].
func (p *Page) Compose(text string) {
	end := int64(len(utf16.Encode([]rune(text))))
	_, err := chromedp.Call(p.ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: text, SelectionStart: end, SelectionEnd: end})
	require.NoError(p.t, err)
}

// Settle implements [Browser].
func (p *Page) Settle(text string) {
	_, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text})
	require.NoError(p.t, err)
}

// DownloadTo saves what the page downloads in a folder.
func (p *Page) DownloadTo(folder string) {
	_, err := chromedp.Call(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	require.NoError(p.t, err)
}

// Upload implements [Browser].
func (p *Page) Upload(path string) { p.do(chromedp.SetUploadFiles("#upload", []string{path})) }

// Click implements [Player].
func (p *Page) Click(at image.Point) {
	if p.device.Touch {
		p.do(chromedp.TapXY(float64(at.X), float64(at.Y)))
	} else {
		p.do(chromedp.MouseClickXY(float64(at.X), float64(at.Y)))
	}
}

// Order implements [Player].
func (p *Page) Order(at image.Point) {
	if !p.device.Touch {
		p.do(chromedp.MouseClickXY(float64(at.X), float64(at.Y), chromedp.ButtonRight))
		return
	}
	p.touch(input.DispatchTouchEventTypeTouchStart, at)
	p.do(chromedp.Evaluate[chromedp.Void](`new Promise(held => setTimeout(held, 700))`, chromedp.EvalAwaitPromise))
	for range 3 { // a long press is counted in frames as well
		p.awaitFrames()
	}
	p.touch(input.DispatchTouchEventTypeTouchEnd)
}

// Drag implements [Player].
func (p *Page) Drag(from, to image.Point) {
	if p.device.Touch {
		p.Swipe([]image.Point{from}, []image.Point{to})
		return
	}
	mouse := func(kind input.DispatchMouseEventType, at image.Point) {
		p.do(chromedp.MouseEvent(kind, float64(at.X), float64(at.Y), chromedp.ButtonLeft))
		p.awaitFrames()
	}
	mouse(chromedp.MousePressed, from)
	mouse(chromedp.MouseMoved, to)
	mouse(chromedp.MouseReleased, to)
}

// Swipe moves fingers together, as in a pinch.
func (p *Page) Swipe(from, to []image.Point) {
	p.touch(input.DispatchTouchEventTypeTouchStart, from...)
	p.touch(input.DispatchTouchEventTypeTouchMove, to...)
	p.touch(input.DispatchTouchEventTypeTouchEnd)
}

func (p *Page) touch(kind input.DispatchTouchEventType, fingers ...image.Point) {
	event := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}}
	for id, at := range fingers {
		event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: float64(at.X), Y: float64(at.Y), ID: new(float64(id))})
	}
	_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, event)
	require.NoError(p.t, err)
}

// Look implements [Player].
func (p *Page) Look() Picture {
	shot, err := chromedp.Call(p.ctx, page.CaptureScreenshot, page.CaptureScreenshotParams{OptimizeForSpeed: new(true)})
	require.NoError(p.t, err)
	picture, err := png.Decode(bytes.NewReader(shot.Data))
	require.NoError(p.t, err)
	return Picture{picture, p.device.Scale}
}
