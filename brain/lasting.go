package brain

import (
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

// firstTick returns the result that a node's first tick is sure to have, or Idle. It knows only the stock nodes.
func (b *builder[A]) firstTick(n *yamldoc.Node) ai.Status {
	for _, pair := range n.Pairs {
		if k := b.catalogue.kind(pair.Key.Text); k != nil && k.stock {
			return b.firstTickOf(k.Name, pair.Value, n.Get("with"))
		}
	}
	return ai.Idle
}

func (b *builder[A]) firstTickOf(kind string, content, with *yamldoc.Node) ai.Status {
	var results []ai.Status
	for _, child := range content.Each() {
		if disabled, _ := child.Get("disabled").Bool(); !disabled && kind != "machine" {
			results = append(results, b.firstTick(child))
		}
	}
	// first returns the first result that is not one after which a flow goes on.
	first := func(goOn ai.Status) ai.Status {
		for _, result := range results {
			if result != goOn {
				return result
			}
		}
		return goOn
	}
	switch kind {
	case "do":
		return b.firstTickOfAction(leafName(content), with)
	case "machine":
		return firstTickOfMachine(content)
	case "sequence":
		return first(ai.Success)
	case "selector":
		return first(ai.Failure)
	case "parallel":
		return sureIf(!slices.Contains(results, ai.Idle), first(ai.Success))
	case "race":
		return sureIf(first(ai.Running) == ai.Running, ai.Running)
	case "invert", "succeed", "fail", "cooldown", "retry":
		return sureIf(first(ai.Idle) == ai.Running, ai.Running)
	case "timeout":
		return sureIf(first(ai.Idle) == ai.Running && isAbove(with.Get("seconds"), 0), ai.Running)
	case "repeat":
		times, _ := with.Get("times").Number()
		again := with.Get("times") == nil || with.Get("times").Text == "0" || times > 1
		return sureIf(first(ai.Idle) == ai.Running || first(ai.Idle) == ai.Success && again, ai.Running)
	}
	return ai.Idle
}

func (b *builder[A]) firstTickOfAction(name string, with *yamldoc.Node) ai.Status {
	if l := b.catalogue.leaves[name]; l == nil || !l.Stock {
		return ai.Idle
	}
	switch name {
	case "Wait":
		return sureIf(with.Get("seconds") == nil || isAbove(with.Get("seconds"), 0), ai.Running)
	case "Set", "Add":
		return ai.Success
	}
	return ai.Idle
}

func firstTickOfMachine(machine *yamldoc.Node) ai.Status {
	states := machine.Get("states")
	return sureIf(states != nil && !slices.ContainsFunc(states.Pairs, func(state yamldoc.Pair) bool { return !state.Value.Get("end").Empty() }), ai.Running)
}

func sureIf(sure bool, result ai.Status) ai.Status {
	if sure {
		return result
	}
	return ai.Idle
}

func isAbove(n *yamldoc.Node, least float64) bool {
	x, _ := n.Number()
	return x > least
}
