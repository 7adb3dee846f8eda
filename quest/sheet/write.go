package sheet

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
	"github.com/gatherer/gatherer/quest/sheet/internal/spreadsheet"
)

// write returns the quest's file with its edits, and with every other byte as it was.
func (t *target) write() ([]byte, error) {
	document := t.document
	t.apply(document.Root.Get("quest"), place{"", "title"}, "title")
	for _, entry := range document.Root.Get("blackboard").Entries() {
		if t.at[place{entry.Key, "called"}].Entry != nil {
			t.apply(entry, place{entry.Key, "called"}, "called")
		}
	}
	for _, node := range document.Root.Get("nodes").Entries() {
		n := t.quest.Node(node.Key)
		if ids, changed := t.dialogs[n]; changed {
			arrange(node, ids)
		}
		for _, line := range slices.Concat(node.Get("lines").Each(), node.Get("answers").Each()) {
			id := spreadsheet.Tidy(line.Get("id").String())
			t.apply(line, place{n.ID, id}, "text")
			t.applyReason(line, place{n.ID, id + reasonSuffix})
		}
		if n.Text.Source != "" {
			at := placeOf(questfile.Passage{Node: n})
			t.apply(node, at, at.line)
		}
	}
	data := document.Bytes()
	if err := t.verify(data); err != nil {
		return nil, fmt.Errorf("%s: the changes cannot be written into the file as it is laid out; make them in the editor: %w", t.Path, err)
	}
	return data, nil
}

// arrange gives a dialog the lines with some ids. Those that it had keep their comments.
func arrange(node *yamledit.Node, ids []string) {
	list, had := node.ListAt("lines"), map[string]*yamledit.Node{}
	for _, line := range list.Children {
		had[spreadsheet.Tidy(line.Get("id").String())] = line
	}
	list.Children = nil
	for _, id := range ids {
		line := had[id]
		if line == nil {
			line = yamledit.Map().Set("id", yamledit.Text(id)).Inline()
		}
		list.Children = append(list.Children, line)
	}
}

// applyReason changes why an answer is greyed. A bare text becomes a map when it gets a translation.
func (t *target) applyReason(answer *yamledit.Node, at place) {
	text, edited := t.edits[at]
	switch {
	case !edited:
		return
	case answer.Get("reason").Get("text") != nil:
	case len(text.Translations) == 0:
		answer.Set("reason", yamledit.Text(text.Source))
		return
	default:
		answer.Set("reason", yamledit.Map().Set("text", yamledit.Text(text.Source)).Inline())
	}
	t.apply(answer.Get("reason"), at, "text")
}

func (t *target) apply(owner *yamledit.Node, at place, key string) {
	text, edited := t.edits[at]
	if !edited {
		return
	}
	was := t.at[at].Text
	if text.Source != was.Source {
		owner.Set(key, yamledit.Text(text.Source))
	}
	if maps.Equal(text.Translations, was.Translations) {
		return
	} else if len(text.Translations) == 0 {
		owner.Delete("translations")
		return
	}
	all, had := owner.MapAt("translations"), map[string]*yamledit.Node{}
	for _, old := range all.Children {
		had[questfile.LanguageTag(old.Key)] = old
	}
	all.Children = nil
	for _, tag := range slices.Sorted(maps.Keys(text.Translations)) { // so that the order of imports leaves no trace
		entry, translation := had[tag], text.Translations[tag]
		if translation != was.Translations[tag] {
			entry = yamledit.Map().Set("text", yamledit.Text(translation.Text)).Set("of", yamledit.Text(translation.Of)).Inline()
			entry.Key = tag
		}
		all.Insert(len(all.Children), entry)
	}
}

// verify reads the new file back, so that nothing is lost unseen.
func (t *target) verify(data []byte) error {
	after, problems := questfile.Parse(t.Path, data)
	if problems != nil {
		return errors.New(problems[0].Message)
	}
	unseen := len(t.edits)
	for _, p := range after.Passages() {
		want, edited := t.edits[placeOf(p)]
		if edited {
			unseen--
		} else {
			want = t.at[placeOf(p)].Text
		}
		if p.Source != want.Source || !maps.Equal(p.Translations, want.Translations) {
			return fmt.Errorf("%s would read differently", placeOf(p))
		}
	}
	if unseen != 0 || len(after.Nodes) != len(t.quest.Nodes) {
		return errors.New("a part would be lost")
	}
	return nil
}
