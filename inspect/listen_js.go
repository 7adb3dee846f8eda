package inspect

import "errors"

// Listen is only for a desktop: a page cannot serve. Use package ui/inspector there.
func (h *Hub) Listen(string) (url string, err error) {
	return "", errors.New("a page cannot listen; show the debugger with package ui/inspector")
}
