package keyboard

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// PastesByItself is whether pasted text arrives in a field as if it were typed.
const PastesByItself = true

// kept is what was copied last. A page may not read the clipboard without asking.
var kept string

// Copy puts text on the clipboard.
func Copy(text string) {
	kept = text
	js.Global().Get("gatherer").Call("copy", text)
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
	if typed := js.Global().Get("gatherer").Get("typedBy").Get(code); typed.Truthy() {
		return typed.String()
	}
	return ""
}
