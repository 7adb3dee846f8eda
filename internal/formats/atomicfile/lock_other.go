//go:build !unix && !windows

package atomicfile

// tryLock has no other process to keep out in a browser.
func tryLock(string) (release func(), busy bool) { return func() {}, false }
