package editor

import (
	"errors"
	"slices"
	"time"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

const checkAfter = 300 * time.Millisecond // of no edits

// checker keeps what is wrong with a file, and shows it in the status bar.
type checker struct {
	workspace
	findings  []graphdoc.Finding
	checked   int // the revision that they are of
	changedAt time.Time
}

func (c *checker) check(now time.Time) {
	if c.checked != c.file.Revision() && (c.checked == 0 || now.Sub(c.changedAt) >= checkAfter) {
		c.findings, c.checked = c.file.Findings(), c.file.Revision()
	}
}

// worst returns each node's first problem, or else its first warning.
func (c *checker) worst() map[graphdoc.ID]graphdoc.Finding {
	worst := map[graphdoc.ID]graphdoc.Finding{}
	for _, f := range slices.Backward(c.findings) {
		if old, has := worst[f.Node]; !has || old.Warning || !f.Warning {
			worst[f.Node] = f
		}
	}
	return worst
}

// show sums up the findings in a row of a bar. The user can list them all, and pick one to reveal its node.
func (c *checker) show(bar, row geom.Rect) {
	mark, color := icon.Check, theme.Success
	summary := "No problems"
	first := slices.IndexFunc(c.findings, func(f graphdoc.Finding) bool { return !f.Warning })
	if first >= 0 {
		summary = count(len(c.findings), "problem")
	} else if len(c.findings) > 0 {
		summary, first = count(len(c.findings), "warning"), 0
	}
	if first >= 0 {
		mark, color = icon.Alert, findingColor(c.findings[first])
	}
	at := row.CutLeft(22).West().Add(geom.V(7, 0))
	c.Decor(func(canvas *paint.Canvas) { mark.Badge(canvas, at, 7.5, color) })
	c.Line(row.CutLeft(c.Canvas.Width(summary, theme.SmallBold)+14), summary, theme.SmallBold, color)
	if first < 0 {
		return
	}
	message := c.Canvas.Shorten(c.describe(c.findings[first]), theme.Small, row.W()-50)
	c.Line(row.CutLeft(c.Canvas.Width(message, theme.Small)+12), message, theme.Small, theme.Text)
	c.Link(row.CutLeft(36), "Show", func() {
		var items []widget.Item
		for _, f := range c.findings {
			items = append(items, widget.Item{
				Label: c.describe(f), Help: widget.Capital(f.Message), Color: findingColor(f),
				Pick: func() { c.reveal(f.Node) },
			})
		}
		c.Open(bar.CutLeft(420), items)
	})
}

func (c *checker) describe(f graphdoc.Finding) string {
	n := c.file.View().Node(f.Node)
	if n == nil {
		return widget.Capital(f.Message)
	}
	if field := c.file.View().Field(graphdoc.Ref{Node: f.Node, Key: f.Field}); field != nil && field.Label != "" {
		return n.Title + " › " + field.Label + ": " + f.Message
	}
	return n.Title + ": " + f.Message
}

// explain goes to the first problem, and returns it in place of a loader's error, which speaks of lines.
func (c *checker) explain(err error) error {
	for _, f := range c.file.Findings() {
		if !f.Warning && f.Node != 0 {
			c.reveal(f.Node)
			return errors.New(c.describe(f))
		}
	}
	return err
}
