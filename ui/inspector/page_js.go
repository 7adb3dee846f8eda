package inspector

import (
	"syscall/js"

	"github.com/gatherer/gatherer/internal/formats/pagescript"
)

// preparePage gives any page what the editor needs for drafts, uploads, downloads and the clipboard.
func preparePage() {
	if !js.Global().Get("gatherer").IsUndefined() {
		return
	}
	js.Global().Set("gatherer", js.Global().Get("Object").New())
	files, _ := pagescript.Files.ReadDir(".") // they are built in
	for _, file := range files {
		script, _ := pagescript.Files.ReadFile(file.Name())
		js.Global().Get("Function").New(string(script)).Invoke()
	}
}
