//go:build !js

package e2e

import (
	"bufio"
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/require"
)

// Firefox is a tab of Firefox, driven by WebDriver BiDi. It runs on an X display, since it has no WebGL without one.
type Firefox struct {
	t      *testing.T
	socket *websocket.Conn
	tab    string
	device Device
}

// object is a part of a BiDi command.
type object map[string]any

// preferences keep Firefox off the network, and let it draw with no graphics card.
var preferences = fmt.Sprintf(`
user_pref("webgl.force-enabled", true);
user_pref("network.dns.disabled", true);
user_pref("dom.quotaManager.temporaryStorage.fixedLimit", %d);
`, StorageLimit>>10)

// OpenFirefox starts Firefox with an empty tab. It ends with the test.
func OpenFirefox(t *testing.T, device Device) *Firefox {
	t.Helper()
	program, profile := need(t, "firefox-esr", "firefox"), t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o644))
	browser := exec.Command(program, "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "about:blank")
	browser.Env = append(os.Environ(), openDisplay(t, device.Size.Add(image.Pt(200, 200)), t.TempDir()), "HOME="+profile, openSpeaker(t))
	log, err := browser.StderrPipe()
	require.NoError(t, err)
	start(t, browser)
	address := ""
	for lines := bufio.NewScanner(log); address == "" && lines.Scan(); {
		_, address, _ = strings.Cut(lines.Text(), "WebDriver BiDi listening on ")
	}
	require.NotEmpty(t, address, "Firefox did not start")
	go func() { _, _ = io.Copy(io.Discard, log) }() // or it would stop when the pipe is full

	f := &Firefox{t: t, device: device}
	f.socket, _, err = websocket.Dial(t.Context(), address+"/session", nil)
	require.NoError(t, err)
	f.socket.SetReadLimit(-1)
	f.call("session.new", object{"capabilities": object{}})
	t.Cleanup(func() { f.call("browser.close", object{}) })
	f.Before(wantTranscript)
	f.openTab()
	return f
}

// openSpeaker starts a sound server that plays to nowhere, and returns the setting that leads to it. With none, Firefox starts no sound.
func openSpeaker(t *testing.T) string {
	folder, err := os.MkdirTemp("", "speaker") // a test's own folder is too long for a socket's name
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, os.RemoveAll(folder)) })
	socket := filepath.Join(folder, "socket")
	server := exec.Command(need(t, "pulseaudio"), "-n", "--exit-idle-time=-1", "--use-pid-file=no",
		"-L", "module-null-sink", "-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	server.Env = []string{"HOME=" + folder, "XDG_RUNTIME_DIR=" + folder}
	start(t, server)
	return "PULSE_SERVER=unix:" + socket
}

// result has those parts of all commands' results that are used.
type result struct {
	Context, Data string
	Result        struct {
		Value    json.RawMessage
		SharedID string
	}
	ExceptionDetails *struct{ Text string }
}

func (f *Firefox) call(method string, params object) result {
	f.t.Helper()
	ctx, stop := context.WithTimeout(context.Background(), patience)
	defer stop()
	var answer struct {
		Error, Message string
		Result         result
	}
	require.NoError(f.t, wsjson.Write(ctx, f.socket, object{"id": 1, "method": method, "params": params}))
	require.NoError(f.t, wsjson.Read(ctx, f.socket, &answer), method)
	require.Empty(f.t, answer.Error, "%s: %s", method, answer.Message)
	require.Nil(f.t, answer.Result.ExceptionDetails)
	return answer.Result
}

func (f *Firefox) openTab() {
	f.tab = f.call("browsingContext.create", object{"type": "tab"}).Context
	f.call("browsingContext.setViewport", object{
		"context": f.tab, "viewport": object{"width": f.device.Size.X, "height": f.device.Size.Y}, "devicePixelRatio": f.device.Scale,
	})
}

// InAnotherTab implements [Browser].
func (f *Firefox) InAnotherTab(story func(Browser)) {
	other := *f
	other.openTab()
	story(&other)
	f.call("browsingContext.close", object{"context": other.tab})
	f.call("browsingContext.activate", object{"context": f.tab})
}

// LimitStorage implements [Browser]. The preferences have done so.
func (f *Firefox) LimitStorage(string) {}

// Before implements [Browser].
func (f *Firefox) Before(script string) {
	f.call("script.addPreloadScript", object{"functionDeclaration": "() => {" + script + "}"})
}

// Visit implements [Browser].
func (f *Firefox) Visit(address string) string {
	f.t.Helper()
	f.call("browsingContext.navigate", object{"context": f.tab, "url": address, "wait": "complete"})
	return f.Run(pageText)
}

func (f *Firefox) evaluate(script string) result {
	f.t.Helper()
	return f.call("script.evaluate", object{"expression": script, "target": object{"context": f.tab}, "awaitPromise": true})
}

// Run implements [Browser].
func (f *Firefox) Run(script string) (text string) {
	f.t.Helper()
	require.NoError(f.t, json.Unmarshal(f.evaluate("Promise.resolve("+script+").then(String)").Result.Value, &text))
	return text
}

func (f *Firefox) act(device string, actions ...object) {
	f.call("input.performActions", object{"context": f.tab, "actions": []object{{"type": device, "id": device, "actions": actions}}})
}

// Press implements [Player].
func (f *Firefox) Press(key string) {
	const control = "\uE009"
	named := map[string]string{"F1": "\uE031", "F5": "\uE035", "F9": "\uE039", "Tab": "\uE004", "Escape": "\uE00C", "Return": "\uE006", "BackSpace": "\uE003"}
	key, ctrl := strings.CutPrefix(key, "ctrl+")
	if !ctrl {
		f.Type(cmp.Or(named[key], key))
		return
	}
	f.act("key", object{"type": "keyDown", "value": control})
	f.Type(cmp.Or(named[key], key))
	Await(f.t, f)
	f.act("key", object{"type": "keyUp", "value": control})
}

// Type implements [Player].
func (f *Firefox) Type(text string) {
	var actions []object
	for _, key := range text {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	f.act("key", actions...)
}

// compose sends the events of an input method, which BiDi has no command for.
func (f *Firefox) compose(text string, settled bool) {
	f.Run(fmt.Sprintf(`((area, data, settled) => {
		if (!area.composing) area.dispatchEvent(new CompositionEvent("compositionstart"))
		area.value = data
		area.composing = !settled
		area.dispatchEvent(new CompositionEvent(settled ? "compositionend" : "compositionupdate", {data}))
		area.dispatchEvent(new InputEvent("input", {data, inputType: "insertCompositionText", isComposing: !settled}))
	})(document.activeElement, %q, %t)`, text, settled))
}

// Compose implements [Browser].
func (f *Firefox) Compose(text string) { f.compose(text, false) }

// Settle implements [Browser].
func (f *Firefox) Settle(text string) { f.compose(text, true) }

// Upload implements [Browser].
func (f *Firefox) Upload(path string) {
	input := f.evaluate(`document.getElementById("upload")`).Result.SharedID
	f.call("input.setFiles", object{"context": f.tab, "element": object{"sharedId": input}, "files": []string{path}})
}

func moveTo(at image.Point) object { return object{"type": "pointerMove", "x": at.X, "y": at.Y} }

func (f *Firefox) click(at image.Point, button int) {
	f.act("pointer", moveTo(at), object{"type": "pointerDown", "button": button}, object{"type": "pointerUp", "button": button})
}

// Click implements [Player].
func (f *Firefox) Click(at image.Point) { f.click(at, 0) }

// Order implements [Player].
func (f *Firefox) Order(at image.Point) { f.click(at, 2) }

// Drag implements [Player].
func (f *Firefox) Drag(from, to image.Point) {
	for _, action := range []object{moveTo(from), {"type": "pointerDown", "button": 0}, moveTo(to), {"type": "pointerUp", "button": 0}} {
		f.act("pointer", action)
		Await(f.t, f)
	}
}

// Read implements [Player].
func (f *Firefox) Read() Words {
	return parseWords(f.t, []byte(f.Run("window.gathererTranscript")), f.device.Scale)
}

// Look implements [Player].
func (f *Firefox) Look() Picture {
	shot := f.call("browsingContext.captureScreenshot", object{"context": f.tab}).Data
	picture, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(shot)))
	require.NoError(f.t, err)
	return Picture{picture, float64(picture.Bounds().Dx()) / float64(f.device.Size.X)}
}
