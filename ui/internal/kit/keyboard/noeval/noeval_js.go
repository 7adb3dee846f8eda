package noeval

import "syscall/js"

var eval = js.Global().Get("eval")

func init() { js.Global().Set("eval", js.FuncOf(standIn)) }

// Restore gives the page its own eval back. Call it from the init of a package that imports textinput.
func Restore() { js.Global().Set("eval", eval) }

func standIn(_ js.Value, args []js.Value) any {
	defer func() {
		if recover() == nil {
			return
		}
		handler := js.FuncOf(focusTextArea)
		for _, event := range []string{"mouseup", "touchend", "keyup"} {
			js.Global().Get("document").Get("body").Call("addEventListener", event, handler)
		}
	}()
	return eval.Invoke(args[0])
}

// focusTextArea starts the typing that textinput waits for. A phone allows that only during an event.
func focusTextArea(js.Value, []js.Value) any {
	const prefix = "_ebitengine_textinput_"
	window := js.Global()
	x, y := window.Get(prefix+"x"), window.Get(prefix+"y")
	if x.IsUndefined() || y.IsUndefined() {
		return nil
	}
	area := window.Get("document").Call("getElementById", "ebitengine-textinput")
	area.Set("value", "")
	area.Call("focus")
	area.Get("style").Set("left", window.Call("String", x).String()+"px")
	area.Get("style").Set("top", window.Call("String", y).String()+"px")
	window.Delete(prefix + "x")
	window.Delete(prefix + "y")
	window.Set(prefix+"ready", true)
	return nil
}
