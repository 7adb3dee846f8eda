package quest

import (
	"cmp"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

// Kind is the kind of node that a run stands at. More may be added.
type Kind string

// The kinds of scene, spelt as in quest files.
const (
	Start   Kind = "start"   // it waits for the first visit
	Bonfire Kind = "bonfire" // it waits for another
	Dialog  Kind = "dialog"
	Choice  Kind = "choice"
	Trade   Kind = "trade"
	End     Kind = "end"
)

// Scene is what a run shows now, in one language.
type Scene struct {
	Kind Kind
	Node string // the id of the node that the run stands at
	// Stuck is set when a fault that [Quest.Check] finds keeps the run from going on.
	Stuck bool
	// Rewound is set when an edit has sent the run back here: see [Quest.Resume].
	Rewound bool
	// Refused says why a set node has changed nothing since the last step, as when a number would overflow.
	Refused string
	// Endless is set at a bonfire that the quest may come back to for ever.
	Endless bool

	Speaker Figure // who spoke last
	// Text is a line, a hint or an outcome. In a choice or a trade it is the
	// line that led there, if one did.
	Text string
	// Line is the id of the line that Text is, if it is one, and Tags are that line's. Each time
	// that a line is said, it is in one scene. [Quest.Tags] has those of an option.
	Line string
	Tags []string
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
	Number   int    // from 1: its place among all answers, so it stays when others are hidden
	Text     string
	Disabled bool   // the player cannot afford it, or it has a reason
	Reason   string // why an answer is greyed, or why a trade's counts are refused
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
	scene := Scene{Node: s.Node, Rewound: s.Rewound, Refused: s.Refused, Gained: r.gained(language)}
	if s.Ended && (n == nil || n.Kind != questfile.End) { // its end has since been edited away
		scene.Kind = End
		return scene
	} else if n == nil {
		scene.Stuck = true
		return scene
	}
	scene.Kind, scene.Node, scene.Text = Kind(n.Kind), n.ID, r.say(n.Text, language)
	switch {
	case n.Kind == questfile.End:
	case n.Kind == questfile.Start || n.Kind == questfile.Bonfire:
		scene.Bonfire, scene.Stuck = n.Bonfire, n.Outputs[0].To == nil
		scene.Endless = n.Endless
		if n.Kind == questfile.Bonfire && n.Bonfire == "" {
			scene.Except = s.Bonfire
		}
	case !s.Talking:
		scene.Stuck = true
	default:
		scene.Options = r.options(n, language)
		if deal, refusal := n.Resolve(r.number); refusal == "" {
			scene.Asks, scene.Offers = r.goods(deal.Price(), language), r.goods(deal.Offers, language)
		}
		if dialog := r.file().Dialog(cmp.Or(s.Line, s.Heard)); dialog != nil {
			scene.Speaker = r.figure(dialog.Entry, language)
		}
		if dialog := r.file().Dialog(s.Line); dialog != nil {
			scene.Text = r.say(dialog.Lines[lineIndex(dialog, s.Line)].Text, language)
			scene.Line, scene.Tags = s.Line, r.quest.Tags(s.Line)
		}
	}
	return scene
}

func (r *Run) options(n *questfile.Node, language string) (options []Option) {
	switch {
	case r.state.Ended:
	case n.Kind == questfile.Trade:
		deal, refusal := n.Resolve(r.number)
		short := slices.ContainsFunc(deal.Price(), func(ask questfile.Amount) bool { return r.count(ask.Item) < ask.Count })
		options = []Option{{ID: "accept", Number: 1, Disabled: short || refusal != "", Reason: refusal}, {ID: "decline", Number: 2}}
	case n.Kind == questfile.Choice:
		for _, i := range r.offered(n) {
			option := Option{ID: n.Lines[i].ID, Number: i + 1, Text: r.say(n.Lines[i].Text, language)}
			if !r.open(n.Lines[i]) {
				option.Disabled, option.Reason = true, r.say(n.Lines[i].Reason, language)
			}
			options = append(options, option)
		}
	}
	return options
}

func (r *Run) goods(amounts []questfile.Amount, language string) (all []Goods) {
	for _, amount := range amounts {
		if amount.Item != nil {
			all = append(all, Goods{r.figure(amount.Item, language), amount.Count, r.count(amount.Item)})
		}
	}
	return all
}

func (r *Run) gained(language string) []Goods {
	var amounts []questfile.Amount
	for _, did := range r.state.Log[r.state.Fresh:] {
		i := slices.IndexFunc(r.file().Entries, func(e *questfile.Entry) bool {
			return did.What == logItem && e.ID == did.ID || did.What == logBuiltin && e.Builtin == did.ID
		})
		if i >= 0 {
			amounts = append(amounts, questfile.Amount{Item: r.file().Entries[i], Count: did.By})
		}
	}
	return r.goods(amounts, language)
}

// Holdings returns the quest's own items that the player has.
func (r *Run) Holdings(language string) []Goods {
	var amounts []questfile.Amount
	for _, e := range r.file().Entries {
		if count := r.state.Items[e.ID]; count > 0 && e.Type == questfile.Item {
			amounts = append(amounts, questfile.Amount{Item: e, Count: count})
		}
	}
	return r.goods(amounts, language)
}
