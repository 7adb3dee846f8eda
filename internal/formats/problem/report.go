package problem

import (
	"slices"

	"github.com/gatherer/gatherer/internal/formats/suggest"
)

// Report collects problems while a file is read, so that one run tells them all.
type Report struct {
	suggest.Budget
	Problems List
	Errors   int // how many were added, kept or not
	// Limit, unless it is 0, keeps a thoroughly broken file from burying its first error.
	Limit int
}

// Full reports whether the limit is reached.
func (r *Report) Full() bool { return r.Limit > 0 && len(r.Problems) >= r.Limit }

// Add notes a problem. Under a limit, one that is noted already does not use it up.
func (r *Report) Add(p Problem) {
	if !p.Warning {
		r.Errors++
	}
	firstError := !p.Warning && r.Errors == 1
	if r.Limit == 0 || firstError || !r.Full() && !slices.Contains(r.Problems, p) {
		r.Problems = append(r.Problems, p)
	}
}
