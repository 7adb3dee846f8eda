package cli

import (
	"cmp"
	"fmt"

	"github.com/gatherer/gatherer/quest"
)

type testCommand struct {
	Files         []string `arg:"" name:"file" help:"Brain or quest files, or built-in names."`
	catalogueFlag `embed:""`
}

// outcome is how one embedded test went.
type outcome struct {
	name    string
	line    int
	failure string // "" if it passed
}

func (c *testCommand) Run(streams Streams) error {
	var passed, failed int
	err := eachFile(c.Files, streams, func(file string) error {
		outcomes, err := c.testFile(file, streams)
		if err != nil {
			failed++
		} else if len(outcomes) == 0 {
			fmt.Fprintf(streams.Out, "none %s has no tests\n", file)
		}
		for _, o := range outcomes {
			if o.failure == "" {
				passed++
				fmt.Fprintf(streams.Out, "ok   %s: %s\n", file, o.name)
			} else {
				failed++
				fmt.Fprintf(streams.Out, "FAIL %s:%d: %s: %s\n", file, o.line, o.name, o.failure)
			}
		}
		return err
	})
	fmt.Fprintf(streams.Out, "%d passed, %d failed\n", passed, failed)
	if failed > 0 {
		return errReported
	}
	return err
}

func (c *testCommand) testFile(name string, streams Streams) ([]outcome, error) {
	switch file, err := c.openGraph(name, streams); {
	case err != nil:
		return nil, err
	case file.brain != nil:
		return testBrain(file)
	default:
		return testQuest(file)
	}
}

func testQuest(file graphFile) (outcomes []outcome, err error) {
	q, err := quest.Parse(file.name, file.quest)
	if err != nil {
		return nil, err
	}
	for _, result := range q.Test() {
		outcomes = append(outcomes, outcome{result.Name, result.Line, result.Fault})
	}
	return outcomes, nil
}

func testBrain(file graphFile) (outcomes []outcome, err error) {
	const indent = "\n       "
	results, err := file.brain.Test()
	for _, result := range results {
		o := outcome{name: result.Name, line: result.Line}
		if !result.Passed() {
			o.failure = fmt.Sprint("at tick ", result.Tick)
			if result.Fault != "" {
				o.failure += indent + result.Fault
			}
			o.failure += indent + "expected: " + cmp.Or(result.Expected, "(nothing)") + indent + "actual:   " + cmp.Or(result.Actual, "(nothing)")
		}
		outcomes = append(outcomes, o)
	}
	return outcomes, err
}
