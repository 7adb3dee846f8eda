package brain

import (
	"math"
	"slices"
)

// Grammar describes what a catalogue's files may hold, for an editor. The loader
// and [Catalogue.Schema] work from the same description.
type Grammar struct {
	Behaviours []Behaviour
	Kinds      []Kind
	// Keys are those of the other parts of a file: "tree", "handler", "state", "transition" and "consideration".
	Keys map[string][]Key
}

// Grammar returns the description of the catalogue's files. Do not change it.
func (c *Catalogue[A]) Grammar() Grammar {
	g := Grammar{Behaviours: c.Behaviours(), Keys: map[string][]Key{
		"tree": treeKeys, "handler": handlerKeys, "state": stateKeys, "transition": transitionKeys, "consideration": considerationKeys,
	}}
	for _, k := range c.kinds {
		g.Kinds = append(g.Kinds, k.Kind)
	}
	return g
}

// Kind is a kind of node in a tree. A node has exactly one kind's name as a key.
type Kind struct {
	Name   string
	Holds  Content // what stands under that key
	Help   string
	Params []Param // under with:; a Listed one has a value for each child
	Keys   []Key   // that it may have besides those of every node
	// ChildKeys stand on each of its children, for it to read.
	ChildKeys []Key
	Indexed   bool // a parameter counts its children, from 0
}

// passesWithOn reports whether with: is for the behaviour or file that the node names, and not for the kind.
func (k Kind) passesWithOn() bool {
	return k.Holds == HoldsAction || k.Holds == HoldsCondition || k.Holds == HoldsFile || k.Holds == HoldsFinder
}

// Content says what stands under the key that names a node's kind.
type Content uint8

// The contents. More may be added.
const (
	HoldsChildren   Content = iota // a list of nodes
	HoldsChild                     // one node
	HoldsConditions                // a list of conditions, each a name or a node
	HoldsAction                    // an action's name
	HoldsCondition                 // a condition's name
	HoldsMachine                   // a state machine
	HoldsFile                      // another brain file's name
	HoldsFinder                    // a finder's name
)

// Key is one key of a map in a brain file.
type Key struct {
	Name    string
	Help    string
	Choices []string // nil unless it takes one of a few words

	value    *schema // unless it has choices
	required bool
}

func key(name string, value *schema, help string) Key {
	return Key{Name: name, Help: help, value: value}
}

func hasKey(keys []Key, name string) bool {
	return slices.ContainsFunc(keys, func(k Key) bool { return k.Name == name })
}

func required(k Key) Key {
	k.required = true
	return k
}

var (
	nameKey     = key("name", typed("string"), "A name for people, and for interrupt handlers.")
	withKey     = key("with", typed("object", "null"), "Parameters. $x reads the blackboard.")
	disabledKey = key("disabled", typed("boolean"), "As if it were not there.")
	machineKey  = key("machine", ref("machine"), "A state machine.")
	endKey      = Key{Name: "end", Help: "The machine finishes when it gets here.", Choices: []string{"success", "failure"}}

	editorKeys = []Key{
		key("at", typed("array", "object"), "Its place in the editor."),
		key("group", typed("string"), "The id of its group in the editor."),
	}
	// nodeKeys are what any node may have besides its one kind.
	nodeKeys = slices.Concat([]Key{nameKey, withKey, disabledKey}, editorKeys)

	// treeKeys stand in a file or in a state.
	treeKeys = []Key{
		key("tree", ref("node"), "A behavior tree."),
		key("budget", wholeNumber(1, math.Inf(1)), "The most leaves that one tick may start."),
		key("on-interrupt", oneOrList(object(handlerKeys)), "Branches that run when an abort interrupts a node."),
	}
	handlerKeys = []Key{
		required(key("of", typed("string"), "The name of the node whose interrupt wakes the handler.")),
		required(key("run", ref("node"), "The branch to run.")),
		disabledKey,
	}
	machineKeys = slices.Concat([]Key{
		required(key("states", namedBy(ref("state")), "The states, by name.")),
		key("start", typed("string"), "The first state."),
		key("any", oneOrList(ref("transition")), "Transitions from every state, asked first."),
	}, editorKeys)
	stateKeys = slices.Concat([]Key{
		key("do", ref("action"), "The action that it runs."),
		key("use", typed("string"), "The brain file that it runs."),
		key("next", oneOrList(ref("transition")), "Its transitions, asked in order."),
		machineKey, endKey,
	}, treeKeys, nodeKeys)
	roleBodyKeys = slices.Concat([]Key{
		key("do", ref("action"), "The action that it runs."),
		key("use", typed("string"), "The brain file that it runs."),
		machineKey, withKey,
	}, treeKeys, editorKeys)
	teamKeys = []Key{
		required(key("roles", namedBy(object(roleBodyKeys)), "What the members can be told to do, by name. All start with the first.")),
		key("name", typed("string"), "What the team is called."),
		key("shared", namedBy(&schema{}), "Entries that the captain and the members have in common."),
		key("captain", object(roleBodyKeys), "A brain with no body, which deals out the roles."),
	}
	transitionKeys = []Key{
		required(key("to", typed("string"), "The state to go to.")),
		key("if", conditions, "All of these must hold."),
		key("unless", conditions, "None of these may hold."),
		key("restart", typed("boolean"), "Leave and enter the state even if it is the current one."),
		withKey, nameKey, disabledKey,
	}
	fileKeys = slices.Concat([]Key{
		key("version", wholeNumber(1, version), "The version of the file format."),
		key("about", typed("string"), "What the brain is for."),
		key("blackboard", namedBy(&schema{}), "Each agent's own entries, with their defaults."),
		key("shared", namedBy(&schema{}), "Entries that all agents with the same board have in common, with their defaults."),
		machineKey,
		key("team", object(teamKeys), "Roles, and a captain who deals them out."),
		key("tests", oneOrList(object(testKeys)), "Tests that need no Go."),
		key("groups", namedBy(typed("object")), "The editor's titled frames, by id."),
		key("loose", oneOrList(typed("object")), "Nodes that are connected to nothing, and do not run."),
	}, treeKeys, editorKeys)
	testKeys = []Key{
		key("name", typed("string"), "What the test shows."),
		key("script", namedBy(oneOrList(scriptedResult)), "Each leaf's results, numbers or candidates, one for each tick. The last repeats."),
		key("blackboard", namedBy(&schema{}), "Entries that start at other values."),
		required(key("expect", oneOrList(typed("string", "array", "null")), "One line for each tick.")),
	}
	considerationKeys = []Key{
		required(key("of", anyOf(ref("measure"), ref("entry")), "The measure.")),
		key("curve", &schema{Type: []string{"array", "null"}, Items: typed("array", "object")}, "Points, with x rising, that turn the measure into a factor."),
		withKey, nameKey,
	}
	// entryKeys are those of a blackboard entry that is given with its type.
	entryKeys = []Key{{Name: "type"}, {Name: "default"}}

	conditions     = oneOrList(anyOf(ref("condition"), ref("node")))
	scriptedResult = anyOf(&schema{Enum: []string{"success", "failure", "running"}}, typed("boolean", "number", "array"))
)
