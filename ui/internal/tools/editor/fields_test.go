package editor

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
)

func openText(t *testing.T, text string) *desk {
	d := open(t, "guard")
	d.editBrain("mine.yaml", text)
	return d
}

func TestAFieldOffersTheEntriesThatFit(t *testing.T) {
	d := openText(t, "version: 1\nblackboard: {sight: 9, home: [1, 2]}\ntree:\n  do: Seek\n  with: {within: 5}\n")
	d.click("Pick one that fits")
	assert.NotContains(t, d.texts(), "$home")
	d.click("$sight")
	assert.Contains(t, d.text(), "within: $sight")
}

func TestAQuestsFieldsOfferItsNumbersAndFlagsAndSayWhatAReasonIs(t *testing.T) {
	var offers, labels []string
	for _, name := range []string{"pedlar", "lantern"} {
		for _, n := range open(t, name).file.View().Nodes {
			for _, row := range n.Rows {
				for _, f := range row.Fields {
					offers, labels = append(offers, f.Offers...), append(labels, f.Label)
					if f.Placeholder == "its name" {
						assert.Contains(t, f.Offers, f.Value)
					}
				}
			}
		}
	}
	assert.Contains(t, offers, "$price")
	assert.Contains(t, labels, "Why greyed")
}

func TestAProblemPointsAtItsFieldAndNotAtALine(t *testing.T) {
	d := openText(t, "version: 1\ntree:\n  do: Seek\n  with: {within: far}\n")
	require.Len(t, d.checker.findings, 1)
	assert.Equal(t, "with.within", d.checker.findings[0].Field)
	d.host.Apply = func(path string, text []byte) (string, error) { return "", session.CheckBrainText(path, text) }
	d.keys("Ctrl+Enter")
	assert.Regexp(t, `^Seek › within: `, d.notice.text)
	assert.Equal(t, d.checker.findings[0].Node, d.selection.expanded)

	d = openText(t, "version: 1\ntree:\n  best:\n    - do: Roam\n")
	assert.Contains(t, d.read(), "add a measure or a number to its score")
}

func TestAQuestsProblemPointsAtItsField(t *testing.T) {
	d := openText(t, string(graphdoc.Blank(graphdoc.Quest))+"  n2: {kind: set, changes: [{id: s1, type: add, number: nothing}]}\n")
	var fields []string
	for _, f := range d.checker.findings {
		fields = append(fields, f.Field)
	}
	assert.Contains(t, fields, "changes.0.number")
}

func TestANewCurveSpansItsMeasureAndIsLabelled(t *testing.T) {
	for measure, end := range map[string]string{"Health": "100", "Danger": "1", "FriendsNear": "20"} {
		d := openText(t, "version: 1\ntree:\n  best:\n    - do: Roam\n      score: {of: "+measure+"}\n")
		d.reveal(d.board.boxes[len(d.board.boxes)-1].ID)
		d.wait()
		d.click("Add a curve")
		assert.Contains(t, d.text(), "[[0, 0], ["+end+", 1]]")
		assert.Contains(t, d.texts(), "Score by "+measure)
	}
}

func TestAPreviewShowsTheWordsThatChanged(t *testing.T) {
	was, now := difference(`a b c d e "old" f g h i`, `a b c d e "new" one f g h i`)
	assert.Equal(t, `… c d e "old" f g h …`, was)
	assert.Equal(t, `… c d e "new" one f g h …`, now)
	was, now = difference("", "Hallo")
	assert.Equal(t, []string{"", "Hallo"}, []string{was, now})
}
