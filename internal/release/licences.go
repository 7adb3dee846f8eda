package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/assets/fonts"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[sc]e|copying|notice|unlicense)([-.]\w+)?(\.md|\.txt)?$`)

// licences gathers the licences of all that is compiled into the game for some
// targets. A module that has none is an error.
func licences(targets ...string) ([]byte, error) {
	root, err := goFor(targets[0], "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"Go": root}
	for _, target := range targets {
		listing, err := goFor(target, "list", "-deps", "-f", "{{with .Module}}{{.Path}}\t{{.Dir}}{{end}}", module)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(listing) {
			if name, folder, ok := strings.Cut(strings.TrimSpace(line), "\t"); ok {
				folders[name] = folder
			}
		}
	}
	var out bytes.Buffer
	fmt.Fprintf(&out, "==== The font Open Sans\n\n%s\n", fonts.Licence)
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		text, err := licenceIn(folders[name])
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&out, "==== %s\n\n%s\n", name, text)
	}
	return out.Bytes(), nil
}

func licenceIn(folder string) (text []byte, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if licenceName.MatchString(entry.Name()) && filepath.Ext(entry.Name()) != ".go" && !entry.IsDir() {
			part, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			text = append(text, part...)
		}
	}
	if text == nil {
		return nil, fmt.Errorf("%s has no licence file, so it cannot be shipped", folder)
	}
	return text, nil
}
