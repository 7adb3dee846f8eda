package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/session"
)

type checkCommand struct {
	Files []string `arg:"" name:"file" help:"Maps (.tmx, .tmj), brains and quests (.yaml), or built-in names."`
}

func (c *checkCommand) Run(streams Streams) error {
	return eachFile(c.Files, streams, func(name string) error {
		check := checkBrain
		if isMap(name) {
			check = checkMap
		} else if isQuest(name) {
			check = checkQuest
		}
		err := check(name, streams)
		if err == nil {
			fmt.Fprintln(streams.Out, name+": ok")
		}
		return err
	})
}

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
	switch strings.ToLower(filepath.Ext(name)) {
	case ".tmx", ".tmj", ".xml", ".json", ".tx", ".tj", ".tsx", ".tsj":
		return true
	default:
		return slices.Contains(session.Maps(), name)
	}
}

func checkMap(name string, streams Streams) error {
	warnings, err := session.CheckMap(name)
	warn(streams, warnings)
	return err
}

func checkBrain(name string, streams Streams) error {
	problems := session.OpenBrain(name).Check()
	for _, problem := range problems {
		fmt.Fprintln(streams.Err, problem)
	}
	if problems.Err() != nil {
		return errReported
	}
	return nil
}
