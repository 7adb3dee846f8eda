package tuning

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/yamledit"
)

// Range is the values that an entry may be given.
type Range struct {
	Entry     string
	Low, High float64
	Step      float64 // from Low; 0 for round numbers, a hundred to a thousand of them
}

// UnmarshalText reads a range such as load=5:20, or with a step, guards=0:6:1.
func (r *Range) UnmarshalText(text []byte) error {
	const largest = 1e9
	entry, span, _ := strings.Cut(string(text), "=")
	parts := strings.Split(span, ":")
	var numbers [3]float64
	ok := entry != "" && len(parts) <= len(numbers) && len(parts) > 1
	for i := 0; ok && i < len(parts); i++ {
		number, err := strconv.ParseFloat(strings.TrimSpace(parts[i]), 64)
		numbers[i], ok = number, err == nil && math.Abs(number) <= largest
	}
	*r = Range{strings.TrimSpace(entry), numbers[0], numbers[1], numbers[2]}
	if !ok || r.High-r.Low < 1/largest || len(parts) == 3 && (r.Step < 1/largest || r.Step > r.High-r.Low) {
		return fmt.Errorf("%q is not an entry with a rising range; write load=5:20, or with a step guards=0:6:1", text)
	}
	return nil
}

// at returns the value at a share of the way from Low to High.
func (r Range) at(share float64) float64 {
	origin, step := r.Low, r.Step
	if step == 0 {
		origin, step = 0, math.Pow(10, math.Floor(math.Log10((r.High-r.Low)/100)))
	}
	value := origin + step*math.Round((r.Low+share*(r.High-r.Low)-origin)/step)
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'f', 12, 64), 64) // so that 17.2 is written so
	return min(max(value, r.Low), r.High)
}

func (r Range) shareOf(value float64) float64 { return min(max((value-r.Low)/(r.High-r.Low), 0), 1) }

// read returns the number that a file starts the entry with.
func (r Range) read(doc *yamledit.Document) (float64, error) {
	at, err := find(doc, r.Entry, "number")
	switch {
	case err != nil:
		return 0, err
	case at.holds != "number":
		return 0, fmt.Errorf("%s holds a %s; only numbers can be varied", r.Entry, at.holds)
	case at.parent.Get(at.key) == nil:
		return 0, nil
	}
	number, _ := at.parent.Get(at.key).Value().Number()
	return number, nil
}
