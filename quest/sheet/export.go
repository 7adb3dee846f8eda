package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/quest/sheet/internal/spreadsheet"
)

// Export returns a row for each text that a player can see, in reading order, under a
// header. The time goes into the stamps. An error is of type quest.Problems.
func Export(files []File, now time.Time) (Table, error) {
	quests, err := load(files)
	if err != nil {
		return Table{}, err
	}
	var languages []string
	for _, l := range quests {
		languages = append(languages, l.quest.Languages()...)
	}
	slices.Sort(languages)
	languages = slices.Compact(languages)
	header := []string{"quest", "node", "line", "order", "speaker", "text"}
	for _, tag := range languages {
		header = append(header, "text:"+tag)
	}
	t := Table{Rows: [][]string{append(header, "note", "stamp")}}
	for _, l := range quests {
		q, passages := l.quest, l.quest.Passages()
		stamper := stamper{questID: q.ID, shared: stamp{when: now.UTC(), quest: hashQuest(passages)}}
		for _, p := range passages {
			at := placeOf(p)
			row := []string{spreadsheet.GuardID(q.ID), spreadsheet.GuardID(at.node), spreadsheet.GuardID(at.line), strconv.Itoa(p.Index + 1), spreadsheet.Guard(speakerOf(p)), spreadsheet.Guard(p.Source)}
			for _, tag := range languages {
				row = append(row, spreadsheet.Guard(p.Translations[tag].Text))
			}
			t.Rows = append(t.Rows, append(row, spreadsheet.Guard(noteOn(q, p)), stamper.stamp(p).String()))
		}
	}
	return t, nil
}

func speakerOf(p questfile.Passage) string {
	switch {
	case p.Reason:
	case p.Node != nil && p.Node.Kind == questfile.Choice:
		return "player"
	case inDialog(p) && p.Node.Entry != nil:
		return cmp.Or(p.Node.Entry.Called.Source, p.Node.Entry.Name)
	}
	return ""
}

// noteOn gives a translator what context there is.
func noteOn(q *questfile.Quest, p questfile.Passage) string {
	var notes []string
	switch {
	case p.Entry != nil:
		notes = append(notes, fmt.Sprintf("What the %s {%s} is called.", p.Entry.Type, p.Entry.Name))
	case p.Node == nil:
		notes = append(notes, "The quest's title.")
	case p.Node.Kind == questfile.End:
		notes = append(notes, "An ending, as the journal tells it.")
	case p.Reason:
		notes = append(notes, "Why the answer above cannot be given yet.")
	case p.Node.Kind == questfile.Choice:
		notes = append(notes, "An answer that the player can give.")
	case p.Node.Kind != questfile.Dialog:
		notes = append(notes, "The journal's hint of where to go next.")
	case p.Node.Vary != "":
		notes = append(notes, "Only one line of this dialog is said each time.")
	}
	if p.Node != nil && len(p.Node.Lines) > 0 && !p.Reason {
		if tags := q.Tags(p.Node.Lines[p.Index].ID); tags != nil {
			notes = append(notes, "Tags: "+strings.Join(tags, ", ")+".")
		}
	}
	if p.Note != "" {
		notes = append(notes, p.Note)
	}
	if questfile.HasForms(p.Source) {
		notes = append(notes, "In a plural or a select, translate only the words in the inner braces, where # is the number, and give each form that your language has.")
	} else if strings.Contains(p.Source, "{") {
		notes = append(notes, "Keep the words in braces as they are.")
	}
	for _, tag := range slices.Sorted(maps.Keys(p.Translations)) {
		if of := p.Translations[tag].Of; of != "" && of != q.Fingerprint(p.Source) {
			notes = append(notes, "The text has changed since it was translated into "+tag+".")
		}
	}
	return strings.Join(notes, " ")
}
