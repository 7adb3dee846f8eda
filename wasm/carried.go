package wasm

import (
	"archive/zip"
	"bytes"
	_ "embed" // for the go:embed line
	"io/fs"
)

// carried is empty in the source. A release build lays the zipped site over it.
//
//go:embed carried.zip
var carried []byte

// Carried returns the site that a release build has inside it, or nil.
func Carried() (Site, error) {
	if len(carried) == 0 {
		return nil, nil
	}
	archive, err := zip.NewReader(bytes.NewReader(carried), int64(len(carried)))
	if err != nil {
		return nil, err
	}
	site := Site{}
	for _, file := range archive.File {
		site[file.Name], err = fs.ReadFile(archive, file.Name)
		if err != nil {
			return nil, err
		}
	}
	return site, nil
}
