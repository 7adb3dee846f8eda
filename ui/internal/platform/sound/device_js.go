package sound

import "syscall/js"

func mayHaveDevice() bool { return true }

func unseen() bool { return js.Global().Get("document").Get("hidden").Truthy() }
