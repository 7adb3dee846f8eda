package editor

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/assets"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/pointer"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/profile"
	"github.com/gatherer/gatherer/ui/internal/platform/sheetfile"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// These tests need no display: Ebitengine only queues drawing until a game runs.
var target = ebiten.NewImage(1280, 720)

var sharedCanvas = sync.OnceValues(paint.NewCanvas)

// desk is someone at the editor, with a mouse and a keyboard.
type desk struct {
	*Editor
	t       testing.TB
	store   store.Store
	screen  geom.Rect
	tracker pointer.Tracker
	mouse   pointer.Sample
}

func newDesk(t testing.TB, folder store.Store) *desk {
	canvas, err := sharedCanvas()
	require.NoError(t, err)
	host := Host{
		Tools:   graphdoc.Tools{Grammar: session.Catalogue().Grammar(), CheckBrain: session.CheckBrainText, Stage: session.Stage()},
		BuiltIn: assets.Content, Cast: game.Cast(), WriteSheet: sheetfile.Write, ReadSheet: sheetfile.Read,
		Apply: func(string, []byte) (string, error) { return "nobody", nil }, Leave: func() {}, News: func() string { return "" },
		Clock:    func() (clock.Clock, string) { return clock.Clock{Pause: widget.Button{Tap: func() {}}}, "" },
		Readings: func() map[Spot]float64 { return nil },
		Running:  func([]byte) map[Spot]ai.Status { return nil },
	}
	return &desk{Editor: New(&widget.Layer{Canvas: canvas}, host, profile.Open(folder)), store: folder, t: t, screen: geom.Box(0, 0, 1280, 720)}
}

func open(t testing.TB, name string) *desk {
	d := newDesk(t, store.Folder(t.TempDir()))
	require.NoError(t, d.OpenStart(name))
	d.wait()
	return d
}

func (d *desk) update(typed keyboard.Input) {
	d.mouse.Time = d.mouse.Time.Add(time.Second / 4)
	d.Update(d.mouse.Time, d.screen, d.Type(typed), d.tracker.Update(d.mouse))
	d.KeepDraft(d.mouse.Time)
}

func (d *desk) wait() {
	for range 3 {
		d.update(keyboard.Input{})
	}
}

func (d *desk) draw() {
	d.Canvas.Begin(target, paint.View{Scale: 1})
	d.Draw(d.Canvas)
	d.Canvas.Flush()
}

// texts draws a frame, and returns where its lines and tooltips stand, back to front.
func (d *desk) texts() map[string][]geom.Rect {
	places := map[string][]geom.Rect{}
	d.Canvas.OnText = func(line string, box geom.Rect) { places[line] = append(places[line], box) }
	d.draw()
	d.Canvas.OnText = nil
	return places
}

// find returns the middle of the foremost line that is a text.
func (d *desk) find(text string) geom.Vec {
	d.t.Helper()
	places := d.texts()
	require.NotEmpty(d.t, places[text], "%q is not among %q", text, slices.Sorted(maps.Keys(places)))
	return places[text][len(places[text])-1].Centre()
}

func (d *desk) drag(path ...geom.Vec) {
	for _, at := range path {
		d.mouse.Cursor, d.mouse.Held = at, true
		d.update(keyboard.Input{})
	}
	d.mouse.Held = false
	d.update(keyboard.Input{})
	d.draw() // the very frame in which it acts
	d.wait()
}

func (d *desk) click(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		d.drag(d.find(text))
	}
}

// keys presses keys such as "Enter" and "Ctrl+z".
func (d *desk) keys(keys ...string) {
	for _, key := range keys {
		key, ctrl := strings.CutPrefix(key, "Ctrl+")
		key, shift := strings.CutPrefix(key, "Shift+")
		d.update(keyboard.Input{Strokes: []keyboard.Stroke{{Key: key, Ctrl: ctrl, Shift: shift}}})
		d.wait()
	}
}

func (d *desk) write(text string) {
	for _, letter := range text {
		d.update(keyboard.Input{Text: string(letter)})
	}
	d.wait()
}

func (d *desk) text() string { return string(d.file.Bytes()) }

// name presses a button that asks for a path, and gives one.
func (d *desk) name(button, path string) {
	d.click(button)
	d.update(keyboard.Input{Text: path})
	d.keys("Enter")
}

// settle waits until the draft has been written.
func (d *desk) settle() {
	for range 4 {
		d.wait()
	}
}

// second is another window on the same store.
func (d *desk) second(name string) *desk {
	again := newDesk(d.t, d.store)
	require.NoError(d.t, again.OpenStart(name))
	again.wait()
	return again
}

// crash ends the program with no warning, and starts it again.
func (d *desk) crash(name string) *desk {
	d.settle()
	d.profile.Close()
	return d.second(name)
}

// read returns all that the screen says, with wrapped sentences whole.
func (d *desk) read() string {
	var lines []string
	d.Canvas.OnText = func(line string, _ geom.Rect) { lines = append(lines, line) }
	d.draw()
	d.Canvas.OnText = nil
	return strings.Join(lines, " ")
}
