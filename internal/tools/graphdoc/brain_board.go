package graphdoc

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
)

// brainEntryTypes are in the order of the ai.Types.
var brainEntryTypes = []string{"bool", "number", "text", "point", "unit"}

// typeOf returns the type that the loader gives a blackboard entry.
func typeOf(entry *yamledit.Node) ai.Type {
	_, isNumber := entry.Value().Number()
	switch word, named := strings.ToLower(entry.String()), slices.Index(brainEntryTypes, entry.Get("type").String()); {
	case named >= 0:
		return ai.Type(named)
	case entry.Kind > yamldoc.Scalar:
		return ai.PointType
	case !entry.Quoted && isNumber:
		return ai.NumberType
	case !entry.Quoted && (word == "true" || word == "false"):
		return ai.BoolType
	}
	return ai.TextType
}

// entryValue writes an entry so that it has a type, whatever its default is.
func entryValue(t ai.Type, text string) *yamledit.Node {
	if value := spellValue(text, t, true); typeOf(value) == t && (t == ai.TextType || text != "") {
		if _, err := t.Parse(text); err == nil {
			return value
		}
	}
	entry := yamledit.Map().Set("type", yamledit.Text(t.String())).Inline()
	if text != "" {
		entry.Set("default", spellValue(text, t, true))
	}
	return entry
}

var zeroTexts = [...]string{"false", "0", "", "0, 0", ""}

// entries returns the file's own entries, and then the shared ones.
func (b brainDialect) entries() []*yamledit.Node {
	return slices.Concat(b.root().Get("blackboard").Entries(), b.sharer().Get("shared").Entries())
}

// sharer returns the map that holds shared:.
func (b brainDialect) sharer() *yamledit.Node {
	if team := b.root().Get("team"); team.Get("shared") != nil {
		return team
	}
	return b.root()
}

func (b brainDialect) hasEntry(name string) bool {
	return slices.ContainsFunc(b.entries(), func(entry *yamledit.Node) bool { return entry.Key == name })
}

// boardOf returns the map in which an entry is declared.
func (b brainDialect) boardOf(entry *yamledit.Node) *yamledit.Node {
	if shared := b.sharer().Get("shared"); slices.Contains(shared.Entries(), entry) {
		return shared
	}
	return b.root().Get("blackboard")
}

func (b brainDialect) takeEntry(entry *yamledit.Node) {
	b.boardOf(entry).Remove(entry)
	dropIfEmpty(b.sharer(), "shared")
	dropIfEmpty(b.root(), "blackboard")
}

func (b brainDialect) addEntry(kind string) *yamledit.Node {
	board, t := b.section("blackboard"), ai.Type(slices.Index(brainEntryTypes, kind))
	entry := entryValue(t, zeroTexts[t])
	board.Set(freeName(kind, b.hasEntry), entry)
	return entry
}

func (b brainDialect) removeEntry(entry *Node) { b.takeEntry(entry.yaml) }

func (v brainViewer) entry(from *yamledit.Node) *Node {
	board, t := v.b.boardOf(from), typeOf(from)
	text := valueText(from)
	if from.Get("type") != nil {
		text = valueText(from.Get("default"))
	}
	replace := func(t ai.Type, text string) {
		value := entryValue(t, text)
		value.Mark = from.Mark
		board.Replace(from, value)
	}
	n := v.box(from, t.String(), from.Key)
	n.Subtitle = text
	n.add(
		fieldRow(nameField(from.Key, v.b.hasEntry, func(to string) { v.b.renameEntry(from, to) })),
		fieldRow(choiceField("type", t.String(), plainOptions(brainEntryTypes...), func(to string) {
			next, kept := ai.Type(slices.Index(brainEntryTypes, to)), text
			if _, err := next.Parse(kept); err != nil {
				kept = zeroTexts[next]
			}
			replace(next, kept)
		}).labelled("Type")),
		fieldRow(Field{Key: "value", Label: "Default", Value: text, Placeholder: zeroTexts[t], set: func(to string) { replace(t, to) }}),
		fieldRow(Field{Key: "shared", Type: Toggle, Label: "Shared with mates", Value: strconv.FormatBool(board.Key == "shared"), set: func(on string) {
			v.b.takeEntry(from)
			if shared := v.b.sharer().Get("shared"); on == "true" && shared != nil {
				shared.Set(from.Key, from)
			} else {
				v.section(map[string]string{"true": "shared", "false": "blackboard"}[on]).Set(from.Key, from)
			}
		}}),
	)
	return n
}

// renameEntry rewrites every parameter that names the entry, and the tests that set it.
func (b brainDialect) renameEntry(entry *yamledit.Node, to string) {
	b.root().Walk(func(owner *yamledit.Node) {
		rename := func(n *yamledit.Node) {
			if n.String() == "$"+entry.Key || n.Key == "entry" && n.String() == entry.Key && owner.Get("use") == nil {
				n.Text = "$" + to
			}
		}
		owner.Get("with").Walk(rename)
		owner.Get(scoreKey).Walk(rename)
		owner.Get("cost").Walk(rename)
		owner.Get("into").Walk(func(into *yamledit.Node) {
			if strings.TrimPrefix(into.String(), "$") == entry.Key {
				into.Text = to
			}
		})
	})
	for _, test := range b.root().Get("tests").Each() {
		if set := test.Get("blackboard").Get(entry.Key); set != nil {
			set.Key = to
		}
	}
	entry.Key = to
}
