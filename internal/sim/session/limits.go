package session

import (
	"errors"
	"fmt"

	"github.com/gatherer/gatherer/internal/formats/rawjson"
)

// What a record may hold. A few bytes of JSON become a struct in memory, so its size alone is no limit.
const (
	longestList    = 500_000
	mostValues     = 3_000_000 // and these for each footman:
	valuesAFootman = 300
)

var errTooLarge = errors.New("the game is too large")

// valueCounter counts the values in the JSON that is written to it, and fails past the limits.
type valueCounter struct {
	total             int
	open              []int // the values so far in each list or object that is open
	inText, isEscaped bool
	footmen           int
}

func (v *valueCounter) Write(data []byte) (int, error) {
	for at := 0; at < len(data); at++ {
		switch b := data[at]; {
		case v.isEscaped:
			v.isEscaped = false
		case v.inText:
			at += rawjson.TextLength(data[at:])
			v.inText, v.isEscaped = at >= len(data), at > len(data)
		case b == '"':
			v.inText = true
		case b == '[' || b == '{':
			v.open = append(v.open, 1)
			v.total++
		case len(v.open) == 0:
		case b == ']' || b == '}':
			v.open = v.open[:len(v.open)-1]
		case b == ',':
			v.open[len(v.open)-1]++
			v.total++
			if v.open[len(v.open)-1] > longestList {
				return 0, fmt.Errorf("%w: one of its lists is past the limit of %d entries", errTooLarge, longestList)
			}
		}
	}
	return len(data), v.check(v.footmen)
}

func (v *valueCounter) check(footmen int) error {
	if most := mostValues + valuesAFootman*footmen; v.total > most {
		return fmt.Errorf("%w: it is past the limit of %d values for %d footmen", errTooLarge, most, footmen)
	}
	return nil
}
