package graphdoc

import (
	"fmt"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/yamledit"
	"github.com/gatherer/gatherer/internal/grammar"
)

// eventHandlers describes the file's on-event.
func (v brainViewer) eventHandlers(file *Node) {
	root := file.yaml
	for i, handler := range root.Get("on-event").Each() {
		row := listRow(root, "on-event", i)
		v.handler(file, handler, row, "On event", grammar.EventHandlerKeys)
		file.add(v.intoRows(handler, row.Key)...)
	}
	add := func() { appendTo(root, "on-event", yamledit.Map().Set("of", yamledit.Text("event"))) }
	file.add(extraButton("add-event", "Add event handler", 0, add))
}

// intoRows say which entry takes each of an event's values.
func (v brainViewer) intoRows(handler *yamledit.Node, under string) (rows []Row) {
	var entries []option
	for _, entry := range v.b.entries() {
		entries = append(entries, option{entry.Key, entry.Key})
	}
	into, help := handler.Get("into"), keyNamed(grammar.EventHandlerKeys, "into").Help
	for i, datum := range into.Entries() {
		key := fmt.Sprint(under, ".into.", i)
		name := nameField(datum.Key, hasKey(into), func(to string) { datum.Key = to }).labelled("")
		entry := choiceField("entry", strings.TrimPrefix(datum.String(), "$"), entries, func(to string) { into.Set(datum.Key, yamledit.Text(to)) })
		rows = append(rows, Row{
			Key: key, Indent: 1, Fields: []Field{name.help(help).under(key), entry.labelled("into").of(datum).under(key)},
			remove: func() {
				into.Remove(datum)
				dropIfEmpty(handler, "into")
			},
		})
	}
	return append(rows, extraButton(under+".add", "Put a value in an entry", 1, func() {
		if entries == nil {
			entries = plainOptions(v.b.addEntry("number").Key)
		}
		handler.MapAt("into").Inline().Set(freeName("value", hasKey(into)), yamledit.Text(entries[0].written))
	}))
}

// hooks describes a state's on-enter and on-exit.
func (v brainViewer) hooks(state *Node) {
	for _, key := range []string{"on-enter", "on-exit"} {
		label := capital(strings.ReplaceAll(key, "-", " "))
		v.slot(state, state.yaml, key, Row{Key: key, Label: label, Extra: state.yaml.Get(key).Empty()})
	}
}
