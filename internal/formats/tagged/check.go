package tagged

import (
	"fmt"
	"math"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/suggest"
)

// Range adds the field's limits to the name of its type, as in "whole number from 1 to 24".
func (f Field) Range(typeName string) string {
	switch low, high := !math.IsInf(f.Min, 0), !math.IsInf(f.Max, 0); {
	case low && high:
		return fmt.Sprintf("%s from %g to %g", typeName, f.Min, f.Max)
	case low:
		return fmt.Sprintf("%s from %g", typeName, f.Min)
	case high:
		return fmt.Sprintf("%s up to %g", typeName, f.Max)
	}
	return typeName
}

// CheckNumber holds a number, which a file spells as text, to the field's limits.
func (f Field) CheckNumber(x float64, text, typeName string) error {
	if x < f.Min || x > f.Max || f.Whole && x != math.Trunc(x) {
		return fmt.Errorf("%s cannot be %s; make it a %s", f.Name, text, f.Range(typeName))
	}
	return nil
}

// CheckChoice holds a value, as a file spells it, to the field's choices.
func (f Field) CheckChoice(text string) error {
	if f.Choices != nil && !slices.Contains(f.Choices, text) {
		return fmt.Errorf("%s cannot be %q; %s", f.Name, text, suggest.Cure(text, f.Choices))
	}
	return nil
}

// Missing is the error of a file that does not give a required field.
func (f Field) Missing(owner string) error {
	return fmt.Errorf("%s needs its parameter %q; add with: {%s: …}", owner, f.Name, f.Name)
}

// Unknown is the error of a file that gives a parameter which is none of its owner's names.
func Unknown(owner, given string, names []string) error {
	if len(names) == 0 {
		return fmt.Errorf("%s has no parameters; remove %q", owner, given)
	}
	return fmt.Errorf("%s has no parameter %q; %s", owner, given, suggest.Cure(given, names))
}
