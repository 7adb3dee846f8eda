// Package textfile reads text files as people really save them.
package textfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// The largest files that the project reads: any, and a stored game, whose crowd may have much to remember.
const (
	MaxSize = 64 << 20
	MaxGame = 256 << 20
)

// Read returns a file's bytes, or an error that names it and says what to do.
func Read(path string) ([]byte, error) { return ReadUpTo(path, MaxSize) }

// ReadUpTo is [Read] with another limit.
func ReadUpTo(path string, limit int) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, notFound(path)
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, fmt.Errorf("%s: this is a folder; name a file in it", path)
	case info.Size() > int64(limit):
		return nil, tooLarge(path, limit)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := readFrom(path, file, limit)
	return data, errors.Join(err, file.Close())
}

// ReadFrom is [Read] for a stream. The name is only for messages.
func ReadFrom(name string, stream io.Reader) ([]byte, error) { return readFrom(name, stream, MaxSize) }

func readFrom(name string, stream io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(stream, int64(limit)+1))
	if len(data) > limit {
		return nil, tooLarge(name, limit)
	}
	return data, err
}

type notFound string

func (n notFound) Error() string { return string(n) + ": no such file; check the path" }
func (notFound) Unwrap() error   { return fs.ErrNotExist }

func tooLarge(path string, limit int) error {
	return fmt.Errorf("%s: the file is larger than the limit of %d MiB; split it up", path, limit>>20)
}
