package tree

import (
	"slices"

	"github.com/gatherer/gatherer/ai"
)

// Forever sets no limit, as the times of [Repeat] or [Retry].
const Forever = 0

// Invert turns its child's success into failure, and failure into success.
func Invert[A any](child ai.Node[A]) Branch[A] {
	return rewrite(KindInvert, child, ai.Failure, ai.Success)
}

// Succeed succeeds when its child finishes, however it does.
func Succeed[A any](child ai.Node[A]) Branch[A] {
	return rewrite(KindSucceed, child, ai.Success, ai.Success)
}

// Fail fails when its child finishes, however it does.
func Fail[A any](child ai.Node[A]) Branch[A] { return rewrite(KindFail, child, ai.Failure, ai.Failure) }

// Repeat runs its child again, on the next tick, while it succeeds, up to so
// many runs. It gives the last result.
func Repeat[A any, N Number](times N, child ai.Node[A]) Branch[A] {
	return loop(KindRepeat, child, AmountOf(times), ai.Success)
}

// Retry runs its child again, on the next tick, while it fails, up to so many
// runs. It gives the last result.
func Retry[A any, N Number](times N, child ai.Node[A]) Branch[A] {
	return loop(KindRetry, child, AmountOf(times), ai.Failure)
}

// Timeout interrupts its child, and fails, so many seconds after entry.
func Timeout[A any, N Number](seconds N, child ai.Node[A]) Branch[A] {
	return decorate(KindTimeout, child, func(b *ai.Builder, n *node[A]) logic[A] {
		return &timeout[A]{n, AmountOf(seconds), ai.ReserveNamed[float64](b, "entered", 1)}
	})
}

// Cooldown fails, without running its child, for so many seconds after the
// child last succeeded. That outlasts interrupts and restarts of the tree.
func Cooldown[A any, N Number](seconds N, child ai.Node[A]) Branch[A] {
	return decorate(KindCooldown, child, func(b *ai.Builder, n *node[A]) logic[A] {
		return &cooldown[A]{n, AmountOf(seconds), ai.ReserveNamed[cooling](b, "cooling", 1)}
	})
}

// ResetCooldown is an action that ends the wait of each [Cooldown] with a label.
func ResetCooldown[A any](label string) ai.Task[A] {
	return ai.Reset[A](KindCooldown, label).Named("ResetCooldown")
}

func decorate[A any](kind ai.Kind, child ai.Node[A], bind func(*ai.Builder, *node[A]) logic[A]) Branch[A] {
	return Branch[A]{info: ai.Info{Kind: kind}, children: []ai.Node[A]{child}, logic: bind}
}

func rewrite[A any](kind ai.Kind, child ai.Node[A], onSuccess, onFailure ai.Status) Branch[A] {
	return decorate(kind, child, func(_ *ai.Builder, n *node[A]) logic[A] {
		r := &rewriter[A]{n, [...]ai.Status{ai.Running: ai.Running, ai.Success: onSuccess, ai.Failure: onFailure}}
		n.relay = r
		return r
	})
}

type rewriter[A any] struct {
	*node[A]
	results [ai.Failure + 1]ai.Status
}

func (*rewriter[A]) start(*ai.Context) {}

func (r *rewriter[A]) tick(agent A, c *ai.Context, budget int) (ai.Status, int) {
	status, budget := r.children[0].tick(agent, c, budget)
	return r.results[status], budget
}

func (r *rewriter[A]) after(_ A, _ *ai.Context, _ int, status ai.Status, budget int) (ai.Status, int) {
	return r.results[status], budget
}

func loop[A any](kind ai.Kind, child ai.Node[A], times Amount, again ai.Status) Branch[A] {
	return decorate(kind, child, func(b *ai.Builder, n *node[A]) logic[A] {
		return &looper[A]{n, times, again, ai.ReserveNamed[int64](b, "runs", 1)}
	})
}

type looper[A any] struct {
	*node[A]
	times Amount
	again ai.Status
	runs  ai.Memory[int64]
}

func (l *looper[A]) start(c *ai.Context) { *l.runs.Of(c) = 0 }

func (l *looper[A]) tick(agent A, c *ai.Context, budget int) (ai.Status, int) {
	status, budget := l.children[0].tick(agent, c, budget)
	if status != l.again {
		return status, budget
	}
	runs := l.runs.Of(c)
	*runs++
	if times := l.times.of(c); times > Forever && float64(*runs) >= times {
		return status, budget
	}
	return ai.Running, budget
}

type timeout[A any] struct {
	*node[A]
	seconds Amount
	entered ai.Memory[float64]
}

func (t *timeout[A]) start(c *ai.Context) { *t.entered.Of(c) = c.Now() }

func (t *timeout[A]) tick(agent A, c *ai.Context, budget int) (ai.Status, int) {
	if c.Passed(t.seconds.of(c), *t.entered.Of(c)) {
		t.interruptChildren(agent, c, t.id)
		return c.Progress().Because(ai.Failure, "its time ran out"), budget
	}
	return t.children[0].tick(agent, c, budget)
}

type cooldown[A any] struct {
	*node[A]
	seconds Amount
	memory  ai.Memory[cooling]
}

type cooling struct {
	succeededAt float64
	succeeded   bool
	refusing    bool // decided on entry, so that a running child is never cut off
}

func (d *cooldown[A]) start(c *ai.Context) {
	d.memory.Of(c).refusing = d.waits(c)
}

func (d *cooldown[A]) waits(c *ai.Context) bool {
	m := d.memory.Of(c)
	return m.succeeded && !c.Passed(d.seconds.of(c), m.succeededAt)
}

// isCooling reports whether a cooldown at or under the node has refused, and still would.
func (n *node[A]) isCooling(c *ai.Context) bool {
	if d, ok := n.logic.(*cooldown[A]); ok && c.Progress().Status(n.id) == ai.Failure && d.waits(c) {
		return true
	}
	return slices.ContainsFunc(n.children, func(child *node[A]) bool { return child.isCooling(c) })
}

func (d *cooldown[A]) tick(agent A, c *ai.Context, budget int) (ai.Status, int) {
	m, child := d.memory.Of(c), d.children[0]
	// After an abort the child is already running again.
	if m.refusing && c.Progress().Status(child.id) != ai.Running {
		return c.Progress().Because(ai.Failure, "it is cooling down"), budget
	}
	status, budget := child.tick(agent, c, budget)
	if status == ai.Success {
		m.succeeded, m.succeededAt = true, c.Now()
	}
	return status, budget
}
