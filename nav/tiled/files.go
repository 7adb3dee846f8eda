package tiled

import (
	"path"
	"path/filepath"
	"strings"
)

// A map names its templates and tilesets from its own folder, and they name files from theirs.
// The loader keeps every such name as the map would write it.

// within returns the name that a file in a folder gives, from the map's folder.
func within(folder, name string) string {
	name = strings.ReplaceAll(name, `\`, "/")
	if path.IsAbs(name) || filepath.IsAbs(name) {
		return name
	}
	return path.Join(folder, name)
}

func (l *loader) pathOf(name string) string {
	return filepath.FromSlash(within(filepath.ToSlash(filepath.Dir(l.path)), name))
}

func readBeside[T tiledFile](l *loader, name string) (*T, error) {
	data, err := l.read(l.pathOf(name))
	if err != nil {
		return nil, err
	}
	return decode[T](l.pathOf(name), data)
}

// cache holds what came of reading each file.
type cache[T tiledFile] map[string]struct {
	file *T
	err  error
}

// readOnce reads a file however many objects use it, and has rebase mend the names in it.
func readOnce[T tiledFile](l *loader, files cache[T], name string, rebase func(file *T, folder string)) (*T, error) {
	name = within(".", name)
	result, done := files[name]
	if !done {
		result.file, result.err = readBeside[T](l, name)
		if result.err == nil {
			rebase(result.file, path.Dir(name))
		}
		files[name] = result
	}
	return result.file, result.err
}
