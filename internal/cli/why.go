package cli

import (
	"fmt"
	"math"
	"regexp"
	"strconv"

	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/internal/sim/session"
)

// question is the flag --why: a unit, and a span of game time in seconds.
type question struct {
	unit     int
	from, to float64
}

// Either end of the span may be left out, and each is in seconds, or minutes and seconds.
var questionForm = regexp.MustCompile(`^(-?\d{1,9})(?:@(?:(\d+):)?(\d+(?:\.\d+)?)?-(?:(\d+):)?(\d+(?:\.\d+)?)?)?$`)

func (q *question) UnmarshalText(text []byte) error {
	parts := questionForm.FindStringSubmatch(string(text))
	if parts != nil {
		number := func(i int) float64 {
			x, _ := strconv.ParseFloat(parts[i], 64) // 0 for one that is left out
			return x
		}
		*q = question{unit: int(number(1)), from: 60*number(2) + number(3), to: 60*number(4) + number(5)}
		if parts[4]+parts[5] == "" {
			q.to = math.Inf(1)
		}
	}
	if parts == nil || q.to < q.from {
		return fmt.Errorf("%q is not a unit's id, or one with a rising span of time; write 3, 3@1:20-1:45 or 3@80-", text)
	}
	return nil
}

// follow has tell told of each line of the unit's story within the span.
func (q question) follow(s *session.Session, tell func(string)) error {
	if s.World().Unit(q.unit) == nil {
		return wrongCall{fmt.Errorf("--why: there is no unit %d; the ids are 1 to %d", q.unit, len(s.World().Units()))}
	}
	s.Remember()
	name := s.Hub().Look(inspect.Query{Agent: q.unit}).Agent.Name
	s.Hub().OnLine = func(agent string, line inspect.Line) {
		if agent == name && line.Seconds >= q.from && line.Seconds <= q.to {
			tell(line.String())
		}
	}
	return nil
}
