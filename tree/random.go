package tree

import (
	"slices"

	"github.com/gatherer/gatherer/ai"
)

// Random is a selector whose order is drawn on entry from the agent's own
// chance. A child with twice the weight is twice as likely to come next, and
// one with no weight comes last. With nil weights all are equal.
func Random[A any](weights []Amount, children ...ai.Node[A]) Branch[A] {
	if weights == nil {
		weights = slices.Repeat([]Amount{AmountOf(1)}, len(children))
	}
	return flowOf(KindRandom, children, func(b *ai.Builder) chooser[A] {
		if len(weights) != len(children) {
			b.Errorf("random has %d weights for %d children; give one for each", len(weights), len(children))
		}
		memory := b.ReserveChildren("order", len(children))
		return func(_ A, c *ai.Context, step Step) int {
			order := memory.All(c)
			if step.Child == Done {
				draw(c, order, weights)
			}
			next := slices.Index(order, uint32(step.Child+1)) + 1
			if step.Status == ai.Success || next == len(order) {
				return Done
			}
			return int(order[next]) - 1
		}
	})
}

// draw fills order with a weighted shuffle of the children, numbered from 1.
func draw(c *ai.Context, order []uint32, weights []Amount) {
	for i := range order {
		order[i] = uint32(i + 1)
	}
	for rest := order; len(rest) > 1; rest = rest[1:] {
		total := 0.0
		for _, child := range rest {
			total += max(0, weights[child-1].of(c))
		}
		left := float64(c.Rand().Float64() * total)
		for i, child := range rest {
			left -= max(0, weights[child-1].of(c))
			if left < 0 {
				copy(rest[1:], rest[:i])
				rest[0] = child
				break
			}
		}
	}
}
