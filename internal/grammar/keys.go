package grammar

import (
	"math"
	"slices"
)

// Key is one key of a map in a brain file.
type Key struct {
	Name    string
	Help    string
	Choices []string // nil unless it takes one of a few words

	Required bool

	value *schema // unless it has choices
}

func key(name string, value *schema, help string) Key {
	return Key{Name: name, Help: help, value: value}
}

// HasKey reports whether one of the keys has a name.
func HasKey(keys []Key, name string) bool {
	return slices.ContainsFunc(keys, func(k Key) bool { return k.Name == name })
}

func required(k Key) Key {
	k.Required = true
	return k
}

// The keys of each part of a file.
var (
	nameKey     = key("name", typed("string"), "A name for people, and for interrupt handlers.")
	withKey     = key("with", typed("object", "null"), "Parameters. $x reads the blackboard.")
	disabledKey = key("disabled", typed("boolean"), "As if it were not there.")
	machineKey  = key("machine", ref("machine"), "A state machine.")
	EndKey      = Key{Name: "end", Help: "The machine finishes when it gets here.", Choices: []string{"success", "failure"}}

	editorKeys = []Key{
		key("at", typed("array", "object"), "Its place in the editor."),
		key("group", typed("string"), "The id of its group in the editor."),
	}
	// NodeKeys are what any node may have besides its one kind.
	NodeKeys = slices.Concat([]Key{nameKey, withKey, disabledKey}, editorKeys)

	AbortKey = Key{
		Name:    "abort",
		Choices: []string{"none", "self", "lower-priority", "both"}, // in the order of the tree.AbortTypes
		Help:    "When it keeps asking its conditions: while a later child of its own runs (self), or a branch after it (lower-priority).",
	}

	ScoreKey = key("score", oneOrList(anyOf(typed("number"), ref("entry"), ref("consideration"))), "A number, a $entry or a consideration, or a list of those, which are multiplied.")
	// BestChildKeys stand on each child of a best.
	BestChildKeys = []Key{required(ScoreKey)}
	PlanKeys      = []Key{
		required(key("facts", namedBy(conditions), "What the plan can know of the world: a condition for each name.")),
		required(key("goal", factNames, "The facts that are to hold, as in [armed, not locked].")),
	}
	// StepKeys stand on each child of a plan.
	StepKeys = []Key{
		key("needs", factNames, "The facts that must hold before this step of a plan."),
		key("gives", factNames, "The facts that this step of a plan is expected to bring about."),
		key("cost", ScoreKey.value, "What this step of a plan costs: anything that a score may be. It is 1 unless given."),
	}
	PickKeys = []Key{
		key("into", typed("string"), "The entry in which each candidate stands while it is asked about, and the chosen one stays."),
		key("where", conditions, "All of these must hold of a candidate."),
		ScoreKey,
		key("among", wholeNumber(1, math.Inf(1)), "Draws from so many of the best."),
		key("claim", typed("boolean"), "Mates whose picks also claim pass over what it chose, until it picks again."),
	}

	// TreeKeys stand in a file or in a state.
	TreeKeys = []Key{
		key("tree", ref("node"), "A behavior tree."),
		key("budget", wholeNumber(1, math.Inf(1)), "The most leaves that one tick may start."),
		key("on-interrupt", oneOrList(object(HandlerKeys)), "Branches that run when an abort interrupts a node."),
	}
	HandlerKeys = []Key{
		required(key("of", typed("string"), "The name of the node whose interrupt wakes the handler.")),
		required(key("run", ref("node"), "The branch to run.")),
		disabledKey,
	}
	EventHandlerKeys = slices.Concat([]Key{
		required(key("of", typed("string"), "The name of the event.")),
		key("into", namedBy(typed("string")), "For each of the event's values, the entry that takes it."),
		key("run", ref("node"), "A node that gets one tick, for each such event."),
		disabledKey,
	}, editorKeys)
	MachineKeys = slices.Concat([]Key{
		required(key("states", namedBy(ref("state")), "The states, by name.")),
		key("start", typed("string"), "The first state."),
		key("any", oneOrList(ref("transition")), "Transitions from every state, asked first."),
		key("history", typed("boolean"), "After an interruption, it comes back to the state that it was in."),
	}, editorKeys)
	StateKeys = slices.Concat([]Key{
		key("do", ref("action"), "The action that it runs."),
		key("use", typed("string"), "The brain file that it runs."),
		key("next", oneOrList(ref("transition")), "Its transitions, asked in order."),
		key("on-enter", ref("node"), "A node that gets one tick as the state is entered."),
		key("on-exit", ref("node"), "A node that gets one tick as the state is left."),
		machineKey, EndKey,
	}, TreeKeys, NodeKeys)
	RoleBodyKeys = slices.Concat([]Key{
		key("do", ref("action"), "The action that it runs."),
		key("use", typed("string"), "The brain file that it runs."),
		machineKey, withKey,
	}, TreeKeys, editorKeys)
	TeamKeys = []Key{
		required(key("roles", namedBy(object(RoleBodyKeys)), "What the members can be told to do, by name. All start with the first.")),
		key("name", typed("string"), "What the team is called."),
		key("shared", namedBy(&schema{}), "Entries that the captain and the members have in common."),
		key("captain", object(RoleBodyKeys), "A brain with no body, which deals out the roles."),
	}
	TransitionKeys = []Key{
		required(key("to", typed("string"), "The state to go to.")),
		key("if", conditions, "All of these must hold."),
		key("unless", conditions, "None of these may hold."),
		key("restart", typed("boolean"), "Leave and enter the state even if it is the current one."),
		withKey, nameKey, disabledKey,
	}
	FileKeys = slices.Concat([]Key{
		key("version", wholeNumber(1, Version), "The version of the file format."),
		key("about", typed("string"), "What the brain is for."),
		key("blackboard", namedBy(&schema{}), "Each agent's own entries, with their defaults."),
		key("shared", namedBy(&schema{}), "Entries that all agents with the same board have in common, with their defaults."),
		machineKey,
		key("on-event", oneOrList(object(EventHandlerKeys)), "What the agent does at each event, whatever else it is doing."),
		key("team", object(TeamKeys), "Roles, and a captain who deals them out."),
		key("tests", oneOrList(object(TestKeys)), "Tests that need no Go."),
		key("groups", namedBy(typed("object")), "The editor's titled frames, by id."),
		key("loose", oneOrList(typed("object")), "Nodes that are connected to nothing, and do not run."),
	}, TreeKeys, editorKeys)
	TestKeys = []Key{
		key("name", typed("string"), "What the test shows."),
		key("script", namedBy(oneOrList(scriptedResult)), "Each leaf's results, numbers or candidates, one for each tick. The last repeats."),
		key("blackboard", namedBy(&schema{}), "Entries that start at other values."),
		key("raise", oneOrList(object(RaiseKeys)), "Events that are raised."),
		required(key("expect", oneOrList(typed("string", "array", "null")), "One line for each tick.")),
	}
	RaiseKeys = []Key{
		required(key("tick", wholeNumber(1, math.Inf(1)), "The tick that it holds for, from 1.")),
		required(key("event", typed("string"), "Its name.")),
		key("with", namedBy(&schema{}), "Its values."),
	}
	ConsiderationKeys = []Key{
		required(key("of", anyOf(ref("measure"), ref("entry")), "The measure.")),
		key("curve", &schema{Type: []string{"array", "null"}, Items: typed("array", "object")}, "Points, with x rising, that turn the measure into a factor."),
		withKey, nameKey,
	}
	// EntryKeys are those of a blackboard entry that is given with its type.
	EntryKeys = []Key{{Name: "type"}, {Name: "default"}}

	factNames      = oneOrList(typed("string"))
	conditions     = oneOrList(anyOf(ref("condition"), ref("node")))
	scriptedResult = anyOf(&schema{Enum: []string{"success", "failure", "running"}}, typed("boolean", "number", "array"))
)
