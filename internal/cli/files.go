package cli

import (
	"bytes"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/sim/session"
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

func isMap(name string) bool {
	endings := []string{".tmx", ".tmj", ".xml", ".json", ".tx", ".tj", ".tsx", ".tsj"}
	return slices.Contains(session.Maps(), name) || slices.Contains(endings, strings.ToLower(filepath.Ext(name)))
}

// graphFile is a brain or a quest. It is read only once, so it may come down a pipe.
type graphFile struct {
	brain brainFile // nil for a quest
	quest []byte
}

// brainFile is a [brain.File] for any type of agent.
type brainFile interface {
	Check() brain.Problems
	Outline() (ai.Outline, brain.Problems)
	Test() ([]brain.TestResult, error)
}

// questKey finds the key that marks a quest file, even in one whose YAML is broken further on.
var questKey = regexp.MustCompile(`(?m)(^|^\s*[{,]?\s*")(quest|nodes)["']?\s*:|^\s*\{.*\bquest"?\s*:`)

// openGraph tells a quest from a brain by what it holds. A name that is no
// readable file counts as a brain: a built-in one, or its loader says why not.
func (f *catalogueFlag) openGraph(name string, streams Streams) (graphFile, error) {
	data, err := session.ReadQuest(name)
	file := graphFile{brain: session.OpenBrain(name)}
	switch {
	case session.IsBuiltInBrain(name):
		data = []byte(session.BuiltInBrainText(name))
	case err != nil:
		return file, nil //nolint:nilerr // the brain's loader says why
	default:
		file, err = graphOf(name, data)
		if err != nil || file.brain == nil {
			return file, err
		}
	}
	other, err := f.forBrain(name, streams)
	if other != nil {
		file.brain = other.Brains.Open(name, func(path string) ([]byte, error) {
			if path == name {
				return data, nil
			}
			return textfile.Read(path)
		})
	}
	return file, err
}

func graphOf(name string, data []byte) (graphFile, error) {
	const headSize = 64 << 10 // the search is slow, and the key is nearly always at the top
	text := textfile.Decode(data)
	if questKey.Match(text[:min(len(text), headSize)]) {
		return graphFile{quest: data}, nil
	}
	if len(text) <= headSize || bytes.Contains(text, []byte("quest")) {
		switch file, _ := yamldoc.Parse(name, data); { // broken YAML has no root
		case file.Root.Get("quest") != nil:
			return graphFile{quest: data}, nil
		case file.Root != nil && file.Root.Empty():
			return graphFile{}, problem.At(name, 1, "the file is empty; start a brain from gatherer show gatherer-tree, or a quest from gatherer show soup")
		}
	}
	return graphFile{brain: session.OpenBrainText(name, data)}, nil
}
