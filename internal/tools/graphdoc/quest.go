package graphdoc

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
	"github.com/gatherer/gatherer/quest"
)

// questDialect shows a quest, whose file is a graph already: nodes by id, and
// wires as the ids that a node holds under some keys.
type questDialect struct{ *Document }

const propertyItem = "property "

// wireKeys are the keys, in a node or in one of its lines, that hold another node's id.
var wireKeys = []string{"next", "dialog", "then", "else", "accepted", "declined", "speaker", "item"}

func blankQuest() []byte {
	return fmt.Appendf(nil, `version: 2
quest:
  id: %s
  title: A new quest
blackboard:
  %s: {name: player, type: character, builtin: player}
  %s: {name: narrator, type: character, builtin: narrator}
  %s: {name: wood, type: item, builtin: wood}
nodes:
  %s:
    kind: start
`, questfile.NewID('q'), questfile.NewID('e'), questfile.NewID('e'), questfile.NewID('e'), questfile.NewID('n'))
}

var (
	flowOnly    = []PortType{FlowPort}
	flowAndItem = []PortType{FlowPort, ItemPort}
	questKinds  = []Item{
		{Name: "dialog", Title: "Dialog", Kind: "dialog", Help: "Lines that one character says in a row.", in: []PortType{FlowPort, CharacterPort}, out: flowOnly},
		{Name: "choice", Title: "Choice", Kind: "choice", Help: "The player's answers, each with its own way on.", in: flowOnly, out: flowOnly},
		{Name: "condition", Title: "Condition", Kind: "check", Help: "Goes one of two ways, by distance travelled, items, flags or numbers.", in: flowAndItem, out: flowOnly},
		{Name: "trade", Title: "Trade", Kind: "trade", Help: "Asks for items and offers others, all or nothing.", in: flowAndItem, out: flowOnly},
		{Name: "set", Title: "Set", Kind: "set", Help: "Sets a flag or a number, gives or takes an item, or tells the game to do something.", in: flowOnly, out: flowOnly},
		{Name: "bonfire", Title: "Bonfire", Kind: "bonfire", Help: "Waits for a visit to a bonfire, with a hint for the journal.", in: flowOnly, out: flowOnly},
		{Name: "call", Title: "Call", Kind: "call", Help: "Plays a dialog that several places share, and goes on when that returns.", in: flowOnly, out: flowOnly},
		{Name: "return", Title: "Return", Kind: "return", Help: "Goes back to the call that led here.", in: flowOnly},
		{Name: "end", Title: "End", Kind: "end", Help: "Ends the quest with an outcome.", in: flowOnly},
		{Name: "start", Title: "Start", Kind: "start", Help: "Where the quest begins. There is one.", out: flowOnly},
	}
)

func (q questDialect) palette() []Item {
	items := slices.Clone(questKinds)
	if slices.ContainsFunc(q.view.Nodes, func(n *Node) bool { return n.Kind == "start" }) {
		items = slices.DeleteFunc(items, func(item Item) bool { return item.Name == "start" })
	}
	for _, entry := range q.view.Entries {
		if entry.Kind == numberEntry { // it is named, and not wired
			continue
		}
		items = append(items, Item{Name: propertyItem + entry.yaml.Key, Title: entry.Title, Kind: entry.Kind, Entry: entry.ID,
			Help: "A property: it stands for this " + entry.Kind + " of the blackboard.", out: []PortType{PortType(entry.Kind)}})
	}
	return items
}

// newLine returns a line of a node's list, with an id and some keys and values.
func newLine(prefix byte, pairs ...string) *yamledit.Node {
	line := yamledit.Map().Set("id", yamledit.Text(questfile.NewID(prefix))).Inline()
	for pair := range slices.Chunk(pairs, 2) {
		line.Set(pair[0], yamledit.Text(pair[1]))
	}
	return line
}

// questLists say how a new line of each of the nodes' lists begins.
var questLists = map[string]func() *yamledit.Node{
	"lines":   func() *yamledit.Node { return newLine('l', "text", "") },
	"answers": func() *yamledit.Node { return newLine('a', "text", "") },
	"checks":  func() *yamledit.Node { return newLine('c', "type", "item") },
	"asks":    func() *yamledit.Node { return newLine('t') },
	"offers":  func() *yamledit.Node { return newLine('t') },
	"changes": func() *yamledit.Node { return newLine('s', "type", "flag") },
}

var firstLists = map[string][]string{"dialog": {"lines"}, "choice": {"answers", "answers"}, "condition": {"checks"}, "trade": {"asks", "offers"}, "set": {"changes"}}

func (q questDialect) add(item string, _ *Node) *yamledit.Node {
	n := yamledit.Map().Set("kind", yamledit.Text(item))
	if entry, ok := strings.CutPrefix(item, propertyItem); ok {
		n.Set("kind", yamledit.Text("property")).Set("entry", yamledit.Text(entry))
	}
	for _, list := range firstLists[item] {
		appendTo(n, list, questLists[list]())
	}
	q.insert(questfile.NewID('n'), n)
	return n
}

// insert files a node by its id. Ids are random, so two people who add nodes
// seldom add them at the same line, and git merges their work.
func (q questDialect) insert(id string, n *yamledit.Node) {
	nodes := q.root().MapAt("nodes")
	n.Key = id
	index := 0
	for _, other := range nodes.Children {
		if other.Key < id || wordAt(other, "kind") == "start" {
			index++
		}
	}
	nodes.Insert(index, n)
}

// rewire replaces each id that the wires of some nodes hold. An empty one cuts the wire.
func rewire(nodes []*yamledit.Node, to func(id string) string) {
	for _, node := range nodes {
		node.Walk(func(owner *yamledit.Node) {
			if owner.Key == "with" {
				return // the game's own parameters may have any name
			}
			for _, key := range wireKeys {
				if id := owner.Get(key).String(); id == "" {
					continue
				} else if next := to(id); next == "" {
					owner.Delete(key)
				} else {
					owner.Set(key, yamledit.Text(next))
				}
			}
		})
	}
}

func (q questDialect) remove(nodes []*Node) {
	gone := map[string]bool{}
	for _, n := range nodes {
		gone[n.Name] = q.root().Get("nodes").Remove(n.yaml)
	}
	cutWiresTo(q.root(), gone)
}

func cutWiresTo(root *yamledit.Node, ids map[string]bool) {
	rewire(root.Get("nodes").Entries(), func(id string) string {
		if ids[id] {
			return ""
		}
		return id
	})
}

func (q questDialect) copy(nodes []*Node, into *yamledit.Node) {
	for _, n := range nodes {
		into.MapAt("nodes").Set(n.Name, n.yaml)
		if entry := q.root().Get("blackboard").Get(n.yaml.Get("entry").String()); entry != nil {
			into.MapAt("blackboard").Set(entry.Key, entry)
		}
		for _, entry := range q.root().Get("blackboard").Entries() {
			if entryType(entry) == numberEntry && len(numberUses(n.yaml, entryName(entry))) > 0 {
				into.MapAt("blackboard").Set(entry.Key, entry)
			}
		}
	}
}

func (q questDialect) paste(clip *yamledit.Node, cut bool) (pasted []*yamledit.Node) {
	hasStart := !slices.ContainsFunc(q.palette(), func(item Item) bool { return item.Name == "start" })
	pasted = slices.DeleteFunc(slices.Clone(clip.Get("nodes").Entries()), func(n *yamledit.Node) bool {
		return hasStart && wordAt(n, "kind") == "start"
	})
	for _, entry := range clip.Get("blackboard").Entries() {
		if entryType(entry) == numberEntry {
			q.adoptEntry(entry)
		}
	}
	present := byKey(q.root().Get("nodes"))
	keepIDs := cut && !slices.ContainsFunc(pasted, func(n *yamledit.Node) bool { return present[n.Key] != nil })
	ids := map[string]string{}
	for _, n := range pasted {
		ids[n.Key] = n.Key
		if !keepIDs {
			ids[n.Key] = questfile.NewID('n')
			n.Walk(func(line *yamledit.Node) {
				if line.Get("id") != nil {
					line.Set("id", yamledit.Text(questfile.NewID('l')))
				}
			})
		}
		if entry := clip.Get("blackboard").Get(n.Get("entry").String()); entry != nil {
			n.Set("entry", yamledit.Text(q.adoptEntry(entry)))
		}
	}
	// Nodes that were cut also keep their wires to those that stayed.
	rewire(pasted, func(id string) string {
		if keepIDs && present[id] != nil {
			return id
		}
		return ids[id]
	})
	for _, n := range pasted {
		q.insert(ids[n.Key], n)
	}
	return pasted
}

func byKey(n *yamledit.Node) map[string]*yamledit.Node {
	index := map[string]*yamledit.Node{}
	for _, child := range n.Entries() {
		index[child.Key] = child
	}
	return index
}

func (q questDialect) check() []Finding {
	nodes := byKey(q.root().Get("nodes"))
	var findings []Finding
	parsed, err := quest.Parse(q.path, q.data)
	problems, _ := errors.AsType[quest.Problems](err)
	if err == nil {
		problems = parsed.Check(q.tools.Stage)
	}
	for _, p := range problems {
		f := finding(0, p.Line, p.Message, p.Warning)
		if n := nodes[p.Node]; n != nil {
			f.Node = ID(n.Mark)
		}
		findings = append(findings, q.view.pointAt(f, 0))
	}
	return findings
}

// wordAt returns a kind or a type as the loader reads it: in any letter case.
func wordAt(n *yamledit.Node, key string) string {
	return strings.ToLower(strings.TrimSpace(n.Get(key).String()))
}
