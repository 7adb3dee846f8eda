package atomicfile

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"time"

	"github.com/gofrs/flock"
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
		release, ok := tryFolder(folder)
		for !ok && time.Now().Before(deadline) {
			time.Sleep(lockRetry)
			release, ok = tryFolder(folder)
		}
		if !ok {
			unlock()
			return nil, errors.New("another program keeps its folder locked; close that, and try again")
		}
		held = append(held, release)
	}
	return unlock, nil
}

// TryLock locks a file, which it makes if need be, until unlock is called or the process ends.
// It is not ok if another has the lock. Where there are no locks, as in a browser, it goes without.
func TryLock(path string) (unlock func(), ok bool) {
	unlock, ok, _ = tryLock(path, os.O_CREATE)
	return unlock, ok
}

// tryFolder is [TryLock] for a folder, and leaves no file behind.
func tryFolder(folder string) (unlock func(), ok bool) {
	if runtime.GOOS != "windows" {
		unlock, ok, _ = tryLock(folder, os.O_RDONLY)
		return unlock, ok
	}
	// Windows cannot lock a folder, so a file stands in, which it deletes however the process ends.
	// Nobody else can open such a file while it is held, or while it is being deleted.
	const deleteOnClose, sharingViolation = 0x04000000, syscall.Errno(32)
	unlock, ok, err := tryLock(filepath.Join(folder, ".gatherer.lock"), os.O_CREATE|deleteOnClose)
	return unlock, ok && !errors.Is(err, sharingViolation) && !errors.Is(err, fs.ErrPermission)
}

// tryLock is ok if it has the lock, or if none can be made. The error then says why.
func tryLock(path string, flag int) (unlock func(), ok bool, err error) {
	file := flock.New(path, flock.SetFlag(flag))
	locked, err := file.TryLock()
	unlock = func() { _ = file.Close() } // nothing was written
	return unlock, locked || err != nil, err
}
