package wasm

import (
	"bytes"
	"cmp"
	"net/http"
	"strings"
	"time"
)

// ServeHTTP serves the site's files and nothing else.
func (s Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	content, ok := s[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-cache") // the next build may differ
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}
