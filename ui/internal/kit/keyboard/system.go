//go:build !js

package keyboard

import (
	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
)

// PastesByItself is whether pasted text arrives in a field as if it were typed.
const PastesByItself = false

// kept stands in for the system's clipboard where that cannot be reached: on
// Linux it takes xclip, xsel or wl-clipboard.
var kept string

// Copy puts text on the clipboard.
func Copy(text string) {
	kept = ""
	if clipboard.WriteAll(text) != nil {
		kept = text
	}
}

// Paste returns the text on the clipboard.
func Paste() string {
	if text, err := clipboard.ReadAll(); err == nil && kept == "" {
		return text
	}
	return kept
}

func claimKeys() {}

func onScreenKeyboard() bool { return false }

func keyName(key ebiten.Key) string { return ebiten.KeyName(key) }
