package quest

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

func lineIndex(n *questfile.Node, id string) int {
	return slices.IndexFunc(n.Lines, func(line questfile.Line) bool { return line.ID == id })
}

func (r *Run) spent(line questfile.Line) bool { return line.Once && r.state.Used[line.ID] > 0 }

// open reports whether a line can be said, or an answer given.
func (r *Run) open(line questfile.Line) bool {
	return !r.spent(line) && (line.If == nil || r.holds(*line.If))
}

// openFrom returns the first open line from an index on, or -1.
func (r *Run) openFrom(n *questfile.Node, from int) int {
	from = min(max(from, 0), len(n.Lines))
	if i := slices.IndexFunc(n.Lines[from:], r.open); i >= 0 {
		return from + i
	}
	return -1
}

// nextLine returns the line that follows another in a dialog, or -1.
func (r *Run) nextLine(n *questfile.Node, line int) int {
	if n.Vary != "" {
		return -1
	}
	return r.openFrom(n, line+1)
}

// speak begins a dialog, and reports whether it has something to say.
func (r *Run) speak(n *questfile.Node) bool {
	s, line := &r.state, r.openFrom(n, 0)
	switch {
	case line < 0:
		return false
	case n.Vary == questfile.InTurn:
		line = r.takeTurn(n)
	case n.Vary == questfile.ByChance:
		line = r.drawLine(n)
		s.do(logTurn, n.ID, 1)
	}
	r.show(n, line)
	return true
}

// takeTurn picks the open line after the last that has had its turn, or begins a new round.
// All lines of the round are remembered, so that any of them can be edited away.
func (r *Run) takeTurn(n *questfile.Node) int {
	s, after := &r.state, 0
	for i, line := range n.Lines {
		if s.Said[line.ID] > 0 {
			after = i + 1
		}
	}
	next := r.openFrom(n, after)
	if next < 0 {
		for _, line := range n.Lines {
			s.do(logSaid, line.ID, -s.Said[line.ID])
		}
		next = r.openFrom(n, 0)
	}
	s.do(logSaid, n.Lines[next].ID, 1)
	return next
}

// drawLine picks an open line by weight. It depends on the seed and on how often this
// dialog has drawn, so neither loading a save nor another dialog changes it.
func (r *Run) drawLine(n *questfile.Node) int {
	var total uint64
	upTo := make([]uint64, len(n.Lines))
	for i, line := range n.Lines {
		if r.open(line) {
			total += uint64(line.Weight)
		}
		upTo[i] = total
	}
	hash := fnv.New64a()
	fmt.Fprint(hash, r.state.Turns[n.ID], "/", r.file().ID, "/", n.ID)
	drawn := rand.NewPCG(r.state.Seed, hash.Sum64()).Uint64() % max(total, 1)
	return max(0, slices.IndexFunc(upTo, func(sum uint64) bool { return drawn < sum }))
}

// mostSteps is how far a run looks ahead, since the way may be a loop.
const mostSteps = 32

// show puts a line on show. A last line that leads straight to a question stays up as its prompt.
func (r *Run) show(n *questfile.Node, line int) {
	s := &r.state
	s.Node, s.Line, s.Heard, s.Talking = n.ID, n.Lines[line].ID, n.Lines[line].ID, true
	if n.Lines[line].Once {
		s.do(logAnswer, s.Line, 1)
	}
	next, calls := n.Outputs[0].To, s.Calls
	for steps := 0; isCrossing(next) && steps < mostSteps; steps++ {
		next, calls = calls.cross(r.file(), next)
	}
	if next != nil && r.nextLine(n, line) < 0 && (next.Kind == questfile.Trade || next.Kind == questfile.Choice && len(r.offered(next)) > 0) {
		s.Node, s.Calls = next.ID, calls
	}
}

// offered returns the indices of the answers that are shown, greyed ones too, or none if the player can give none.
func (r *Run) offered(n *questfile.Node) (answers []int) {
	if r.openFrom(n, 0) < 0 {
		return nil
	}
	for i, answer := range n.Lines {
		if r.open(answer) || !r.spent(answer) && answer.Reason.Source != "" {
			answers = append(answers, i)
		}
	}
	return answers
}
