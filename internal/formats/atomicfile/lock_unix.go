//go:build unix

package atomicfile

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// tryLock leaves no file behind, and ends with the process. Where a file system has no locks, it goes without.
func tryLock(folder string) (release func(), busy bool) {
	file, err := os.Open(folder)
	if err != nil {
		return func() {}, false
	}
	release = func() { _ = file.Close() } // nothing was written
	if errors.Is(unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB), unix.EWOULDBLOCK) {
		release()
		return nil, true
	}
	return release, false
}
