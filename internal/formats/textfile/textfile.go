// Package textfile reads text files as people really save them.
package textfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// MaxSize is the largest file that the project reads.
const MaxSize = 64 << 20

// Read returns a file's bytes, or an error that names it and says what to do.
func Read(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, notFound(path)
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, fmt.Errorf("%s: this is a folder; name a file in it", path)
	case info.Size() > MaxSize:
		return nil, tooLarge(path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := ReadFrom(path, file)
	return data, errors.Join(err, file.Close())
}

// ReadFrom is [Read] for a stream. The name is only for messages.
func ReadFrom(name string, stream io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(stream, MaxSize+1))
	if len(data) > MaxSize {
		return nil, tooLarge(name)
	}
	return data, err
}

type notFound string

func (n notFound) Error() string { return string(n) + ": no such file; check the path" }
func (notFound) Unwrap() error   { return fs.ErrNotExist }

func tooLarge(path string) error {
	return fmt.Errorf("%s: the file is larger than the limit of %d MiB; split it up", path, MaxSize>>20)
}
