package tiled

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/textfile"
)

// Load reads a map, .tmx or .tmj, with its templates and tilesets, and with the classes and enums of the
// Tiled project in its folder or above it. Errors and warnings name the file, the line and the cure.
func Load(fsys fs.FS, name string) (m *Map, warnings []string, err error) {
	return Reader{}.Load(fsys, name)
}

// Reader reads maps for one game. The zero value reads every class, in pixels.
type Reader struct {
	// Metres makes a tile the unit of length, and not a pixel.
	Metres bool
	// Classes, unless it is nil, has all of the game's own in lower case, each with the properties that it reads.
	// Any other class then gets a warning, as does a misspelt property, and only its lines and polygons are kept.
	Classes map[string][]string
	// Properties are those of the map itself that the game reads, so that a misspelt one gets a warning.
	Properties []string
	// Needs are the names that a map must have, by their classes, so that [Map.Named] is sure to find them.
	Needs map[string][]string
	// Costs are those of areas that give none, by their names in lower case.
	Costs map[string]float64
}

// Load is the function [Load], for this game.
func (r Reader) Load(fsys fs.FS, name string) (m *Map, warnings []string, err error) {
	read := func(name string) ([]byte, error) {
		name = filepath.ToSlash(name)
		if !fs.ValidPath(name) {
			return nil, fmt.Errorf("%s lies outside the folder that was opened; open one that holds the map and all that it uses", name)
		}
		file, err := fsys.Open(name)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("%s: %w; check the path", name, fs.ErrNotExist)
		} else if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }() // it was only read
		return textfile.ReadFrom(name, file)
	}
	list := func(folder string) ([]fs.DirEntry, error) { return fs.ReadDir(fsys, folder) }
	return r.load(name, read, findProjects(path.Dir(name), list, strings.Count(name, "/")))
}

// LoadFile reads a map from disk, where its tilesets and its project may be in any folder.
func (r Reader) LoadFile(path string) (m *Map, warnings []string, err error) {
	folder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, nil, err
	}
	folder = filepath.ToSlash(folder)
	return r.load(path, textfile.Read, findProjects(folder, os.ReadDir, strings.Count(folder, "/")))
}

// Read gets every file from read, and looks for no project.
func (r Reader) Read(path string, read func(path string) ([]byte, error)) (m *Map, warnings []string, err error) {
	return r.load(path, read, nil)
}

// unitName returns what messages call a length.
func (r Reader) unitName(otherwise string) string {
	if r.Metres {
		return "m"
	}
	return otherwise
}
