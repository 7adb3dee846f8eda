package inspect

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/ai"
)

// Verb is what a [Command] does.
type Verb string

// The verbs, with the fields of a [Command] that each reads.
const (
	Pause   Verb = "pause"
	Resume  Verb = "resume"
	Advance Verb = "step"  // one tick, and then pause
	Seek    Verb = "seek"  // Tick
	Break   Verb = "break" // Agent, All, Node, When: sets a breakpoint, or clears it if it is set
	Clear   Verb = "clear" // Breakpoint
	Force   Verb = "force" // Agent, Node, Override
	Set     Verb = "set"   // Agent, Entry, Value
	Apply   Verb = "apply" // Path, Text, and for whom: Agent, Agent and All, or with neither all that run that file
)

// Command is something that a debugger does to the game.
type Command struct {
	Do    Verb   `json:"do"`
	Agent int    `json:"agent,omitempty"`
	Name  string `json:"name,omitempty"` // the agent's, in place of its id
	All   bool   `json:"all,omitempty"`  // all that have that agent's brain

	Brain      int         `json:"brain,omitempty"` // if given, the one that Node is of
	Node       ai.NodeID   `json:"node,omitempty"`
	When       When        `json:"when,omitempty"`
	Override   ai.Override `json:"override,omitempty"`
	Breakpoint int         `json:"breakpoint,omitempty"`
	Tick       int         `json:"tick,omitempty"`
	Entry      string      `json:"entry,omitempty"`
	Value      string      `json:"value,omitempty"` // as a person types it
	Path       string      `json:"path,omitempty"`  // says which file it is, and is never read
	Text       string      `json:"text,omitempty"`
}

// Do carries out a command, between the minds' ticks, and returns what there is
// to say of it. One that is refused changes nothing, and the error says why.
func (h *Hub) Do(c Command) (said string, err error) {
	if c.Do != Apply {
		return "", h.do(c, "")
	}
	compile, err := h.prepareApply(c)
	if err != nil {
		return "", err
	}
	commit, err := compile()
	if err != nil {
		return "", err
	}
	return commit(), nil
}

func (h *Hub) do(c Command, client string) error {
	h.settle()
	switch c.Do {
	case Pause:
		h.pause(client)
	case Resume:
		h.resume()
	case Advance:
		h.pause(client)
		h.hold.once = true
	case Seek:
		return h.seek(c.Tick, client)
	case Clear:
		h.breakpoints = slices.DeleteFunc(h.breakpoints, func(b *breakpoint) bool { return b.id == c.Breakpoint })
	case Break, Force, Set:
		return h.doToAgent(c, client)
	default:
		return fmt.Errorf("the game does not know the command %q; it may have an older version of package inspect", c.Do)
	}
	return nil
}

func (h *Hub) agentOf(c Command) (*agent, error) {
	a := h.agents.find(c.Agent, c.Name)
	switch {
	case a == nil && c.Agent == 0:
		return nil, fmt.Errorf("the game has no agent named %q", c.Name)
	case a == nil:
		return nil, errors.New("that agent has left the game")
	}
	return a, nil
}

func (h *Hub) doToAgent(c Command, client string) error {
	a, err := h.agentOf(c)
	switch {
	case err != nil:
		return err
	case c.Do == Set:
		return h.set(a, c.Entry, c.Value)
	case c.Brain != 0 && c.Brain != h.brainNow(a).id:
		return fmt.Errorf("%s has another brain by now; pick the node again", a.name)
	case c.Node < 0 || int(c.Node) >= len(a.mind.outline()):
		return fmt.Errorf("the brain of %s has no node %d", a.name, c.Node)
	case c.Do == Force:
		return h.force(a, c.Node, c.Override)
	case !slices.Contains([]When{OnEnter, OnFailure, OnInterrupt}, c.When):
		return fmt.Errorf("a breakpoint cannot stop on %q; use enter, failure or interrupt", c.When)
	case len(h.breakpoints) >= mostBreakpoints:
		return fmt.Errorf("%d breakpoints is the limit; clear some", mostBreakpoints)
	}
	h.toggle(a, c, client)
	return nil
}

func (h *Hub) force(a *agent, node ai.NodeID, override ai.Override) error {
	if h.Director != nil {
		return h.Director.Force(a.id, node, override)
	}
	err := a.mind.Force(node, override)
	if err == nil {
		h.Diverge()
		h.TellCause(a.name, Experiment(a.mind.outline()[node], override))
	}
	return err
}

// Experiment returns the line that tells of an experiment on a node: "you forced Hungry to be true".
func Experiment(node ai.Info, override ai.Override) string {
	return fmt.Sprintf(map[ai.Override]string{
		ai.Unforced:    "you ended the experiment on %s",
		ai.ForceTrue:   "you forced %s to be true",
		ai.ForceFalse:  "you forced %s to be false",
		ai.SwitchedOff: "you switched %s off",
	}[override], node.Title())
}

func (h *Hub) set(a *agent, name, text string) error {
	entries := a.mind.entries()
	i := slices.IndexFunc(entries, func(entry ai.Entry) bool { return entry.Name() == name })
	if i < 0 {
		return fmt.Errorf("the blackboard of %s has no entry %q", a.name, name)
	}
	value, err := entries[i].Type().Parse(text)
	if err != nil {
		return err
	}
	if h.Director != nil {
		return h.Director.SetEntry(a.id, name, value)
	}
	entries[i].Set(a.mind.Context(), value)
	h.Diverge()
	h.TellCause(a.name, fmt.Sprintf("you set %s to %s", name, value))
	return nil
}
