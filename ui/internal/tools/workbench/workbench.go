// Package workbench is the debugger and the editor over any game's hub: as a
// panel inside that game, or as a window of their own.
package workbench

import (
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/pointer"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
	"github.com/gatherer/gatherer/ui/internal/platform/transcript"
	"github.com/gatherer/gatherer/ui/internal/tools/debugger"
	"github.com/gatherer/gatherer/ui/internal/tools/editor"
)

// Link leads to a game's hub.
type Link interface {
	// Look never waits, so it may answer an earlier query.
	Look(inspect.Query) inspect.View
	// Ask carries out a command, unless that is nil, and then answers this very query.
	Ask(*inspect.Command, inspect.Query) (inspect.Reply, error)
	// Err returns why the game cannot be reached, or nil.
	Err() error
}

// Workbench is what is on the screen, and what it reads.
type Workbench struct {
	// ToPixels, if set, says where on the screen a point of the game's world is.
	ToPixels func(geom.Vec) geom.Vec

	link     Link // nil if there is only the editor
	store    store.Store
	debugger debugger.Debugger
	editor   *editor.Editor // nil until it is first opened
	editing  bool
	running  runningBrain

	game     inspect.View // in the last update
	selected int
	lastHit  inspect.Hit

	layer   widget.Layer
	bounds  geom.Rect
	scale   float64
	tracker pointer.Tracker
	keys    keyboard.Reader
	now     time.Time
	pointed bool // the pointer is on the workbench
	publish func() error

	notice      string
	noticeUntil time.Time
}

// New returns a workbench that keeps its drafts in a store. Alone, it fills the screen and is always open.
func New(link Link, canvas *paint.Canvas, drafts store.Store, alone bool) *Workbench {
	w := &Workbench{link: link, store: drafts, layer: widget.Layer{Canvas: canvas}, publish: transcript.Of(canvas)}
	w.debugger.Alone, w.debugger.Open = alone, alone
	w.Resize(geom.V(1280, 720), 1)
	return w
}

// Resize fits the workbench to a screen of some pixels and a device scale.
func (w *Workbench) Resize(pixels geom.Vec, device float64) {
	w.bounds, w.scale = widget.Fit(pixels, device)
}

// IsOpen reports whether more than the button that opens it is shown.
func (w *Workbench) IsOpen() bool { return w.debugger.Open || w.editing }

// SetOpen opens or closes the workbench. The editor keeps its work.
func (w *Workbench) SetOpen(open bool) { w.debugger.Open, w.editing = open, w.editing && open }

// Select picks the agent with a name, if there is one.
func (w *Workbench) Select(name string) {
	if reply, err := w.link.Ask(nil, inspect.Query{Name: name}); err == nil && reply.Agent != nil {
		w.selected = reply.Agent.ID
		w.debugger.CloseList()
	}
}

// HasInput reports whether the last update's pointer or keys were meant for the workbench.
func (w *Workbench) HasInput() bool { return w.pointed || w.editing || w.layer.Busy() }

// Room returns the pixels that the workbench leaves to the game.
func (w *Workbench) Room() geom.Rect {
	room := w.debugger.Rooms(w.bounds).World
	if w.editing {
		room = geom.Rect{}
	}
	return room.Scale(w.scale)
}

// debuggerKeys are those that a text field never reports.
var debuggerKeys = map[ebiten.Key]string{
	ebiten.KeyF1: "F1", ebiten.KeyPeriod: ".", ebiten.KeyComma: ",", ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]",
}

// Update reads the pointer and the keys.
func (w *Workbench) Update() {
	sample := pointer.Read(w.scale)
	field, caret := w.layer.Typing()
	typed := w.keys.Read(field, caret.Scale(w.scale), sample.Time)
	for key, name := range debuggerKeys {
		if field == "" && inpututil.IsKeyJustPressed(key) {
			typed.Strokes = append(typed.Strokes, keyboard.Stroke{Key: name})
		}
	}
	w.Advance(sample.Time, w.tracker.Update(sample), typed)
}

// Advance is an update with the input given and not read.
func (w *Workbench) Advance(now time.Time, gesture pointer.Gesture, typed keyboard.Input) {
	w.now = now
	strokes := w.layer.Type(typed)
	if w.editor != nil {
		w.editor.KeepDraft(now)
	}
	if w.editing {
		w.lookBehindEditor()
		w.editor.Update(now, w.bounds, strokes, gesture)
		return
	}
	w.layer.Clear(w.bounds)
	if w.debugger.Open {
		w.debugger.Show(&w.layer, w.host())
	} else {
		w.look(inspect.Query{})
		w.showOpener()
	}
	w.showNotices()
	w.pointed = w.layer.Handle(gesture)
	for _, stroke := range strokes {
		w.press(stroke)
	}
}

// look asks the game, and takes note of a breakpoint that it has reached.
func (w *Workbench) look(q inspect.Query) inspect.View {
	w.game = w.link.Look(q)
	if hit := w.game.Hit; hit != nil && *hit != w.lastHit {
		w.lastHit, w.selected = *hit, hit.Agent
		w.debugger.StopAt(hit)
	} else if hit == nil {
		w.lastHit = inspect.Hit{}
	}
	if w.selected == 0 && len(w.game.Agents) > 0 && w.game.Total <= inspect.MostFollowed { // among few, the first is as good as any
		w.selected = w.game.Agents[0].ID
	}
	return w.game
}

func (w *Workbench) host() debugger.Host {
	host := debugger.Host{
		Look: w.look, Do: w.do, Say: w.say, Edit: w.editBrain, Clock: w.clock(), CloseKey: "F1",
		Selected: w.selected, Select: func(agent int) { w.selected = agent },
	}
	if !w.debugger.Alone {
		host.Close = w.toggle
	}
	if w.ToPixels != nil {
		host.ToScreen = func(at geom.Vec) geom.Vec { return w.ToPixels(at).Scale(1 / w.scale) }
	}
	return host
}

func (w *Workbench) clock() clock.Clock {
	return clock.New(w.game.Paused, 1, w.togglePause, func() { w.debugger.Step(true) }, nil, nil)
}

func (w *Workbench) toggle() { w.debugger.Open = w.debugger.Alone || !w.debugger.Open }

func (w *Workbench) togglePause() {
	command := inspect.Command{Do: inspect.Pause}
	if w.game.Paused {
		command.Do = inspect.Resume
	}
	w.do(command)
}

func (w *Workbench) do(command inspect.Command) {
	reply, err := w.link.Ask(&command, inspect.Query{})
	if err != nil {
		w.say(err.Error())
		return
	}
	w.game.Paused = reply.Paused
}

func (w *Workbench) press(stroke keyboard.Stroke) {
	commands := map[string]func(){
		"Space": w.togglePause, "e": w.editBrain,
		".": func() { w.debugger.Step(true) }, "]": func() { w.debugger.Jump(w.host(), true) },
		",": func() { w.debugger.Step(false) }, "[": func() { w.debugger.Jump(w.host(), false) },
	}
	// Beside a game, the keys are the workbench's only while the pointer is on it.
	isOurs := w.debugger.Open && (w.debugger.Alone || w.pointed) && !stroke.Ctrl
	if command := commands[stroke.Key]; command != nil && isOurs {
		command()
	} else if stroke.Key == "F1" {
		w.toggle()
	}
}

func (w *Workbench) showOpener() {
	const height, margin = 28, 8
	b := widget.Button{Icon: icon.Search, Label: "Inspect", Tip: "Open the debugger (F1)", Small: true, Tap: w.toggle}
	if w.game.Paused {
		b.Label, b.Lit = "Paused", true
	}
	width := w.layer.ButtonWidth(b, height)
	w.layer.Button(geom.Box(w.bounds.Max.X-width-margin, margin, width, height), b)
}

func (w *Workbench) say(text string) {
	const readingTime = 5 * time.Second
	w.notice, w.noticeUntil = widget.Capital(text), w.now.Add(readingTime)
}

func (w *Workbench) showNotices() {
	width := min(560, w.bounds.W()-20)
	room := geom.Box(w.bounds.Centre().X-width/2, 60, width, 0)
	if err := w.link.Err(); err != nil {
		w.layer.Banner(&room, widget.Capital(err.Error())+". This is the last that was seen of it.", theme.Body, theme.Failure)
	} else if w.now.Before(w.noticeUntil) {
		w.layer.Banner(&room, w.notice, theme.Body, theme.Running)
	} else if fault, _, _ := strings.Cut(w.game.Fault, "\n"); fault != "" {
		w.layer.Banner(&room, "The old brain still runs. "+fault, theme.Body, theme.Failure)
	}
}

// Draw paints the workbench over what is on the screen.
func (w *Workbench) Draw(screen *ebiten.Image) {
	c := w.layer.Canvas
	c.Begin(screen, paint.View{Scale: w.scale})
	w.layer.Draw(c)
	c.Flush()
	_ = w.publish() // only a test asks for it, and that fails by itself
}
