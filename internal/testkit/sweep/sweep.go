// Package sweep says how far a property test goes.
package sweep

import (
	"os"
	"testing"
)

// Seeds returns how many seeds to try: a tenth of the usual under -short, and 20 times with GATHERER_LONG set.
func Seeds(usual uint64) uint64 {
	switch {
	case os.Getenv("GATHERER_LONG") != "":
		return 20 * usual
	case testing.Short():
		return max(usual/10, 1)
	}
	return usual
}
