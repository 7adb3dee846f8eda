package graphdoc

import (
	"cmp"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/yamledit"
)

type questViewer struct {
	*viewer
	q               questDialect
	nodes, entries  map[string]*yamledit.Node
	operands, flags []string // which fields offer
}

func (q questDialect) describe(plain *viewer) {
	root := q.root()
	v := questViewer{viewer: plain, q: q, nodes: byKey(root.Get("nodes")), entries: byKey(root.Get("blackboard"))}
	v.operands, v.flags = v.numbers("$"), flagsIn(root.Get("nodes"))
	v.Settings = v.box(root, "quest", root.Get("quest").Get("title").String())
	v.Settings.add(fieldRow(Field{Key: "title", Label: "Title", Value: v.Settings.Title, set: func(title string) {
		root.MapAt("quest").Set("title", yamledit.Text(title))
	}}))
	uses := map[string]int{}
	for _, from := range root.Get("nodes").Entries() {
		v.questNode(from)
		uses[from.Get("entry").String()]++
	}
	for _, entry := range root.Get("blackboard").Entries() {
		v.Entries = append(v.Entries, v.entry(entry, uses[entry.Key]))
	}
}

// output is a flow output, whose wire an owner in the node holds under a key.
func (v questViewer) output(n *Node, owner *yamledit.Node, key, portKey, label, tone string) *Port {
	v.wire(n.yaml, portKey, v.nodes[owner.Get(key).String()], "in")
	return idPort(owner, key, Port{Key: portKey, Type: FlowPort, Label: label, Tone: tone})
}

// input is a character or item input.
func (v questViewer) input(n *Node, owner *yamledit.Node, key, portKey string, t PortType) *Port {
	source := v.nodes[owner.Get(key).String()]
	v.wire(source, "out", n.yaml, portKey)
	return idPort(owner, key, Port{Key: portKey, Type: t, Label: entryTitle(v.entries[source.Get("entry").String()])})
}

func idPort(owner *yamledit.Node, key string, port Port) *Port {
	port.disconnect = func() { owner.Delete(key) }
	port.connect = func(other *Node) { owner.Set(key, yamledit.Text(other.Name)) }
	return &port
}

func (v questViewer) questNode(from *yamledit.Node) {
	kind := wordAt(from, "kind")
	n := v.node(from, "end", cmp.Or(kind, "Unknown"))
	n.Name, n.Subtitle = from.Key, from.Get("name").String()
	if item := find(questKinds, func(item Item) bool { return item.Name == kind }); item.Name != "" {
		n.Kind, n.Title = item.Kind, item.Title
	}
	first := Row{In: &Port{Key: "in", Type: FlowPort, Label: "In"}}
	out := func(key, label, tone string) *Port { return v.output(n, from, key, key, label, tone) }
	switch kind {
	case "property":
		v.property(n)
		return
	case "start":
		n.add(Row{Out: out("next", "Begin", "")}, fieldRow(textField(from, "bonfire", "Bonfire").placeholder("any")))
	case "dialog":
		first.Out = out("next", "Next", "")
		n.add(first, Row{Label: "Speaker", In: v.input(n, from, "speaker", "speaker", CharacterPort)})
		n.add(keyRow(from, keyChoice(from, "vary", "Says", varyOptions)))
		v.list(n, "lines", "Add line", func(row Row, line *yamledit.Node) []Row { return v.spoken(n, row, line) })
	case "choice":
		n.add(first)
		v.list(n, "answers", "Add answer", func(row Row, answer *yamledit.Node) []Row { return v.answer(n, row, answer) })
	case "condition":
		first.Out, first.Fields = out("then", "True", "good"), []Field{keyChoice(from, "mode", "", []option{{"All of these", "all"}, {"Any of these", "any"}})}
		n.add(first, Row{Out: out("else", "False", "bad")})
		v.list(n, "checks", "Add condition", func(row Row, check *yamledit.Node) []Row { return v.check(n, row, check) })
	case "trade":
		first.Out = out("accepted", "Accepted", "good")
		n.add(first, Row{Out: out("declined", "Declined", "bad")})
		v.list(n, "asks", "Ask for an item", func(row Row, line *yamledit.Node) []Row { return []Row{v.goods(n, row, line, "Asks")} })
		v.list(n, "offers", "Offer an item", func(row Row, line *yamledit.Node) []Row { return []Row{v.goods(n, row, line, "Offers")} })
	case "set":
		first.Out = out("next", "Next", "")
		n.add(first)
		v.list(n, "changes", "Add change", func(row Row, change *yamledit.Node) []Row { return v.setLine(n, row, change) })
	case "bonfire":
		first.In.Label, first.Out = "Wait", out("next", "Then", "")
		n.add(first, fieldRow(textField(from, "bonfire", "Bonfire").placeholder("any other")), fieldRow(paragraphField(from, "hint").placeholder("The journal's hint")))
		endless := toggleField(from, "endless", "Endless").help("The quest may come back here for ever, as a shop does.")
		n.add(Row{Extra: !isOn(from.Get("endless")), Fields: []Field{endless}})
	case "call":
		first.Out = out("next", "Afterwards", "")
		n.add(first, Row{Out: out("dialog", "Calls", "")})
	case "end":
		first.In.Label, first.Fields = "", []Field{paragraphField(from, "outcome").placeholder("The outcome")}
		n.add(first)
	default:
		n.add(first)
	}
	n.add(extraRow(textField(from, "name", "Name").help("For designers; players do not see it.")))
}

func (v questViewer) property(n *Node) {
	entry := v.entries[n.yaml.Get("entry").String()]
	n.Kind, n.Title = entryType(entry), "Property"
	n.Picture, n.Unset = pictureOf(entry), isUnset(entry)
	n.add(Row{Out: &Port{Key: "out", Type: PortType(n.Kind), Label: cmp.Or(entryTitle(entry), "no entry")}})
}

// list adds the rows of one of a node's lists, and the button that adds to it.
func (v questViewer) list(n *Node, list, add string, rows func(Row, *yamledit.Node) []Row) {
	for i, line := range n.yaml.Get(list).Each() {
		n.add(rows(listRow(n.yaml, list, i), line)...)
	}
	n.add(button("add-"+list, add, func() { appendTo(n.yaml, list, questLists[list]()) }))
}

// typeChoice is the drop-down that swaps a line's ports and fields. It keeps what both types have.
func typeChoice(line *yamledit.Node, options []option, keys map[string][]string) Field {
	return choiceField("type", wordAt(line, "type"), options, func(to string) {
		for _, key := range keys[wordAt(line, "type")] {
			if !slices.Contains(keys[to], key) {
				line.Delete(key)
			}
		}
		line.Set("type", yamledit.Text(to))
	})
}

func (v questViewer) check(n *Node, row Row, check *yamledit.Node) []Row {
	row.Fields = []Field{typeChoice(check, []option{{"Distance travelled", "distance"}, {"Has item", "item"}, {"Flag", "flag"}, {"Number", "number"}, {"Ask the game", "game"}},
		map[string][]string{"distance": {"at-least"}, "item": {"item", "at-least"}, "flag": {"flag"}, "number": {"number", "at-least", "at-most", "equals"}, "game": {"name", "with"}}).under(row.Key)}
	var more []Row
	switch wordAt(check, "type") {
	case "number":
		more = v.comparison(row, check)
	case "game":
		more = v.call(row, check, false)
	case "distance":
		row.Fields = append(row.Fields, numberField(check, "at-least", "at least", "metres").under(row.Key))
	case "item":
		row.In = v.input(n, check, "item", row.Key, ItemPort)
		row.Fields = append(row.Fields, v.operand(check, "at-least", "at least", "1").under(row.Key))
	case "flag":
		row.Fields = append(row.Fields, v.flagField(check).under(row.Key))
	}
	return slices.Concat([]Row{row}, more, []Row{optionalRow(row, check, toggleField(check, "not", "The opposite"))})
}

func (v questViewer) goods(n *Node, row Row, line *yamledit.Node, label string) Row {
	row.Label, row.In = label, v.input(n, line, "item", row.Key, ItemPort)
	row.Fields = append(row.Fields, v.operand(line, "count", "", "1").under(row.Key))
	return row
}

var changeOptions = []option{
	{"Set flag", "flag"}, {"Clear flag", "unflag"}, {"Give", "give"}, {"Take", "take"},
	{"Set number", "set"}, {"Add to", "add"}, {"Subtract from", "subtract"}, {"Tell the game", "game"},
}

func (v questViewer) setLine(n *Node, row Row, change *yamledit.Node) []Row {
	flag, item, number := []string{"flag"}, []string{"item", "count"}, []string{"number", "value"}
	keys := map[string][]string{"flag": flag, "unflag": flag, "give": item, "take": item, "set": number, "add": number, "subtract": number, "game": {"name", "with"}}
	row.Fields = []Field{typeChoice(change, changeOptions, keys).under(row.Key)}
	switch wordAt(change, "type") {
	case "give", "take":
		return []Row{v.goods(n, row, change, "")}
	case "set", "add", "subtract":
		value := v.operand(change, "value", "", "1")
		return []Row{row, {Indent: 1, Fields: []Field{v.numberChoice(change).under(row.Key), value.under(row.Key)}}}
	case "game":
		return append([]Row{row}, v.call(row, change, true)...)
	}
	row.Fields = append(row.Fields, v.flagField(change).under(row.Key))
	return []Row{row}
}
