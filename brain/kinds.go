package brain

import (
	"math"

	"github.com/gatherer/gatherer/ai"
)

// nodeKeys are what a node may have besides its one kind.
var nodeKeys = []string{"name", "with", "abort", "at", "group", "disabled"}

var abortNames = []string{"none", "self", "lower-priority", "both"}

func numberParam(name, help string, whole, required bool) []Param {
	return []Param{{Name: name, Help: help, Type: ai.NumberType, Default: ai.ValueOf(0.0), Max: math.Inf(1), Whole: whole, Required: required}}
}

var (
	timesParam   = numberParam("times", "The most runs. Leave it out, or give 0, for no limit.", true, false)
	weightsParam = []Param{{Name: "weights", Help: "One for each child; equal if left out.", Form: Listed, Type: ai.NumberType, Max: math.Inf(1)}}
)

// branchKinds are the nodes with children that every catalogue has.
var branchKinds = []Behaviour{
	{"sequence", Flow, "Runs its children in order until one fails.", nil},
	{"selector", Flow, "Runs its children in order until one succeeds.", nil},
	{"parallel", Flow, "Ticks every unfinished child. Fails as soon as one fails, and succeeds when all have.", nil},
	{"race", Flow, "Ticks every child. The first to finish decides.", nil},
	{"select", Flow, "Runs, once, the child with an index.", numberParam("index", "Which child, from 0; usually a $entry.", true, true)},
	{"random", Flow, "A selector whose order is drawn on entry.", weightsParam},
	{"all", Flow, "Conditions stacked into one, which holds if all of them do.", nil},
	{"any", Flow, "Conditions stacked into one, which holds if any of them does.", nil},
	{"invert", Decorator, "Turns its child's success into failure, and failure into success.", nil},
	{"succeed", Decorator, "Succeeds when its child finishes.", nil},
	{"fail", Decorator, "Fails when its child finishes.", nil},
	{"repeat", Decorator, "Runs its child again, on the next tick, while it succeeds.", timesParam},
	{"retry", Decorator, "Runs its child again, on the next tick, while it fails.", timesParam},
	{"timeout", Decorator, "Interrupts its child, and fails, when time is up.", numberParam("seconds", "How long the child may run.", false, true)},
	{"cooldown", Decorator, "Fails without running its child for a while after that succeeded.", numberParam("seconds", "How long.", false, true)},
}
