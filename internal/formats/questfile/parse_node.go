package questfile

import (
	"maps"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

var nodeKeys = map[Kind][]string{
	Start:     {"bonfire", "hint", "translations", "next"},
	Dialog:    {"speaker", "lines", "next"},
	Choice:    {"answers"},
	Condition: {"mode", "checks", "then", "else"},
	Trade:     {"asks", "offers", "accepted", "declined"},
	Set:       {"changes", "next"},
	Bonfire:   {"bonfire", "hint", "translations", "next"},
	End:       {"outcome", "translations"},
	Property:  {"entry"},
}

func (r *reader) readNode(n *Node, from *yamldoc.Node) {
	keys, known := nodeKeys[n.Kind]
	if !known {
		return
	}
	r.Only(from, "a "+string(n.Kind)+" node", slices.Concat(keys, []string{"kind", "name", "at", "group", "note"})...)
	n.Name, n.Group, n.At = r.scalar(from, "name"), r.word(from, "group"), r.Position(from)
	for _, port := range [...]string{"next", "then", "else", "accepted", "declined"} {
		if slices.Contains(keys, port) {
			n.Outputs = append(n.Outputs, r.output(from, port, port))
		}
	}
	switch n.Kind {
	case Start, Bonfire:
		n.Bonfire, n.Text = r.word(from, "bonfire"), r.text(from, "hint")
	case End:
		n.Text = r.text(from, "outcome")
	case Dialog:
		n.Entry = r.property(from, "speaker", Character)
		for _, item := range from.Get("lines").Each() {
			line := r.line(item, "a line")
			n.Lines, r.q.dialogs[line.ID] = append(n.Lines, line), n
		}
	case Choice:
		for _, item := range from.Get("answers").Each() {
			answer := r.line(item, "an answer", "once", "if", "next")
			answer.Once = r.Flag(item, "once")
			if !item.Get("if").Empty() {
				answer.If = new(r.requirement(item.Get("if")))
			}
			n.Lines, n.Outputs = append(n.Lines, answer), append(n.Outputs, r.output(item, "next", answer.ID))
		}
	case Condition:
		n.Any = r.oneOf(from, "mode", "all", "all", "any") == "any"
		for _, item := range from.Get("checks").Each() {
			n.Checks = append(n.Checks, r.requirement(item))
		}
	case Trade:
		n.Asks, n.Offers = r.amounts(from.Get("asks")), r.amounts(from.Get("offers"))
	case Set:
		for _, item := range from.Get("changes").Each() {
			n.Changes = append(n.Changes, r.change(item))
		}
	}
}

// wired returns the node whose id a key holds, or nil.
func (r *reader) wired(from *yamldoc.Node, key string) *Node {
	id := r.word(from, key)
	to := r.q.nodes[id]
	if to == nil && id != "" {
		advice := r.Cure(id, maps.Keys(r.q.nodes))
		if r.entries[id] != nil || r.q.named[id] != nil {
			advice = "that is an entry, so add a node {kind: property, entry: …} for it and name that node"
		}
		r.Errorf(valueOr(from, key), "%s: no node has the id %q; %s", key, id, advice)
	}
	return to
}

func (r *reader) output(from *yamldoc.Node, key, port string) Output {
	out := Output{port, r.wired(from, key), valueOr(from, key).Line}
	if out.To != nil && (out.To.Kind == Property || out.To.Kind == Start) {
		r.Errorf(from.Get(key), "%s: %s is a %s node, which has no flow input; wire it to another", key, out.To.ID, out.To.Kind)
		out.To = nil
	}
	return out
}

// property returns the entry that is wired into a typed port, or nil.
func (r *reader) property(from *yamldoc.Node, key string, want EntryType) *Entry {
	n := r.wired(from, key)
	switch {
	case n == nil || n.Kind == Property && n.Entry == nil:
		return nil
	case n.Kind != Property || n.Entry.Type != want:
		r.Errorf(valueOr(from, key), "%s takes only a property node of the type %s, and %s is not one; wire in one that is", key, want, n.ID)
		return nil
	}
	return n.Entry
}

func (r *reader) line(from *yamldoc.Node, what string, more ...string) Line {
	if from.Kind != yamldoc.Map {
		r.Errorf(from, "%s needs an id and a text; write it as {id: x%d, text: \"…\"}", what, from.Line)
		return Line{}
	}
	r.Only(from, what, append(more, "id", "text", "translations", "note")...)
	line := Line{ID: r.id(r.word(from, "id"), from), Text: r.text(from, "text")}
	if first, twice := r.lineIDs[line.ID]; twice && line.ID != "" {
		r.Errorf(from, "the id %q is used on line %d too; give one of them another", line.ID, first)
	}
	r.lineIDs[line.ID] = from.Line
	return line
}

func (r *reader) requirement(from *yamldoc.Node) Requirement {
	r.Only(from, "a check", "id", "type", "flag", "item", "at-least", "not")
	check := Requirement{Not: r.Flag(from, "not"), AtLeast: 1, Line: from.Line}
	switch r.oneOf(from, "type", "", "distance", "item", "flag") {
	case "distance":
		check.Distance, check.AtLeast = true, r.number(from, "at-least", 1)
	case "item":
		check.Item, check.AtLeast = r.property(from, "item", Item), float64(r.count(from, "at-least"))
	case "flag":
		check.Flag = r.word(from, "flag")
	}
	return check
}

func (r *reader) amount(from *yamldoc.Node) Amount {
	return Amount{r.property(from, "item", Item), r.count(from, "count"), from.Line}
}

func (r *reader) amounts(list *yamldoc.Node) (all []Amount) {
	for _, item := range list.Each() {
		r.Only(item, "a line of a trade", "id", "item", "count")
		all = append(all, r.amount(item))
	}
	return all
}

func (r *reader) change(from *yamldoc.Node) Change {
	r.Only(from, "a change", "id", "type", "flag", "item", "count")
	kind := r.oneOf(from, "type", "", "flag", "unflag", "give", "take")
	if kind == "give" || kind == "take" {
		return Change{Amount: r.amount(from), Remove: kind == "take"}
	}
	return Change{Flag: r.word(from, "flag"), Amount: Amount{Line: from.Line}, Remove: kind == "unflag"}
}
