package atomicfile

import (
	"errors"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// tryLock opens a file that nobody else may, and which Windows deletes when it is closed or the process ends.
func tryLock(folder string) (release func(), busy bool) {
	name, err := windows.UTF16PtrFromString(filepath.Join(folder, ".gatherer.lock"))
	if err != nil {
		return func() {}, false
	}
	const unshared = 0
	file, err := windows.CreateFile(name, windows.GENERIC_WRITE, unshared, nil, windows.OPEN_ALWAYS, windows.FILE_FLAG_DELETE_ON_CLOSE, 0)
	if err != nil { // access is denied while the last holder's is being deleted
		return func() {}, errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_ACCESS_DENIED)
	}
	return func() { _ = windows.CloseHandle(file) }, false
}
