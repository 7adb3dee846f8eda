package questfile

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

// MaxNumber is the greatest value of a number entry, and its negative the least.
const MaxNumber = 1_000_000_000

// Operand is a whole number that the file gives, or with Of that of a number entry.
type Operand struct {
	Value int
	Of    *Entry
}

// Values tells what each number entry holds.
type Values func(*Entry) int

// In returns the operand's value.
func (o Operand) In(values Values) int {
	if o.Of != nil {
		return values(o.Of)
	}
	return o.Value
}

// String returns the operand as a file spells it.
func (o Operand) String() string {
	if o.Of != nil {
		return "$" + o.Of.Name
	}
	return strconv.Itoa(o.Value)
}

// Range returns the least and the greatest value that a check of a number lets pass.
func (r Requirement) Range(values Values) (least, most int) {
	least, most = -MaxNumber, MaxNumber
	if r.Min != nil {
		least = r.Min.In(values)
	}
	if r.Max != nil {
		most = r.Max.In(values)
	}
	return least, most
}

// Threshold returns how much a check of anything but a number asks for.
func (r Requirement) Threshold(values Values) float64 {
	if r.Of != nil {
		return float64(values(r.Of))
	}
	return r.AtLeast
}

// Resolve returns a trade or a set node with a count in place of each $number. A change sees those before it.
// If a count is negative or a number overflows, it also says so, and none of the node may be carried out.
func (n *Node) Resolve(values Values) (resolved *Node, refusal string) {
	if !n.counts {
		return n, ""
	}
	changed := map[*Entry]int{}
	now := func(e *Entry) int {
		if value, ok := changed[e]; ok {
			return value
		}
		return values(e)
	}
	resolve := func(a *Amount, signed bool) {
		if a.Of == nil {
			return
		}
		a.Count = now(a.Of)
		if a.Count < 0 && !signed {
			refusal = cmp.Or(refusal, fmt.Sprintf("$%s is %d, and a count cannot be negative", a.Of.Name, a.Count))
		}
		a.Of = nil
	}
	resolved = new(*n)
	resolved.Asks, resolved.Offers, resolved.Changes = slices.Clone(n.Asks), slices.Clone(n.Offers), slices.Clone(n.Changes)
	for _, amounts := range [...][]Amount{resolved.Asks, resolved.Offers} {
		var sum int64
		for i := range amounts {
			resolve(&amounts[i], false)
			sum += int64(amounts[i].Count)
		}
		if sum > MaxNumber {
			refusal = cmp.Or(refusal, "the counts add up to more than 1,000,000,000")
		}
	}
	for i := range resolved.Changes {
		change := &resolved.Changes[i]
		resolve(&change.Amount, change.Number != nil)
		if change.Number == nil {
			continue
		}
		value := change.After(now(change.Number))
		if value > MaxNumber || value < -MaxNumber {
			refusal = cmp.Or(refusal, fmt.Sprintf("%s would be %d, and a number goes only to ±1,000,000,000", change.Number.Name, value))
			continue
		}
		changed[change.Number] = value
	}
	return resolved, refusal
}

// After returns what a resolved change makes of its number's value.
func (c Change) After(value int) int {
	switch {
	case c.Assign:
		return c.Count
	case c.Remove:
		return value - c.Count
	}
	return value + c.Count
}

// numberNamed returns the number entry that a key names, with or without a $, or nil.
func (r *reader) numberNamed(from *yamldoc.Node, key string) *Entry {
	name := strings.TrimPrefix(r.word(from, key), "$")
	e := r.q.named[name]
	switch {
	case name == "" && key == "number":
	case e == nil:
		r.Errorf(valueOr(from, key), "%s: the blackboard has no number named %q; %s", key, name, r.Cure(name, maps.Keys(r.q.named)))
	case e.Type != Number:
		r.Errorf(valueOr(from, key), "%s: %s is of the type %s; name an entry of the type number", key, name, e.Type)
	default:
		return e
	}
	return nil
}

func refers(from *yamldoc.Node, key string) bool {
	value := from.Get(key)
	return value != nil && value.Kind == yamldoc.Scalar && strings.HasPrefix(value.Text, "$")
}

func (r *reader) whole(from *yamldoc.Node, key string, fallback int) int {
	value := from.Get(key)
	x, ok := value.Number()
	if ok && x == math.Trunc(x) && math.Abs(x) <= MaxNumber {
		return int(x)
	} else if !value.Empty() {
		r.Errorf(value, "%s must be a whole number within ±1,000,000,000, not %s", key, value.Describe())
	}
	return fallback
}

func (r *reader) operand(from *yamldoc.Node, key string, fallback int) Operand {
	if refers(from, key) {
		return Operand{Of: r.numberNamed(from, key)}
	}
	return Operand{Value: r.whole(from, key, fallback)}
}

// comparison reads the bounds of a check of a number.
func (r *reader) comparison(from *yamldoc.Node, check *Requirement) {
	bound := func(key string) *Operand {
		if from.Get(key).Empty() {
			return nil
		}
		return new(r.operand(from, key, 0))
	}
	check.Number, check.Min, check.Max = r.numberNamed(from, "number"), bound("at-least"), bound("at-most")
	switch equals, bounded := bound("equals"), check.Min != nil || check.Max != nil; {
	case equals != nil && bounded:
		r.Errorf(from, "a check has equals, or else at-least and at-most; remove one")
	case equals != nil:
		check.Min, check.Max = equals, equals
	case !bounded:
		check.Min = &Operand{Value: 1}
	}
}
