package cli

import (
	"fmt"
	"regexp"

	"github.com/gatherer/gatherer/internal/questfile"
	"github.com/gatherer/gatherer/internal/session"
	"github.com/gatherer/gatherer/internal/textfile"
	"github.com/gatherer/gatherer/quest"
)

type questCommands struct {
	Play   questPlayCommand   `cmd:"" help:"Play a quest in the terminal."`
	Export questExportCommand `cmd:"" help:"Write the text of quests as a sheet, for writers and translators."`
	Import questImportCommand `cmd:"" help:"Take what was changed in a sheet back into its quests."`
}

// language is a flag that holds a language tag.
type language string

func (l language) tag() string { return questfile.LanguageTag(string(l)) }

// Validate is called by the parser, so that a word that is no tag is a wrong call.
func (l language) Validate() error {
	if l != "" && l.tag() == "" {
		return fmt.Errorf("%q is no language tag; use one such as de or pt-BR", string(l))
	}
	return nil
}

// questKey finds the key that marks a quest file, even in one whose YAML is broken further on.
var questKey = regexp.MustCompile(`(?m)(^|^\s*[{,]?\s*")(quest|nodes)["']?\s*:|^\s*\{.*\bquest"?\s*:`)

func isQuest(name string) bool {
	data, err := session.ReadQuest(name)
	if err != nil || questKey.Match(textfile.Decode(data)) {
		return err == nil
	}
	_, err = quest.Parse(name, data)
	return err == nil
}

func openQuest(name string) (*quest.Quest, error) {
	data, err := session.ReadQuest(name)
	if err != nil {
		return nil, err
	}
	return quest.Parse(name, data)
}

func checkQuest(name string, streams Streams) error {
	q, err := openQuest(name)
	if err != nil {
		return err
	}
	findings := q.Check(session.Stage())
	for _, finding := range findings {
		fmt.Fprintln(streams.Err, finding)
	}
	if findings.Err() != nil {
		return errReported
	}
	return nil
}

func testQuest(name string, streams Streams, count *tally) error {
	q, err := openQuest(name)
	if err != nil {
		count.failed++
		return err
	}
	results := q.Test()
	if len(results) == 0 {
		fmt.Fprintf(streams.Out, "none %s has no tests\n", name)
	}
	for _, test := range results {
		if !test.Passed() {
			count.failed++
			fmt.Fprintf(streams.Out, "FAIL %s:%d: %s: %s\n", name, test.Line, test.Name, test.Fault)
		} else {
			count.passed++
			fmt.Fprintf(streams.Out, "ok   %s: %s\n", name, test.Name)
		}
	}
	return nil
}
