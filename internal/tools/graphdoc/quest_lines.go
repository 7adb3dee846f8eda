package graphdoc

import (
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/yamledit"
)

var varyOptions = []option{{"All, in order", ""}, {"One by chance", "chance"}, {"One in turn", "turn"}, {"One in turn, each once", "once"}}

// spoken returns the rows of a dialog's line.
func (v questViewer) spoken(n *Node, row Row, line *yamledit.Node) []Row {
	row.Fields = []Field{paragraphField(line, "text").under(row.Key)}
	rows := []Row{row}
	if wordAt(n.yaml, "vary") == "chance" || line.Get("weight") != nil {
		rows = append(rows, optionalRow(row, line, numberField(line, "weight", "Weight", "1").help("Its share of the chances.")))
	}
	return append(rows, v.terms(n, row, line)...)
}

func (v questViewer) answer(n *Node, row Row, answer *yamledit.Node) []Row {
	row.Fields, row.Out = []Field{paragraphField(answer, "text").under(row.Key)}, v.output(n, answer, "next", row.Key, "", "")
	rows := append([]Row{row}, v.terms(n, row, answer)...)
	if answer.Get("if") != nil || answer.Get("reason") != nil {
		rows = append(rows, optionalRow(row, answer, reasonField(answer)))
	}
	return rows
}

// terms returns the rows that lines and answers both have: a condition, once and tags.
func (v questViewer) terms(n *Node, row Row, line *yamledit.Node) []Row {
	rest := []Row{optionalRow(row, line, toggleField(line, "once", "Only once")), optionalRow(row, line, tagsField(line))}
	if check := line.Get("if"); check != nil {
		guard := Row{Key: row.Key + ".if", Label: "if", Indent: 1, remove: func() { line.Delete("if") }}
		return append(v.check(n, guard, check), rest...)
	}
	add := func() { line.Set("if", yamledit.Map().Set("type", yamledit.Text("flag")).Inline()) }
	return append([]Row{extraButton(row.Key+".add", "Add condition", 1, add)}, rest...)
}

// optionalRow is a field under a row, which the node shows only once its key is set.
func optionalRow(under Row, owner *yamledit.Node, field Field) Row {
	return Row{Indent: under.Indent + 1, Extra: owner.Get(field.Key) == nil || field.Value == "false", Fields: []Field{field.under(under.Key)}}
}

func tagsField(line *yamledit.Node) Field {
	var tags []string
	for _, tag := range line.Get("tags").Each() {
		tags = append(tags, tag.String())
	}
	field := Field{Key: "tags", Label: "Tags", Value: strings.Join(tags, ", "), OnCommit: true, set: func(typed string) {
		line.Delete("tags")
		for tag := range strings.SplitSeq(typed, ",") {
			if tag = strings.TrimSpace(tag); tag != "" {
				list := line.ListAt("tags").Inline()
				list.Insert(len(list.Children), yamledit.Text(tag))
			}
		}
	}}
	return field.placeholder("none").help("Words for the game, with commas between: a recording to play, or a face to pull.")
}

// reasonField edits why an answer is greyed, and leaves its translations alone.
func reasonField(answer *yamledit.Node) Field {
	field := textField(answer, "reason", "Why greyed")
	if translated := answer.Get("reason"); translated.Get("text") != nil {
		field = paragraphField(translated, "text").labelled("Why greyed")
		field.Key = "reason"
	}
	return field.placeholder("none: hide it").help("With a reason here, the answer is shown greyed while its condition fails.")
}

// numberChoice is the drop-down for the number that a check or a change is about.
func (v questViewer) numberChoice(line *yamledit.Node) Field {
	return choiceField("number", line.Get("number").String(), plainOptions(v.numbers("")...), func(name string) {
		setNear(line, "number", yamledit.Text(name))
	}).of(line.Get("number")).help("One of the blackboard's numbers.")
}

// numbers returns the names of the blackboard's numbers, each after a prefix.
func (v questViewer) numbers(prefix string) (names []string) {
	for _, entry := range v.q.root().Get("blackboard").Entries() {
		if entryType(entry) == numberEntry {
			names = append(names, prefix+entryName(entry))
		}
	}
	return names
}

// operand edits a count.
func (v questViewer) operand(owner *yamledit.Node, key, label, fallback string) Field {
	return numberField(owner, key, label, fallback).offering(v.operands).help("A whole number, or one of the blackboard's, as in $price.")
}

func (v questViewer) flagField(line *yamledit.Node) Field {
	return textField(line, "flag", "").offering(v.flags).placeholder("its name")
}

// flagsIn returns the flags that some nodes set or check, sorted.
func flagsIn(nodes *yamledit.Node) (flags []string) {
	nodes.Walk(func(n *yamledit.Node) {
		if n.Key == "flag" && n.Text != "" {
			flags = append(flags, n.Text)
		}
	})
	slices.Sort(flags)
	return slices.Compact(flags)
}

// comparison returns the rows under a check of a number.
func (v questViewer) comparison(row Row, check *yamledit.Node) []Row {
	rows := []Row{{Indent: row.Indent + 1, Fields: []Field{v.numberChoice(check).under(row.Key)}}}
	bounds := []string{"at-least", "at-most", "equals"}
	unbounded := !slices.ContainsFunc(bounds, hasKey(check))
	for _, key := range bounds {
		field := v.operand(check, key, strings.ReplaceAll(key, "-", " "), "any")
		if key == "at-least" && unbounded {
			rows = append(rows, Row{Indent: row.Indent + 1, Fields: []Field{field.placeholder("1").under(row.Key)}})
		} else {
			rows = append(rows, optionalRow(row, check, field))
		}
	}
	return rows
}

// call returns the rows under a check or an effect of the game's own: which it is, and its parameters.
func (v questViewer) call(row Row, line *yamledit.Node, effect bool) []Row {
	var names []string
	var params []Row
	help := "One of the game's own."
	for _, verb := range v.tools.Stage.Catalogue.Verbs() {
		if verb.Effect != effect {
			continue
		}
		names = append(names, verb.Name)
		if verb.Name != line.Get("name").String() {
			continue
		}
		help = verb.Help
		for _, p := range verb.Params {
			set := func(value string) {
				switch {
				case value == "":
					line.Get("with").Delete(p.Name)
					dropIfEmpty(line, "with")
				case strings.HasSuffix(p.Type, "number"):
					line.MapAt("with").Inline().Set(p.Name, yamledit.Literal(value))
				default:
					line.MapAt("with").Inline().Set(p.Name, yamledit.Text(value))
				}
			}
			field := Field{Key: "with." + p.Name, Value: line.Get("with").Get(p.Name).String(), Placeholder: p.Default, set: set}
			if p.Choices != nil {
				field = choiceField(field.Key, field.Value, append([]option{{"default " + p.Default, ""}}, plainOptions(p.Choices...)...), set)
			}
			params = append(params, Row{Indent: row.Indent + 1, Fields: []Field{field.labelled(p.Name).help(p.Help).under(row.Key)}})
		}
	}
	which := choiceField("name", line.Get("name").String(), plainOptions(names...), func(name string) {
		if name != line.Get("name").String() {
			line.Set("name", yamledit.Text(name)).Delete("with")
		}
	})
	return append([]Row{{Indent: row.Indent + 1, Fields: []Field{which.help(help).under(row.Key)}}}, params...)
}
