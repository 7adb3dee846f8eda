package history

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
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

// Breakpoint stops the game at a node of one unit's brain, and of its edits that still have the node.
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

// breakpoint is a Breakpoint with the way to its node, by which an edit of the brain is searched for it.
type breakpoint struct {
	Breakpoint
	path string
}

// Breakpoints returns those that are set.
func (c *Chronicle) Breakpoints() (all []Breakpoint) {
	for _, b := range c.breakpoints {
		all = append(all, b.Breakpoint)
	}
	return all
}

// Toggle sets a breakpoint in the brain that its unit has, or clears it if it is set.
func (c *Chronicle) Toggle(b Breakpoint) {
	if i := slices.Index(c.Breakpoints(), b); i >= 0 {
		c.breakpoints = slices.Delete(c.breakpoints, i, i+1)
	} else {
		c.breakpoints = append(c.breakpoints, breakpoint{b, paths(c.world.Unit(b.Unit))[b.Node]})
	}
}

// Inherit takes over the breakpoints of the game that this one replaces, for the units that it has too.
func (c *Chronicle) Inherit(old *Chronicle) {
	for _, b := range old.breakpoints {
		if u := c.world.Unit(b.Unit); u != nil {
			b.Brain = "" // a name may stand for another text here
			c.breakpoints = append(c.breakpoints, b)
			c.Follow(u)
		}
	}
	c.findBreakpoints()
}

// findBreakpoints moves each to the brain that its unit has now, if that has such a node.
func (c *Chronicle) findBreakpoints() {
	for i := range c.breakpoints {
		b := &c.breakpoints[i]
		if u := c.world.Unit(b.Unit); u.BrainName() != b.Brain {
			if id := slices.Index(paths(u), b.path); id >= 0 {
				b.Brain, b.Node = u.BrainName(), ai.NodeID(id)
			}
		}
	}
}

// paths names each node of a unit's brain by its place among those of its title under its parent.
func paths(u *game.Unit) (paths []string) {
	twins := map[string]int{}
	for _, info := range u.Mind().Brain().Outline() {
		path := fmt.Sprint(info.Kind, " ", info.Title())
		if info.Parent != ai.NoNode {
			path = paths[info.Parent] + "/" + path
		}
		twins[path]++
		paths = append(paths, fmt.Sprint(path, " ", twins[path]))
	}
	return paths
}

// assumeAnswers finds what conditions with a breakpoint answered before they were seen, so that only a change stops the game.
func (c *Chronicle) assumeAnswers() {
	for _, b := range c.breakpoints {
		d := c.Diary(b.Unit)
		if d == nil || b.Brain != d.unit.BrainName() || !d.Brain.missed(b.Node) || d.assumed[b.Node] != ai.Idle {
			continue
		}
		if d.assumed == nil {
			d.assumed = map[ai.NodeID]ai.Status{}
		}
		now, _ := d.unit.Mind().Ask(d.unit, b.Node)
		d.assumed[b.Node] = cmp.Or(d.unit.Mind().Status(b.Node), now)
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
			if text := d.reaches(b.Breakpoint, e, flipped); text != "" {
				c.hit = &Hit{b.Breakpoint, d.unit.World().Tick(), d.unit.Name() + ": " + text}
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
	case b.When == OnInterrupt && e.Kind == ai.Interrupted && !isOrdinary(d.outline(), e.Cause):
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
