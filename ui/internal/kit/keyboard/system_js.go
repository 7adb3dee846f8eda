package keyboard

import (
	"strings"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/ui/internal/kit/keyboard/noeval"
)

func init() {
	noeval.Restore()
	if js.Global().Get("document").Truthy() {
		js.Global().Call("addEventListener", "keydown", js.FuncOf(noteKey), true)
	}
}

// typedBy is what each key last typed, by its code. Few browsers tell a page the keyboard's layout, but every key press does.
var typedBy = map[string]string{}

func noteKey(_ js.Value, args []js.Value) any {
	event := args[0]
	code, typed := event.Get("code").String(), event.Get("key").String()
	typedBy[code] = typed
	if len(typed) != 1 {
		typed = strings.TrimPrefix(code, "Key")
	}
	// While a field has the keys, the browser would act on these shortcuts as well as the game.
	ctrl := (event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy()) && !event.Get("altKey").Truthy()
	if ctrl && len(typed) == 1 && strings.Contains("sfzydgo", strings.ToLower(typed)) {
		event.Call("preventDefault")
	}
	return nil
}

// PastesByItself is whether pasted text arrives in a field as if it were typed.
const PastesByItself = true

// kept is what was copied last. A page may not read the clipboard without asking.
var kept string

// Copy puts text on the clipboard.
func Copy(text string) {
	kept = text
	if clipboard := js.Global().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		clipboard.Call("writeText", text).Call("catch", js.Global().Get("Boolean")) // a refusal leaves the game its own copy
	}
}

// Paste returns the text that was copied last on this page.
func Paste() string { return kept }

// claimKeys focuses Ebitengine's hidden text area. By itself that waits for the next release of a key
// or a finger, as phones demand, and then empties the area, so the first letters would be lost.
func claimKeys() {
	document := js.Global().Get("document")
	area := document.Call("getElementById", "ebitengine-textinput")
	if !area.Truthy() || onScreenKeyboard() {
		return
	}
	js.Global().Delete("_ebitengine_textinput_x") // the mark of its waiting
	if !area.Equal(document.Get("activeElement")) {
		area.Call("focus")
	}
}

func onScreenKeyboard() bool {
	return js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}

// keyName returns what a key that has been pressed typed. Ebitengine asks for a layout map, which few browsers have.
func keyName(key ebiten.Key) string {
	code := key.String()
	if key >= ebiten.KeyA && key <= ebiten.KeyZ {
		code = "Key" + code
	}
	return typedBy[code]
}
