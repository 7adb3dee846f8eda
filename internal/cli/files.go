package cli

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/session"
	"github.com/gatherer/gatherer/internal/textfile"
	"github.com/gatherer/gatherer/internal/yamldoc"
)

// eachFile goes on after a file that fails, so that one run reports them all.
func eachFile(patterns []string, streams Streams, do func(name string) error) (result error) {
	for _, pattern := range patterns {
		names := []string{pattern}
		// Windows leaves *.yaml for the program to expand.
		if matches, _ := filepath.Glob(pattern); strings.ContainsAny(pattern, "*?") && len(matches) > 0 {
			names = matches
		}
		for _, name := range names {
			if err := do(name); err != nil {
				complain(streams, err)
				result = errReported
			}
		}
	}
	return result
}

// fileKind is what a name on the command line stands for.
type fileKind uint8

const (
	brainFile fileKind = iota
	questFile
	mapFile
)

var (
	mapEndings = []string{".tmx", ".tmj", ".xml", ".json", ".tx", ".tj", ".tsx", ".tsj"}
	// questKey finds the key that marks a quest file, even in one whose YAML is broken further on.
	questKey = regexp.MustCompile(`(?m)(^|^\s*[{,]?\s*")(quest|nodes)["']?\s*:|^\s*\{.*\bquest"?\s*:`)
)

// kindOf knows a map by its name, and tells a quest from a brain by what it holds.
func kindOf(name string) (fileKind, error) {
	if slices.Contains(session.Maps(), name) || slices.Contains(mapEndings, strings.ToLower(filepath.Ext(name))) {
		return mapFile, nil
	}
	return kindOfGraph(name)
}

// kindOfGraph is kindOf where no map fits. A file that cannot be read counts as
// a brain, whose loader says why.
func kindOfGraph(name string) (fileKind, error) {
	if data, err := session.ReadQuest(name); err == nil {
		return kindOfText(name, data)
	}
	return brainFile, nil
}

func kindOfText(name string, data []byte) (fileKind, error) {
	if questKey.Match(textfile.Decode(data)) {
		return questFile, nil
	}
	switch root, _ := yamldoc.Parse(data); { // broken YAML has no root
	case root.Get("quest") != nil:
		return questFile, nil
	case root != nil && root.Empty():
		return 0, fmt.Errorf("%s:1: the file is empty; start a brain from gatherer show gatherer-tree, or a quest from gatherer show soup", name)
	}
	return brainFile, nil
}
