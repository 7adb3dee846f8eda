package wasm

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// withoutMethodsByName writes, in a folder, an overlay for go build in which text/template calls no methods.
// Ebitengine fills its shaders' templates from fields alone. But while a program could call any method
// by its name, the linker keeps every exported one, and all that those need.
func withoutMethodsByName(ctx context.Context, root, folder string) (overlay string, err error) {
	cache, err := goCommand(ctx, "env", "GOMODCACHE")
	if err != nil || strings.HasPrefix(root, cache+string(filepath.Separator)) { // go lays nothing over a toolchain that it has downloaded
		return "", err
	}
	original, changed := filepath.Join(root, "src", "text", "template", "exec.go"), filepath.Join(folder, "exec.go")
	source, err := os.ReadFile(original)
	if err != nil {
		return "", err
	}
	source = bytes.Replace(source, []byte("ptr.MethodByName(fieldName)"), []byte("(reflect.Value{})"), 1)
	list, err := json.Marshal(map[string]map[string]string{"Replace": {original: changed}})
	overlay = filepath.Join(folder, "overlay.json")
	return overlay, errors.Join(err, os.WriteFile(changed, source, 0o600), os.WriteFile(overlay, list, 0o600))
}
