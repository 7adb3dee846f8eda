package screens

import "syscall/js"

// canFillScreen is false on an iPhone, where Ebitengine would panic if it were asked to.
func canFillScreen() bool {
	document := js.Global().Get("document")
	return document.Get("fullscreenEnabled").Truthy() || document.Get("webkitFullscreenEnabled").Truthy()
}
