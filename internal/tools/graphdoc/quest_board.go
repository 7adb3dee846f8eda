package graphdoc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
)

const numberEntry = "number"

var questEntryTypes = []string{string(CharacterPort), string(ItemPort), numberEntry}

func entryType(entry *yamledit.Node) string {
	if kind := wordAt(entry, "type"); slices.Contains(questEntryTypes, kind) {
		return kind
	}
	return string(CharacterPort)
}

// entryName is what texts call an entry: its id, unless it has a name. The entry may be nil.
func entryName(entry *yamledit.Node) string {
	if entry == nil {
		return ""
	}
	return cmp.Or(entry.Get("name").String(), entry.Key)
}

func entryTitle(entry *yamledit.Node) string {
	return cmp.Or(entry.Get("called").String(), capital(entry.Get("builtin").String()), entryName(entry))
}

func pictureOf(entry *yamledit.Node) string {
	return cmp.Or(entry.Get("picture").String(), entry.Get("builtin").String())
}

func isUnset(entry *yamledit.Node) bool {
	return entryType(entry) != numberEntry && entry.Get("called").Empty() && entry.Get("builtin").Empty()
}

func (q questDialect) nameTaken(name string) bool {
	return slices.ContainsFunc(q.root().Get("blackboard").Entries(), func(entry *yamledit.Node) bool { return entryName(entry) == name })
}

func (q questDialect) addEntry(kind string) *yamledit.Node {
	name := map[string]string{"character": "stranger", "item": "keepsake", numberEntry: "price"}[kind]
	entry := yamledit.Map().Set("name", yamledit.Text(freeName(name, q.nameTaken))).Set("type", yamledit.Text(kind)).Inline()
	q.section("blackboard").Set(questfile.NewID('e'), entry)
	return entry
}

// adoptEntry returns the id that an entry from the clipboard has in this quest, and adds it if it has none.
func (q questDialect) adoptEntry(entry *yamledit.Node) string {
	for _, own := range q.root().Get("blackboard").Entries() {
		if own.Key == entry.Key || entryName(own) == entryName(entry) && entryType(own) == entryType(entry) {
			return own.Key
		}
	}
	adopted := entry.Clone().Set("name", yamledit.Text(freeName(entryName(entry), q.nameTaken)))
	q.section("blackboard").Set(entry.Key, adopted)
	return entry.Key
}

func (q questDialect) nodesFor(entry *yamledit.Node) []*Node {
	return slices.DeleteFunc(slices.Clone(q.view.Nodes), func(n *Node) bool { return n.yaml.Get("entry").String() != entry.Key })
}

func (q questDialect) removeEntry(entry *Node) {
	q.remove(q.nodesFor(entry.yaml))
	q.root().Get("blackboard").Remove(entry.yaml)
}

func (v questViewer) entry(from *yamledit.Node, uses int) *Node {
	n := v.box(from, entryType(from), entryTitle(from))
	name := entryName(from)
	n.Picture, n.Unset, n.Subtitle = pictureOf(from), isUnset(from), "{"+name+"}"
	if n.Unset {
		n.Subtitle = "unset"
	}
	if uses > 0 {
		n.Subtitle += fmt.Sprintf(" · %d node%s", uses, strings.Repeat("s", min(uses-1, 1)))
	}
	n.add(fieldRow(nameField(name, v.q.nameTaken, func(to string) { v.q.renameEntry(from, to) }).help("Text names the entry as {" + name + "}.")))
	if n.Kind == numberEntry {
		n.Subtitle += " = " + cmp.Or(from.Get("value").String(), "0")
		n.add(fieldRow(numberField(from, "value", "Value", "0").help("The whole number that it begins with. A count can use it as $" + name + ".")))
		return n
	} else if !from.Get("builtin").Empty() {
		return n
	}
	called := textField(from, "called", "Called").placeholder("unset: generated").help("What players see. Empty it to have one generated.")
	looks := map[string][]string{"character": v.tools.Stage.Faces, "item": v.tools.Stage.Pictures}
	pictures := append([]option{{"generated", ""}}, plainOptions(looks[n.Kind]...)...)
	n.add(
		fieldRow(choiceField("type", n.Kind, plainOptions(string(CharacterPort), string(ItemPort)), func(to string) { v.q.retype(from, to) }).labelled("Type")),
		fieldRow(called), fieldRow(keyChoice(from, "picture", "Picture", pictures)),
	)
	if n.Kind == string(CharacterPort) {
		genders := append([]option{{"unset", ""}}, plainOptions(questfile.Genders...)...)
		n.add(fieldRow(keyChoice(from, "gender", "Gender", genders).help("What a select in a text goes by. A generated name brings its own.")))
	}
	return n
}

// retype changes an entry's type, and cuts the wires that no longer fit.
func (q questDialect) retype(entry *yamledit.Node, to string) {
	entry.Set("type", yamledit.Text(to)).Delete("picture")
	entry.Delete("gender")
	stands := map[string]bool{}
	for _, n := range q.nodesFor(entry) {
		stands[n.Name] = true
	}
	cutWiresTo(q.root(), stands)
}

// numberUses returns the values within a part of the file that name a number.
func numberUses(part *yamledit.Node, name string) (uses []*yamledit.Node) {
	part.Walk(func(owner *yamledit.Node) {
		for _, key := range [...]string{"number", "count", "value", "at-least", "at-most", "equals"} {
			if value := owner.Get(key); value.String() == "$"+name || key == "number" && value.String() == name {
				uses = append(uses, value)
			}
		}
		for _, argument := range owner.Get("with").Entries() {
			if argument.String() == "$"+name {
				uses = append(uses, argument)
			}
		}
	})
	return uses
}

// renameEntry rewrites the name in every text, in every language, in each use of a number, and in the tests.
func (q questDialect) renameEntry(entry *yamledit.Node, to string) {
	from := entryName(entry)
	rename := func(name string) string {
		if name == from {
			return to
		}
		return name
	}
	q.root().Walk(func(n *yamledit.Node) {
		if renamed := questfile.Rename(n.String(), rename); renamed != n.String() {
			n.Text, n.Quoted = renamed, true
		}
	})
	if nodes := q.root().Get("nodes"); nodes != nil {
		for _, use := range numberUses(nodes, from) {
			use.Text = strings.TrimSuffix(use.Text, from) + to
		}
	}
	for _, test := range q.root().Get("tests").Each() {
		for _, counts := range []*yamledit.Node{test.Get("give"), test.Get("numbers"), test.Get("expect").Get("has")} {
			if count := counts.Get(entryName(entry)); count != nil {
				count.Key = to
			}
		}
	}
	entry.Set("name", yamledit.Text(to))
}
