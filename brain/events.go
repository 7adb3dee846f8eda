package brain

import (
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/grammar"
)

// delivery is one of an event's values.
type delivery struct{ event, datum string }

// readHandlers adds those of a file, which hear events whether or not that file is running.
func (b *builder[A]) readHandlers(file *yamldoc.Node) {
	for _, n := range file.Get("on-event").Each() {
		if !b.isMap(n, "an event handler", grammar.EventHandlerKeys) || b.Flag(n, "disabled") || !b.descend(n) {
			continue
		}
		if n.Get("of") == nil {
			b.Errorf(n, "this handler is for no event; add of: with an event's name")
		}
		event, caption := b.text(n, "of"), b.caption(n)
		handler := ai.OnEvent[A](event)
		var deliveries []string
		for _, pair := range b.Pairs(n.Get("into"), "into") {
			if entry, ok := b.entry(pair.Value); ok {
				handler = handler.Into(pair.Key.Text, entry)
				b.delivered[delivery{event, pair.Key.Text}] = entry.Type()
				deliveries = append(deliveries, pair.Key.Text+" into "+entry.Name())
			}
		}
		caption.Detail = strings.Join(deliveries, ", ")
		b.handlers = append(b.handlers, handler.Run(b.hook(n, "run")).Captioned(caption))
		b.ascend()
	}
}

// hook builds a node that gets one tick, or returns nil if there is none.
func (b *builder[A]) hook(owner *yamldoc.Node, key string) ai.Node[A] {
	n := owner.Get(key)
	if n.Empty() {
		return nil
	}
	node := b.node(n)
	if node != nil && b.firstTick(n) == ai.Running {
		b.Errorf(n, "%s gets one tick, and this is sure to take longer; set an entry here, and let a state or a branch do what lasts", key)
	}
	return node
}
