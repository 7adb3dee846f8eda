package quest

import (
	"cmp"
	"slices"
)

// Scene is what a run shows now, in one language.
type Scene struct {
	// Kind is that of the node that the run stands at: Start or Bonfire while
	// it waits, Dialog, Choice or Trade while it talks, and at last End.
	Kind Kind
	Node string
	// Stuck is set when a fault that [Check] finds keeps the run from going on.
	Stuck bool
	// Rewound is set when an edit has sent the run back here: see [Quest.Resume].
	Rewound bool

	Speaker Figure // who spoke last
	// Text is a line, a hint or an outcome. In a choice or a trade it is the
	// line that led there, if one did.
	Text string
	// Options are a choice's answers, or a trade's accept and decline, which have no text.
	Options      []Option
	Asks, Offers []Goods
	// Gained is what has changed hands since the last step. What was taken has a negative count.
	Gained []Goods
	// Bonfire is where the run waits. If it is "", any bonfire but Except will do.
	Bonfire, Except string
}

// Option is something that the player can choose.
type Option struct {
	ID       string // an answer's, or "accept" or "decline"
	Text     string
	Disabled bool // the player cannot afford it
}

// Goods is a number of one item.
type Goods struct {
	Figure
	Count int
	Have  int // how many the player has
}

// Scene returns what to show. It changes nothing.
func (r *Run) Scene(language string) Scene {
	s, n := &r.state, r.at()
	scene := Scene{Node: s.Node, Rewound: s.Rewound, Gained: r.gained(language)}
	if s.Ended && (n == nil || n.Kind != End) { // its end has since been edited away
		scene.Kind = End
		return scene
	} else if n == nil {
		scene.Stuck = true
		return scene
	}
	scene.Kind, scene.Node, scene.Text = n.Kind, n.ID, r.Say(n.Text, language)
	switch {
	case n.Kind == End:
	case n.Kind == Start || n.Kind == Bonfire:
		scene.Bonfire, scene.Stuck = n.Bonfire, n.Outputs[0].To == nil
		if n.Kind == Bonfire && n.Bonfire == "" {
			scene.Except = s.Bonfire
		}
	case !s.Talking:
		scene.Stuck = true
	default:
		scene.Options = r.options(n, language)
		scene.Asks, scene.Offers = r.goods(n.price(), language), r.goods(n.Offers, language)
		if dialog := r.quest.dialogs[cmp.Or(s.Line, s.Heard)]; dialog != nil {
			scene.Speaker = r.Figure(dialog.Entry, language)
		}
		if dialog := r.quest.dialogs[s.Line]; dialog != nil {
			scene.Text = r.Say(dialog.Lines[lineIndex(dialog, s.Line)].Text, language)
		}
	}
	return scene
}

func (r *Run) options(n *Node, language string) (options []Option) {
	switch {
	case r.state.Ended:
	case n.Kind == Trade:
		short := slices.ContainsFunc(n.price(), func(ask Amount) bool { return r.Count(ask.Item) < ask.Count })
		options = []Option{{ID: "accept", Disabled: short}, {ID: "decline"}}
	case n.Kind == Choice:
		for _, i := range r.offered(n) {
			options = append(options, Option{ID: n.Lines[i].ID, Text: r.Say(n.Lines[i].Text, language)})
		}
	}
	return options
}

func (r *Run) goods(amounts []Amount, language string) (all []Goods) {
	for _, amount := range amounts {
		if amount.Item != nil {
			all = append(all, Goods{r.Figure(amount.Item, language), amount.Count, r.Count(amount.Item)})
		}
	}
	return all
}

func (r *Run) gained(language string) []Goods {
	var amounts []Amount
	for _, deed := range r.state.Log[r.state.Fresh:] {
		i := slices.IndexFunc(r.quest.Entries, func(e *Entry) bool {
			return deed.What == didItem && e.ID == deed.ID || deed.What == didBuiltin && e.Builtin == deed.ID
		})
		if i >= 0 {
			amounts = append(amounts, Amount{Item: r.quest.Entries[i], Count: deed.By})
		}
	}
	return r.goods(amounts, language)
}

// Holdings returns the quest's own items that the player has.
func (r *Run) Holdings(language string) []Goods {
	var amounts []Amount
	for _, e := range r.quest.Entries {
		if count := r.state.Items[e.ID]; count > 0 && e.Type == Item {
			amounts = append(amounts, Amount{Item: e, Count: count})
		}
	}
	return r.goods(amounts, language)
}
