package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"testing/fstest"
	"time"
)

// epoch is every file's date, so that the same source gives the same archives.
var epoch = time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)

func inFolder(folder string, files map[string][]byte) fs.FS {
	all := fstest.MapFS{folder: {Mode: fs.ModeDir | 0o755, ModTime: epoch}}
	for name, data := range files {
		file := &fstest.MapFile{Data: data, Mode: 0o644, ModTime: epoch}
		if name == "gatherer" {
			file.Mode = 0o755
		}
		all[path.Join(folder, name)] = file
	}
	return all
}

func zipped(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return out.Bytes(), err
}

func tarred(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	archive := tar.NewWriter(packer)
	err := errors.Join(archive.AddFS(files), archive.Close(), packer.Close())
	return out.Bytes(), err
}
