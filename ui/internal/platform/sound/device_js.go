package sound

import "syscall/js"

func mayHaveDevice() bool { return true }

// awaitPlayer returns at the first press. A page may not sound before it, and opening the device would hold up the first frame.
func awaitPlayer() {
	pressed := make(chan struct{})
	listener := js.FuncOf(func(js.Value, []js.Value) any {
		close(pressed)
		return nil
	})
	defer listener.Release()
	for _, event := range []string{"pointerdown", "keydown"} {
		js.Global().Call("addEventListener", event, listener, true)
		defer js.Global().Call("removeEventListener", event, listener, true)
	}
	<-pressed
}

func unseen() bool { return js.Global().Get("document").Get("hidden").Truthy() }
