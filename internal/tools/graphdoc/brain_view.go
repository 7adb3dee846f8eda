package graphdoc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gatherer/gatherer/internal/formats/yamledit"
	"github.com/gatherer/gatherer/internal/grammar"
)

type brainViewer struct {
	*viewer
	b brainDialect
}

func capital(name string) string {
	_, size := utf8.DecodeRuneInString(name)
	return strings.ToUpper(name[:size]) + name[size:]
}

func (b brainDialect) describe(plain *viewer) {
	v, root := brainViewer{plain, b}, b.root()
	n := v.node(root, "brain", "Brain")
	v.Settings = n
	if team := root.Get("team"); team != nil {
		v.team(n, team)
	} else {
		n.add(Row{Out: v.bodyPort(root)})
	}
	n.add(extraRow(paragraphField(root, "about").placeholder("What it is for")))
	v.body(n)
	v.eventHandlers(n)
	for _, loose := range root.Get("loose").Each() {
		v.treeNode(loose)
	}
	for _, entry := range b.entries() {
		v.Entries = append(v.Entries, v.entry(entry))
	}
}

// bodyPort is where a tree or a machine hangs from the file or from a state.
func (v brainViewer) bodyPort(owner *yamledit.Node) *Port {
	return &Port{Key: "runs", Type: FlowPort, Label: "Runs",
		connect:    func(other *Node) { v.b.setBody(owner, v.b.detach(other.yaml)) },
		disconnect: func() { v.b.setBody(owner, nil) },
	}
}

// body describes what hangs from the file or a state, with a tree's budget and handlers.
func (v brainViewer) body(n *Node) {
	owner := n.yaml
	if machine := owner.Get("machine"); machine != nil {
		v.machine(machine)
		v.wire(owner, "runs", machine, "in")
	}
	if tree := owner.Get("tree"); !tree.Empty() {
		v.treeNode(tree)
		v.wire(owner, "runs", tree, "in")
	}
	if owner.Get("tree") == nil && owner.Get("budget") == nil && owner.Get("on-interrupt") == nil {
		return
	}
	help := keyNamed(grammar.TreeKeys, "budget").Help
	n.add(keyRow(owner, numberField(owner, "budget", "Budget", "no limit").help(help)))
	for i, handler := range owner.Get("on-interrupt").Each() {
		v.handler(n, handler, listRow(owner, "on-interrupt", i), "Interrupt of", grammar.HandlerKeys)
	}
	add := func() { appendTo(owner, "on-interrupt", yamledit.Map().Set("of", yamledit.Text(""))) }
	n.add(extraButton("add-handler", "Add interrupt handler", 0, add))
}

func (v brainViewer) handler(n *Node, handler *yamledit.Node, row Row, label string, keys []grammar.Key) {
	remove := row.remove
	row.remove = func() { v.release(handler, "run"); remove() }
	row.Fields = []Field{textField(handler, "of", label).under(row.Key).help(keyNamed(keys, "of").Help)}
	v.slot(n, handler, "run", row)
}

// slot adds a row from which the one node under a key hangs.
func (v brainViewer) slot(n *Node, owner *yamledit.Node, key string, row Row) {
	row.Out = &Port{Key: row.Key, Type: FlowPort, disconnect: func() { v.release(owner, key) }, connect: func(other *Node) {
		child := v.b.detach(other.yaml)
		v.release(owner, key)
		owner.Set(key, child)
	}}
	n.add(row)
	if child := owner.Get(key); !child.Empty() {
		v.treeNode(child)
		v.wire(n.yaml, row.Key, child, "in")
	}
}

func (v brainViewer) release(owner *yamledit.Node, key string) {
	if child := owner.Get(key); !child.Empty() {
		v.b.setLoose(v.b.detach(child))
	}
}

func inRow(t PortType, fields ...Field) Row {
	return Row{In: &Port{Key: "in", Type: t}, Fields: fields}
}

func (v brainViewer) treeNode(from *yamledit.Node) { v.childNode(from, grammar.Kind{}) }

func (v brainViewer) childNode(from *yamledit.Node, parent grammar.Kind) {
	var n *Node
	switch kind := v.b.kindOf(from); {
	case kind.Holds == grammar.HoldsAction:
		n = v.leaf(from, kind.Name, grammar.Action)
	case kind.Holds == grammar.HoldsCondition:
		n = v.condition(from, kind)
	case kind.Holds == grammar.HoldsFinder:
		n = v.pick(from, kind)
	case kind.Holds == grammar.HoldsMachine:
		n = v.machine(from)
	case kind.Holds == grammar.HoldsFile:
		n = v.node(from, "use", "Use")
		n.add(inRow(FlowPort, useField(from)))
		n.add(v.b.useRows(from)...)
	case kind.Name == "":
		n = v.node(from, "action", cmp.Or(from.String(), "Unknown"))
		n.add(inRow(FlowPort))
	default:
		n = v.branch(from, kind)
	}
	if label := from.Get("name").String(); label != "" {
		n.Title, n.Subtitle = label, n.Title
	}
	if scoresChildren(parent) || from.Get(scoreKey) != nil || from.Get("pick") != nil {
		n.add(v.scoreRows(from, scoreKey)...)
	}
	if isPlan(parent) || slices.ContainsFunc(grammar.StepKeys, func(k grammar.Key) bool { return from.Get(k.Name) != nil }) {
		n.add(v.stepRows(from)...)
	}
	n.add(extraRow(textField(from, "name", "Name")), extraRow(toggleField(from, "disabled", "Disabled")))
}

func useField(from *yamledit.Node) Field {
	f := paragraphField(from, "use").placeholder("a brain file")
	f.Type = Line
	return f
}

func (v brainViewer) leaf(from *yamledit.Node, key string, role grammar.Role) *Node {
	known, _ := v.b.behaviour(from.Get(key).String(), role)
	n := v.node(from, role.String(), known.Name)
	n.add(inRow(FlowPort, v.b.behaviourField(from, key, role)))
	n.add(v.b.paramRows(fixed(from), known, "", 0)...)
	return n
}

func (v brainViewer) condition(from *yamledit.Node, kind grammar.Kind) *Node {
	n := v.leaf(from, kind.Name, grammar.Condition)
	sense := fieldRow(choiceField("sense", kind.Name, plainOptions("if", "unless"), func(to string) { from.Get(kind.Name).Key = to }))
	sense.Extra = kind.Name == "if"
	n.add(sense)
	return n
}

func (v brainViewer) branch(from *yamledit.Node, kind grammar.Kind) *Node {
	known, _ := v.b.behaviour(kind.Name, grammar.Flow, grammar.Decorator)
	n := v.node(from, known.Role.String(), capital(kind.Name))
	n.add(inRow(FlowPort, choiceField("kind", kind.Name, plainOptions(v.b.names(known.Role)...), func(to string) {
		changeKind(from, kind, v.b.kind(to))
	})))
	n.add(v.keyRows(from, kind)...)
	n.add(v.b.paramRows(fixed(from), known, "", 0)...)
	children := from.Get(kind.Name).Each()
	for i, child := range children {
		v.childNode(child, kind)
		row := v.childRow(from, kind, i)
		row.Out.Label = v.byID[ID(child.Mark)].Title
		n.add(row)
		v.wire(from, row.Key, child, "in")
	}
	if kind.Holds != grammar.HoldsChild || len(children) == 0 {
		n.add(Row{Out: &Port{Key: "child", Type: FlowPort, Label: "Add child", connect: func(other *Node) {
			child := v.b.detach(other.yaml)
			v.b.insertChild(from, len(from.Get(kind.Name).Each()), child, nil)
		}}})
	}
	return n
}

// keyRows edit the keys that are a kind's own.
func (v brainViewer) keyRows(from *yamledit.Node, kind grammar.Kind) (rows []Row) {
	if isPlan(kind) {
		return v.planRows(from)
	}
	for _, key := range kind.Keys {
		field := scalarField(from, key.Name, capital(key.Name), yamledit.Literal)
		if key.Choices != nil {
			field = keyChoice(from, key.Name, capital(key.Name), plainOptions(key.Choices...))
		}
		rows = append(rows, fieldRow(field.help(key.Help)))
	}
	return rows
}

// changeKind keeps the parameters and keys that both kinds have.
func changeKind(n *yamledit.Node, from, to grammar.Kind) {
	n.Get(from.Name).Key = to.Name
	keepParams(n, to.Params)
	for _, child := range n.Get(to.Name).Each() {
		fitScore(child, to)
	}
	for _, key := range from.Keys {
		if !grammar.HasKey(to.Keys, key.Name) {
			n.Delete(key.Name)
		}
	}
	fitPlan(n, to)
}

func (v brainViewer) childRow(parent *yamledit.Node, kind grammar.Kind, index int) Row {
	child := parent.Get(kind.Name).Each()[index]
	release := func() { v.b.setLoose(v.b.detach(child)) }
	row := Row{Key: fmt.Sprint("child.", index), Label: fmt.Sprint(index + 1), List: "children", Index: index,
		remove: release,
		move: func(to int) {
			weight := v.b.weightOf(parent, index)
			v.b.insertChild(parent, to, v.b.detach(child), weight)
		},
	}
	if kind.Indexed {
		row.Label = fmt.Sprint(index)
	} else if kind.Holds == grammar.HoldsChild {
		row.List, row.move, row.Label = "", nil, ""
	}
	row.Out = &Port{Key: row.Key, Type: FlowPort, disconnect: release, connect: func(other *Node) {
		if other.yaml != child {
			v.b.replaceChild(parent, child, v.b.detach(other.yaml))
		}
	}}
	if weightsKey(kind) != "" {
		row.Fields = []Field{v.b.weightField(parent, index).under(row.Key)}
	}
	return row
}
