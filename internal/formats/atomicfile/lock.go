package atomicfile

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"time"
)

// A lock is held only while files are compared and renamed, so a wait this long means that its holder is stuck.
const (
	lockTimeout = 5 * time.Second
	lockRetry   = 2 * time.Millisecond
)

// lock keeps this program's other writers, in any process, out of some files' folders.
// It is on folders because a file is another one after each write.
func lock(files ...*staged) (unlock func(), err error) {
	var folders []string
	for _, file := range files {
		folder, _ := filepath.Abs(filepath.Dir(file.target)) // a file has just been made there, so it can be found
		resolved, _ := filepath.EvalSymlinks(folder)
		folders = append(folders, cmp.Or(resolved, folder))
	}
	slices.Sort(folders) // all take them in one order, so no two wait for each other
	var held []func()
	unlock = func() {
		for _, release := range held {
			release()
		}
	}
	deadline := time.Now().Add(lockTimeout)
	for _, folder := range slices.Compact(folders) {
		release, busy := tryLock(folder)
		for busy && time.Now().Before(deadline) {
			time.Sleep(lockRetry)
			release, busy = tryLock(folder)
		}
		if busy {
			unlock()
			return nil, errors.New("another program keeps its folder locked; close that, and try again")
		}
		held = append(held, release)
	}
	return unlock, nil
}
