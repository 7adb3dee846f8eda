package history

import (
	"slices"

	"github.com/gatherer/gatherer/ai"
)

// When says at which moment of a node a breakpoint stops the game.
type When uint8

// The moments. A condition counts as entered when it becomes true, and as
// failing when it becomes false; a transition is entered when it is taken.
const (
	OnEnter When = iota
	OnFailure
	OnInterrupt
)

// String returns the moment in a word.
func (w When) String() string { return [...]string{"enter", "failure", "interrupt"}[w] }

// Breakpoint stops the game at a node of one unit's brain, for as long as he has that brain.
type Breakpoint struct {
	Unit  int
	Brain string
	Node  ai.NodeID
	When  When
}

// Hit is a breakpoint that was reached.
type Hit struct {
	Breakpoint
	Tick int
	Text string // such as "footman 3 entered Flee, because …"
}

// Breakpoints returns those that are set.
func (c *Chronicle) Breakpoints() []Breakpoint { return c.breakpoints }

// Toggle sets a breakpoint, or clears it if it is set.
func (c *Chronicle) Toggle(b Breakpoint) {
	if i := slices.Index(c.breakpoints, b); i >= 0 {
		c.breakpoints = slices.Delete(c.breakpoints, i, i+1)
	} else {
		c.breakpoints = append(c.breakpoints, b)
	}
}

// TakeHit returns the first breakpoint that was reached since the last call, or
// nil. Ask after each step, and pause if there is one.
func (c *Chronicle) TakeHit() (hit *Hit) {
	if c != nil {
		hit, c.hit = c.hit, nil
	}
	return hit
}

func (c *Chronicle) checkBreakpoints(d *Diary, e ai.Observation, flipped bool) {
	for _, b := range c.breakpoints {
		if c.hit == nil && b.Unit == d.unit.ID() && b.Brain == d.unit.BrainName() {
			if text := d.reaches(b, e, flipped); text != "" {
				c.hit = &Hit{b, d.unit.World().Tick(), d.unit.Name() + ": " + text}
			}
		}
	}
}

// reaches says what happened if an event is the one that a breakpoint waits for.
func (d *Diary) reaches(b Breakpoint, e ai.Observation, flipped bool) string {
	info := d.outline()[e.Node]
	// A state fails when what it does fails.
	isBody := info.Parent == b.Node && e.Node == b.Node+1 && d.outline()[b.Node].Kind == ai.KindState
	failed := e.Kind == ai.Evaluated && e.Status == ai.Failure
	switch {
	case b.When == OnFailure && failed && (isBody || e.Node == b.Node && !isQuestion(info.Kind)):
		return d.result(e.Node)
	case e.Node != b.Node:
	case flipped && b.When == OnEnter && !failed, flipped && b.When == OnFailure && failed:
		return d.answer(e.Node)
	case b.When == OnEnter && e.Kind == ai.Taken:
		return withCause("went to "+info.Name, d.cause(e.Node))
	case b.When == OnEnter && e.Kind == ai.Entered:
		return withCause("entered "+info.Title(), d.latestCause())
	case b.When == OnInterrupt && e.Kind == ai.Interrupted:
		return withCause("stopped "+info.Title(), d.cause(e.Cause))
	}
	return ""
}

// latestCause says what changed the brain's course in this tick, if anything did.
func (d *Diary) latestCause() string {
	for _, step := range []Step{d.Abort, d.Transition} {
		if step.Tick == d.unit.World().Tick() {
			return d.cause(step.Node)
		}
	}
	return ""
}
