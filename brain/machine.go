package brain

import (
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/grammar"
)

// machineBuilder is a machine while its states are read.
type machineBuilder[A any] struct {
	*ai.Machine[A]
	names   []string
	enabled map[string]bool // has the disabled states too, as false
}

func (b *builder[A]) machine(n *yamldoc.Node, caption ai.Caption) ai.Node[A] {
	if !b.isMap(n, "a machine", grammar.MachineKeys) {
		return standIn[A]()
	}
	m := &machineBuilder[A]{Machine: ai.NewMachine[A](), enabled: map[string]bool{}}
	m.SetCaption(caption)
	if b.Flag(n, "history") {
		m.KeepHistory()
	}
	states := b.Pairs(n.Get("states"), "states")
	for _, pair := range states {
		name := pair.Key.Text
		m.enabled[name] = !b.Flag(pair.Value, "disabled")
		if m.enabled[name] {
			m.names = append(m.names, name)
		}
	}
	if len(m.names) == 0 {
		b.Errorf(n, "the machine has no states; add some under states:")
		return standIn[A]()
	}
	if start := b.text(n, "start"); start != "" && b.isState(m, n.Get("start"), start) {
		m.SetStart(start)
		if !m.enabled[start] {
			b.Errorf(n.Get("start"), "the machine starts in %s, which is disabled; start in another state", start)
		}
	}
	b.transitions(m, n.Get("any"), m.AddAnyTransition)
	b.spendOnOneOf(states, func(pair yamldoc.Pair) {
		if m.enabled[pair.Key.Text] && b.descend(pair.Key) {
			b.state(m, pair)
			b.ascend()
		}
	})
	return m.Machine
}

func (b *builder[A]) isState(m *machineBuilder[A], at *yamldoc.Node, name string) bool {
	_, known := m.enabled[name]
	if !known {
		b.Errorf(at, "unknown state %q; %s", name, b.Cure(name, slices.Values(m.names)))
	}
	return known
}

func (b *builder[A]) state(m *machineBuilder[A], pair yamldoc.Pair) {
	name, n := pair.Key.Text, pair.Value
	if !n.Empty() && !b.isMap(n, "the state "+name, grammar.StateKeys) {
		return
	}
	caption := b.caption(n)
	caption.Source.Line, caption.Source.Column = pair.Key.Line, pair.Key.Column
	state := m.AddState(name, b.stateBody(name, n))
	state.OnEnter(b.hook(n, "on-enter")).OnExit(b.hook(n, "on-exit"))
	state.SetCaption(caption)
	if end := b.choice(n, grammar.EndKey); end >= 0 {
		state.End(ai.StatusOf(grammar.EndKey.Choices[end] == "success"))
	}
	b.transitions(m, n.Get("next"), func(to string, when ...ai.Question[A]) *ai.Transition[A] {
		return m.AddTransition(name, to, when...)
	})
}

// stateBody builds what a state does, which may be nothing.
func (b *builder[A]) stateBody(name string, n *yamldoc.Node) ai.Node[A] {
	kinds := slices.DeleteFunc([]string{"do", "tree", "machine", "use"}, func(key string) bool { return n.Get(key) == nil })
	if len(kinds) > 1 {
		b.Errorf(n, "this state has both %s and %s; keep one", kinds[0], kinds[1])
	}
	if n.Get("tree") == nil {
		b.refuseTreeKeys(n)
	}
	if n.Get("do") == nil && n.Get("use") == nil {
		b.checkWith(n, n.Get("with"), "a state with no do or use", nil)
	}
	if len(kinds) == 0 {
		return nil
	}
	content := n.Get(kinds[0])
	caption := ai.Caption{Source: b.caption(content).Source}
	switch kinds[0] {
	case "do":
		return b.task(content, n.Get("with"), caption)
	case "tree":
		return b.tree(n, caption)
	case "machine":
		return b.machine(content, caption)
	default:
		return b.use(n, caption, name)
	}
}

func (b *builder[A]) transitions(m *machineBuilder[A], list *yamldoc.Node, add func(string, ...ai.Question[A]) *ai.Transition[A]) {
	for _, n := range list.Each() {
		if !b.isMap(n, "a transition", grammar.TransitionKeys) || b.Flag(n, "disabled") {
			continue
		}
		if n.Get("to") == nil {
			b.Errorf(n, "this transition leads nowhere; add to: with a state's name")
		}
		to, when := b.text(n, "to"), b.when(n)
		if to == "" || !b.isState(m, n.Get("to"), to) || !m.enabled[to] {
			continue
		}
		transition := add(to, when...)
		transition.SetCaption(b.caption(n))
		if b.Flag(n, "restart") {
			transition.Restart()
		}
	}
}

// when builds a transition's guards: its ifs, and then its unlesses.
func (b *builder[A]) when(n *yamldoc.Node) []ai.Question[A] {
	all := slices.Concat(n.Get("if").Each(), n.Get("unless").Each())
	if len(all) == 0 {
		b.nodes++ // guards are counted, so that a transition is at least one node
	}
	for _, key := range []string{"if", "unless"} {
		if value := n.Get(key); value != nil && value.Empty() {
			b.Errorf(value, "%s needs a condition; name one, or remove it", key)
		}
	}
	with := n.Get("with")
	if !with.Empty() && (len(all) != 1 || all[0].Kind != yamldoc.Scalar) {
		b.Errorf(with, "with here needs exactly one condition beside it; write each as {if: Name, with: {…}}")
		with = nil
	}
	when := b.guards(n.Get("if").Each(), with)
	for _, question := range b.guards(n.Get("unless").Each(), with) {
		when = append(when, ai.Not(question))
	}
	return when
}
