package cli

import (
	"cmp"
	"fmt"

	"github.com/gatherer/gatherer/internal/session"
)

type testCommand struct {
	Files []string `arg:"" name:"file" help:"Brain or quest files, or built-in names."`
}

// tally counts the tests of one run.
type tally struct{ passed, failed int }

func (c *testCommand) Run(streams Streams) error {
	var count tally
	err := eachFile(c.Files, streams, func(name string) error {
		if isQuest(name) {
			return testQuest(name, streams, &count)
		}
		return testBrain(name, streams, &count)
	})
	fmt.Fprintf(streams.Out, "%d passed, %d failed\n", count.passed, count.failed)
	if count.failed > 0 {
		return errReported
	}
	return err
}

func testBrain(name string, streams Streams, count *tally) error {
	results, err := session.OpenBrain(name).Test()
	if err != nil {
		count.failed++
		return err
	}
	if len(results) == 0 {
		fmt.Fprintf(streams.Out, "none %s has no tests\n", name)
	}
	for _, result := range results {
		if result.Passed() {
			count.passed++
			fmt.Fprintf(streams.Out, "ok   %s: %s\n", name, result.Name)
			continue
		}
		count.failed++
		fmt.Fprintf(streams.Out, "FAIL %s:%d: %s: at tick %d\n", name, result.Line, result.Name, result.Tick)
		if result.Fault != "" {
			fmt.Fprintf(streams.Out, "       %s\n", result.Fault)
		}
		fmt.Fprintf(streams.Out, "       expected: %s\n       actual:   %s\n", cmp.Or(result.Expected, "(nothing)"), cmp.Or(result.Actual, "(nothing)"))
	}
	return nil
}
