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
			if o.Passed() {
				passed++
				fmt.Fprintf(streams.Out, "ok   %s: %s\n", file, o.Name)
			} else {
				failed++
				fmt.Fprintf(streams.Out, "FAIL %s:%d: %s: %s\n", file, o.Line, o.Name, o.Fault)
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

// testFile tells of a brain's tests as of a quest's, with all that went wrong in the fault.
func (c *testCommand) testFile(name string, streams Streams) ([]quest.TestResult, error) {
	file, err := c.openGraph(name, streams)
	if err != nil {
		return nil, err
	}
	if file.brain != nil {
		return testBrain(file.brain)
	}
	q, err := quest.Parse(name, file.quest)
	if err != nil {
		return nil, err
	}
	return q.Test(), nil
}

func testBrain(file brainFile) (outcomes []quest.TestResult, err error) {
	const indent = "\n       "
	results, err := file.Test()
	for _, result := range results {
		o := quest.TestResult{Name: result.Name, Line: result.Line}
		if !result.Passed() {
			o.Fault = fmt.Sprint("at tick ", result.Tick)
			if result.Fault != "" {
				o.Fault += indent + result.Fault
			}
			o.Fault += indent + "expected: " + cmp.Or(result.Expected, "(nothing)")
			o.Fault += indent + "actual:   " + cmp.Or(result.Actual, "(nothing)")
		}
		outcomes = append(outcomes, o)
	}
	return outcomes, err
}
