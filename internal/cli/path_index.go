package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"

	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/nav"
)

const megabyte = 1e6

// indexFlags ask for a path index. Each implies the first.
type indexFlags struct {
	Index       bool     `help:"Index the map first. That takes a while, and then each path is quick."`
	IndexFile   string   `placeholder:"FILE" help:"Read the index from this file, or write it there if there is none."`
	IndexBudget *float64 `placeholder:"MB" help:"The most memory that a new index may hold; 200 unless given."`
}

func (f *indexFlags) checkIndex() error {
	const most = 20_000
	if budget := f.IndexBudget; budget != nil && !(*budget > 0 && *budget <= most) {
		return fmt.Errorf("--index-budget cannot be %g; ask for more than 0 and at most %d megabytes", *budget, most)
	}
	return nil
}

// index returns nil if none is wanted, or with a warning if the map cannot have one.
func (f *indexFlags) index(mesh *nav.Mesh, mapName string, streams Streams) (*nav.Index, error) {
	if !f.Index && f.IndexFile == "" && f.IndexBudget == nil {
		return nil, nil
	}
	if f.IndexFile != "" {
		if index, err := readIndex(f.IndexFile, mesh); !errors.Is(err, fs.ErrNotExist) {
			return index, err
		}
	}
	budget := nav.DefaultIndexBudget
	if f.IndexBudget != nil {
		budget = int(math.Ceil(*f.IndexBudget * megabyte))
	}
	index, err := nav.NewIndex(mesh, budget)
	if errors.Is(err, nav.ErrNoIndex) {
		warn(streams, []string{fmt.Sprintf("%s: %v. The paths are found by the plain search", mapName, err)})
		return nil, nil
	}
	if err != nil || f.IndexFile == "" {
		return index, err
	}
	data, err := index.MarshalBinary()
	if err != nil {
		return nil, err
	}
	return index, atomicfile.Write(f.IndexFile, data)
}

func readIndex(name string, mesh *nav.Mesh) (*nav.Index, error) {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: this is not a file; name one for the index", name)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	index, err := nav.ReadIndex(file, mesh)
	if err != nil {
		return nil, fmt.Errorf("%s: %w (delete the file, or name another)", name, err)
	}
	return index, nil
}
