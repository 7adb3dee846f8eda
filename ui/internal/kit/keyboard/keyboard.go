// Package keyboard reads what text fields and the editor need: typed text,
// through the system's input method, the editing keys, and the clipboard.
package keyboard

import (
	"cmp"
	"image"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

// Stroke is a key that was pressed or that repeats.
type Stroke struct {
	Key         string // a letter in lower case, a digit, or a name such as "Left"
	Ctrl, Shift bool   // Cmd counts as Ctrl
}

// Input is what the keyboard did since the last update.
type Input struct {
	Text      string // for the focused field
	Composing string // what the input method has not settled yet
	Strokes   []Stroke
}

const repeatAfter, repeatEvery = 450 * time.Millisecond, 35 * time.Millisecond

var (
	repeating = map[ebiten.Key]string{
		ebiten.KeyArrowLeft: "Left", ebiten.KeyArrowRight: "Right", ebiten.KeyArrowUp: "Up", ebiten.KeyArrowDown: "Down",
		ebiten.KeyBackspace: "Backspace", ebiten.KeyDelete: "Delete",
	}
	single = map[ebiten.Key]string{
		ebiten.KeyHome: "Home", ebiten.KeyEnd: "End", ebiten.KeyEnter: "Enter", ebiten.KeyNumpadEnter: "Enter",
		ebiten.KeyEscape: "Esc", ebiten.KeyTab: "Tab", ebiten.KeySpace: "Space",
		ebiten.KeyDigit1: "1", ebiten.KeyDigit2: "2", ebiten.KeyDigit3: "3", ebiten.KeyDigit4: "4",
		ebiten.KeyDigit5: "5", ebiten.KeyDigit6: "6", ebiten.KeyDigit7: "7", ebiten.KeyDigit8: "8",
	}
)

// Reader reads the keyboard. The zero value is ready.
type Reader struct {
	composer textinput.Composer
	field    string
	caret    image.Rectangle
	input    Input
	held     ebiten.Key
	repeatAt time.Time
}

// Read is called once in each update, with the focused field's id, or "", and its caret in pixels.
func (r *Reader) Read(field string, caret geom.Rect, now time.Time) Input {
	wasComposing := r.input.Composing != ""
	r.input.Text, r.input.Strokes = "", nil
	r.caret = image.Rect(int(caret.Min.X), int(caret.Min.Y), int(caret.Max.X)+1, int(caret.Max.Y))
	if field != r.field {
		r.field = field
		r.composer.Cancel()
	}
	if field != "" {
		r.compose()
	}
	if r.input.Composing == "" && (!wasComposing || onScreenKeyboard()) { // or else the keys were the input method's
		r.readStrokes(now)
	}
	return r.input
}

func (r *Reader) compose() {
	// The input method is told nothing of the text round the caret, so it only ever
	// inserts, and the field alone moves the caret and deletes.
	r.composer.OnNewSession = func() *textinput.SessionOptions { return &textinput.SessionOptions{CaretBounds: r.caret} }
	r.composer.OnComposition = func(c *textinput.Composition) { r.input.Composing = c.Text() }
	r.composer.OnCommit = func(c *textinput.Commit) {
		if c.Text() != "\n" { // Enter comes as a stroke too, and the field decides what it means
			r.input.Text += c.Text()
		}
	}
	claimKeys()
	defer claimKeys() // after a composition in Firefox, the composer gives them away
	if _, err := r.composer.Update(); err != nil {
		r.input.Text = string(ebiten.AppendInputChars(nil)) // plain typing works without an input method
	}
}

func (r *Reader) readStrokes(now time.Time) {
	keys := inpututil.AppendJustPressedKeys(nil)
	for _, key := range keys {
		if repeating[key] != "" {
			r.held, r.repeatAt = key, now.Add(repeatAfter)
		}
	}
	// A stalled frame makes a short press look long, so a key that has just been let go does not repeat.
	if len(keys) == 0 && repeating[r.held] != "" && ebiten.IsKeyPressed(r.held) && !inpututil.IsKeyJustReleased(r.held) && now.After(r.repeatAt) {
		keys, r.repeatAt = append(keys, r.held), now.Add(repeatEvery)
	}
	// AltGr, which types letters, is reported as Ctrl with Alt.
	ctrl := (down(ebiten.KeyControl) || down(ebiten.KeyMeta)) && !down(ebiten.KeyAlt)
	for _, key := range keys {
		if name := cmp.Or(repeating[key], single[key], letter(key)); name != "" {
			r.input.Strokes = append(r.input.Strokes, Stroke{Key: name, Ctrl: ctrl, Shift: down(ebiten.KeyShift)})
		}
	}
}

func down(key ebiten.Key) bool { return ebiten.IsKeyPressed(key) || inpututil.IsKeyJustPressed(key) }

// letter returns the Latin letter on a key, or on other alphabets the one that has its place.
func letter(key ebiten.Key) string {
	switch name := strings.ToLower(keyName(key)); {
	case len(name) == 1 && name >= "a" && name <= "z":
		return name
	case len(name) != 1 && key >= ebiten.KeyA && key <= ebiten.KeyZ:
		return strings.ToLower(key.String())
	}
	return ""
}
