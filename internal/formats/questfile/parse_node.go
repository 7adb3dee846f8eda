package questfile

import (
	"maps"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

var nodeKeys = map[Kind][]string{
	Start:      {"bonfire", "hint", "translations", "next"},
	Dialog:     {"speaker", "lines", "vary", "next"},
	Choice:     {"answers"},
	Condition:  {"mode", "checks", "then", "else"},
	Trade:      {"asks", "offers", "accepted", "declined"},
	Set:        {"changes", "next"},
	Bonfire:    {"bonfire", "hint", "endless", "translations", "next"},
	CallDialog: {"dialog", "next"},
	Return:     {},
	End:        {"outcome", "translations"},
	Property:   {"entry"},
}

func (r *reader) readNode(n *Node, from *yamldoc.Node) {
	keys, known := nodeKeys[n.Kind]
	if !known {
		return
	}
	r.Only(from, "a "+string(n.Kind)+" node", slices.Concat(keys, []string{"kind", "name", "at", "group", "note"})...)
	n.Name, n.Group, n.At = r.scalar(from, "name"), r.word(from, "group"), r.Position(from)
	for _, port := range [...]string{"dialog", "next", "then", "else", "accepted", "declined"} {
		if slices.Contains(keys, port) {
			n.Outputs = append(n.Outputs, r.output(from, port, port))
		}
	}
	switch n.Kind {
	case Start, Bonfire:
		n.Bonfire, n.Text = r.word(from, "bonfire"), r.text(from, "hint")
		n.Endless = r.Flag(from, "endless")
	case End:
		n.Text = r.text(from, "outcome")
	case Dialog:
		n.Entry = r.property(from, "speaker", Character)
		if !from.Get("vary").Empty() {
			n.Vary = Vary(r.oneOf(from, "vary", "", string(ByChance), string(InTurn), string(EachOnce)))
		}
		for _, item := range from.Get("lines").Each() {
			line := r.line(item, "a line", "weight")
			line.Weight, line.Once = r.count(item, "weight"), line.Once || n.Vary == EachOnce
			if line.Weight == 0 {
				r.Errorf(item, "a line with a weight of 0 would never be said; give it 1 or more")
			} else if n.Vary != ByChance && !item.Get("weight").Empty() {
				r.Warnf(item, "a weight counts only in a dialog with vary: chance; add that, or remove the weight")
			}
			n.Lines, r.q.dialogs[line.ID] = append(n.Lines, line), n
		}
	case Choice:
		for _, item := range from.Get("answers").Each() {
			answer := r.line(item, "an answer", "reason", "next")
			answer.Reason = r.reason(item)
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
	n.counts = slices.ContainsFunc(n.Effects(), func(c Change) bool { return c.Of != nil || c.Number != nil })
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
	r.Only(from, what, append(more, "id", "text", "translations", "note", "once", "if", "tags")...)
	line := Line{ID: r.id(r.word(from, "id"), from), Text: r.text(from, "text")}
	if first, twice := r.lineIDs[line.ID]; twice && line.ID != "" {
		r.Errorf(from, "the id %q is used on line %d too; give one of them another", line.ID, first)
	}
	r.lineIDs[line.ID] = from.Line
	line.Once = r.Flag(from, "once")
	if !from.Get("if").Empty() {
		line.If = new(r.requirement(from.Get("if")))
	}
	if tags := r.words(from, "tags"); tags != nil {
		r.q.tags[line.ID] = tags
	}
	return line
}

// reason reads why an answer is greyed: a text, or a map of one with its translations.
func (r *reader) reason(answer *yamldoc.Node) Text {
	from := answer.Get("reason")
	if from.Empty() {
		return Text{}
	} else if answer.Get("if").Empty() {
		r.Warnf(from, "a reason is shown while an answer's check fails, and this one has none; add if: {…}, or remove the reason")
	}
	if from.Get("text") == nil {
		return Text{Source: r.prose(answer, "reason"), Line: from.Line}
	}
	r.Only(from, "a reason", "text", "translations", "note")
	return r.text(from, "text")
}

func (r *reader) requirement(from *yamldoc.Node) Requirement {
	check := Requirement{Not: r.Flag(from, "not"), AtLeast: 1, Line: from.Line}
	kind := r.oneOf(from, "type", "", "distance", "item", "flag", "number", "game")
	switch kind {
	case "number":
		r.Only(from, "a check of a number", "id", "type", "number", "at-least", "at-most", "equals", "not")
		r.comparison(from, &check)
		return check
	case "game":
		r.Only(from, "a check of the game's", "id", "type", "name", "with", "not")
		check.Call = r.call(from)
		return check
	case "distance":
		check.Distance = true
	case "item":
		check.Item = r.property(from, "item", Item)
	case "flag":
		check.Flag = r.word(from, "flag")
	default:
		return check
	}
	r.Only(from, "a check", "id", "type", "flag", "item", "at-least", "not")
	switch {
	case kind == "flag":
	case refers(from, "at-least"):
		check.Of = r.numberNamed(from, "at-least")
	case check.Distance:
		check.AtLeast = r.number(from, "at-least", 1)
	default:
		check.AtLeast = float64(r.count(from, "at-least"))
	}
	return check
}

func (r *reader) amount(from *yamldoc.Node) Amount {
	amount := Amount{Item: r.property(from, "item", Item), Line: from.Line}
	if refers(from, "count") {
		amount.Of = r.numberNamed(from, "count")
	} else {
		amount.Count = r.count(from, "count")
	}
	return amount
}

func (r *reader) amounts(list *yamldoc.Node) (all []Amount) {
	for _, item := range list.Each() {
		r.Only(item, "a line of a trade", "id", "item", "count")
		all = append(all, r.amount(item))
	}
	return all
}

func (r *reader) change(from *yamldoc.Node) Change {
	kind := r.oneOf(from, "type", "", "flag", "unflag", "give", "take", "set", "add", "subtract", "game")
	switch kind {
	case "":
		return Change{}
	case "set", "add", "subtract":
		r.Only(from, "a change of a number", "id", "type", "number", "value")
		by := r.operand(from, "value", 1)
		return Change{Number: r.numberNamed(from, "number"), Amount: Amount{Count: by.Value, Of: by.Of, Line: from.Line}, Assign: kind == "set", Remove: kind == "subtract"}
	case "game":
		r.Only(from, "an effect of the game's", "id", "type", "name", "with")
		return Change{Call: r.call(from), Amount: Amount{Line: from.Line}}
	}
	r.Only(from, "a change", "id", "type", "flag", "item", "count")
	if kind == "give" || kind == "take" {
		return Change{Amount: r.amount(from), Remove: kind == "take"}
	}
	return Change{Flag: r.word(from, "flag"), Amount: Amount{Line: from.Line}, Remove: kind == "unflag"}
}
