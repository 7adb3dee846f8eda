package cli_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gatherer/gatherer/internal/cli"
	"github.com/gatherer/gatherer/internal/testkit/memcap"
	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/gatherer/gatherer/internal/testkit/sweep"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var twoLines = string(questtest.Saying("First", "Second"))

// withSheets moves the test to a quest and two sheets, which each change one of its lines.
func withSheets(t *testing.T) {
	among(t, map[string]string{"q.yaml": twoLines})
	exported := output(t, "quest export q.yaml -o -")
	for name, word := range map[string]string{"a.csv": "First", "b.csv": "Second"} {
		require.NoError(t, os.WriteFile(name, []byte(strings.Replace(exported, word, word+"Changed", 1)), 0o644))
	}
}

func TestTwoImportsAtOnceKeepBothEdits(t *testing.T) {
	withSheets(t)
	for range sweep.Seeds(200) {
		require.NoError(t, os.WriteFile("q.yaml", []byte(twoLines), 0o644))
		var both sync.WaitGroup
		for _, sheet := range []string{"a.csv", "b.csv"} {
			both.Go(func() {
				code, _, complaint := gatherer("quest import " + sheet + " q.yaml")
				assert.Zero(t, code, complaint)
			})
		}
		both.Wait()
		require.Equal(t, 2, strings.Count(contents(t, "q.yaml"), "Changed"))
	}
}

func TestTheEditorsSaveBesideAnImportKeepsBothEditsOrIsRefused(t *testing.T) {
	withSheets(t)
	for i := range sweep.Seeds(100) {
		require.NoError(t, os.WriteFile("q.yaml", []byte(twoLines), 0o644))
		file, err := graphdoc.NewFile("q.yaml", []byte(twoLines), graphdoc.Quest, graphdoc.Tools{})
		require.NoError(t, err)
		require.NoError(t, file.Replace([]byte(strings.Replace(twoLines, "Second", "Edited", 1))))
		var importing sync.WaitGroup
		importing.Go(func() { gatherer("quest import a.csv q.yaml") })
		time.Sleep(time.Duration(i%20) * 300 * time.Microsecond) // so that the save falls before, in and after the import
		err = file.Save()
		importing.Wait()
		require.True(t, err == nil || errors.Is(err, graphdoc.ErrChangedOnDisk), "%v", err)
		require.Contains(t, contents(t, "q.yaml"), "FirstChanged")
		require.Equal(t, err == nil, strings.Contains(contents(t, "q.yaml"), "Edited"))
	}
}

func TestAReadOnlyFileIsNotReplaced(t *testing.T) {
	withSheets(t)
	for name, line := range map[string]string{"q.yaml": "quest import a.csv q.yaml", "b.csv": "quest export soup -o b.csv"} {
		before := contents(t, name)
		require.NoError(t, os.Chmod(name, 0o444))
		code, _, complaint := gatherer(line)
		assert.Equal(t, 1, code)
		assert.Contains(t, complaint, "cannot write "+name+": it is read-only")
		assert.Equal(t, before, contents(t, name))
	}
}

func TestASheetsCodePageCanBeNamed(t *testing.T) {
	withSheets(t)
	rows := strings.Split(strings.TrimPrefix(contents(t, "a.csv"), "\ufeff"), "\r\n")
	rows[0], rows[1] = rows[0]+",text:cs", rows[1]+",P\xf8\xedvoz"
	require.NoError(t, os.WriteFile("a.csv", []byte(strings.Join(rows, "\r\n")), 0o644))
	for flags, want := range map[string]int{"": 1, "--encoding klingon": 2, "--encoding utf-8": 1} {
		code, _, complaint := gatherer("quest import a.csv q.yaml " + flags)
		assert.Equal(t, want, code)
		assert.Contains(t, complaint, "--encoding")
	}
	assert.Equal(t, twoLines, contents(t, "q.yaml"))
	output(t, "quest import a.csv q.yaml --dry-run --encoding cp852")
	output(t, "quest import a.csv q.yaml --encoding CP1250")
	assert.Contains(t, contents(t, "q.yaml"), "Přívoz")
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestACommandWhoseOutputCannotBeWrittenFails(t *testing.T) {
	withSheets(t)
	for _, line := range []string{"check soup", "test soup", "graph soup", "sim --ticks 1", "quest play soup --choose 3", "quest import a.csv q.yaml", "--help"} {
		var complaint strings.Builder
		assert.Equal(t, 1, cli.Run(strings.Fields(line), cli.Streams{In: strings.NewReader(""), Out: fullDisk{}, Err: &complaint}), line)
		assert.Contains(t, complaint.String(), "no space left", line)
	}
}

func TestAnErrorInSettingUpAMapNamesIt(t *testing.T) {
	const yard = `<map width="9" height="9" tilewidth="1" tileheight="1">%s<objectgroup><object type="stockpile"/>%s</objectgroup></map>`
	among(t, map[string]string{
		"quest.tmx":   fmt.Sprintf(yard, `<properties><property name="quests" type="list"><item value="nosuch"/></property></properties>`, ""),
		"brain.tmx":   fmt.Sprintf(yard, "", `<object type="beast"><properties><property name="brain" value="nosuch.yaml"/></properties></object>`),
		"covered.tmx": fmt.Sprintf(yard, "", `<object type="water" width="9" height="9"/>`),
	})
	for _, name := range []string{"quest.tmx", "brain.tmx", "covered.tmx"} {
		for _, command := range []string{"check ", "sim --brain gatherer-tree --map "} {
			code, _, complaint := gatherer(command + name)
			assert.Equal(t, 1, code)
			assert.True(t, strings.HasPrefix(complaint, name+": "), complaint)
		}
	}
}

func TestAHugeYAMLFileIsRefusedBeforeItIsBuilt(t *testing.T) {
	memcap.Run(t, func() {
		for _, item := range []string{"- a\n", "-\n", "a:\n", "? a\n", "---\n", "- " + strings.Repeat("[", 50) + strings.Repeat("]", 50) + "\n"} {
			among(t, map[string]string{"huge.yaml": strings.Repeat(item, 60<<20/len(item))})
			code, _, complaint := gatherer("check huge.yaml")
			assert.Equal(t, 1, code)
			assert.Contains(t, complaint, "huge.yaml:1: the file is past the limit")
		}
	})
}
