package brain

import (
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/grammar"
	"github.com/gatherer/gatherer/tree"
)

// score reads a number, a $entry, a consideration or a list of those. Hopeless is set if it can only be 0.
func (b *builder[A]) score(n *yamldoc.Node) (score ai.Score[A], hopeless bool) {
	for _, item := range n.Each() {
		if !b.descend(item) {
			break
		}
		number, isNumber := item.Number()
		switch {
		case item.Kind == yamldoc.Map:
			factor, curve := b.consideration(item)
			score = append(score, factor)
			hopeless = hopeless || curve != nil && !slices.ContainsFunc(curve, func(p ai.Point) bool { return p.Y > 0 })
		case strings.HasPrefix(item.Text, "$"):
			entry, _ := b.typedEntry(item, "a score", ai.NumberType)
			score = append(score, ai.OfKey[A](ai.Key[float64]{Entry: entry}))
		case isNumber:
			score, hopeless = append(score, ai.Fixed[A](number)), hopeless || number <= 0
		case item.IsEndless():
			b.Errorf(item, "%s is not a finite number; write one such as 1e9", item.Text)
		case item.Kind == yamldoc.Scalar:
			b.Errorf(item, "%s is not a score; write a number, a $entry, or {of: %s} for a measure", item.Describe(), item.Text)
		default:
			b.Errorf(item, "%s is not part of a score; write a number, a $entry, or {of: Measure}", item.Describe())
		}
		b.ascend()
	}
	return score, hopeless
}

// consideration reads a measure, or a $entry, with its parameters and its curve.
func (b *builder[A]) consideration(n *yamldoc.Node) (ai.Factor[A], ai.Curve) {
	if !b.isMap(n, "a consideration", grammar.ConsiderationKeys) {
		return ai.Fixed[A](1), nil
	}
	name, with, curve, caption := n.Get("of"), n.Get("with"), b.curve(n.Get("curve")), b.caption(n)
	const pointsPerStep = 32
	b.spend(n, len(curve)/pointsPerStep)
	switch {
	case name.Empty():
		b.Errorf(n, "this consideration measures nothing; add of: with a measure's name")
		return ai.Fixed[A](1), nil
	case strings.HasPrefix(name.Text, "$"):
		b.checkWith(n, with, "an entry", nil)
		entry, _ := b.typedEntry(name, "a consideration", ai.NumberType)
		return ai.OfKey[A](ai.Key[float64]{Entry: entry}, curve...).Captioned(caption), curve
	}
	return b.measure(name, with, caption, curve), curve
}

// measure builds the measure that a value names.
func (b *builder[A]) measure(name, with *yamldoc.Node, caption ai.Caption, curve ai.Curve) ai.Factor[A] {
	caption.Detail = detail(with)
	l, args := b.resolve(name, with, caption.Label, grammar.Measure)
	if l == nil {
		standIn := b.test.numberFor(leafName(name), caption.Label)
		return ai.OfFunc(leafName(name), func(A, *ai.Context) float64 { return standIn() }, curve...).Captioned(caption)
	}
	return ai.Of(l.measure(args), curve...).Named(l.Name).Captioned(caption)
}

func (r *reader) curve(n *yamldoc.Node) (curve ai.Curve) {
	for _, item := range n.Each() {
		point, ok := item.Point()
		switch last := len(curve) - 1; {
		case !ok:
			r.Errorf(item, "%s is not a point of a curve; write pairs of numbers, as in [[0, 0], [20, 1]]", item.Describe())
			return nil
		case last >= 0 && point.X <= curve[last].X:
			r.Errorf(item, "the curve's x must rise, and %g comes after %g; put its points in the order of x, with no x twice", point.X, curve[last].X)
			return nil
		}
		curve = append(curve, ai.Point(point))
	}
	return curve
}

// best gives the children of a best their scores.
func (n source[A]) best() tree.Branch[A] {
	var options []tree.Option[A]
	allHopeless := len(n.children) > 0
	pick := n.catalogue.kind("pick") // which may be a game's own flow
	for i, child := range n.children {
		item := n.content.Each()[n.indices[i]]
		if item.Get("pick") != nil && pick != nil && pick.Holds == grammar.HoldsFinder {
			n.Errorf(item, "a pick's score is for its candidates, so best cannot weigh it; put it in a sequence, and give that a score")
			continue
		}
		if item.Kind == yamldoc.Map && len(item.Get("score").Each()) == 0 {
			n.Errorf(item, "this child of best has no score; add one, such as score: 0.5 or score: {of: Measure}")
		}
		score, hopeless := n.score(item.Get("score"))
		options = append(options, tree.Scored(child, score...))
		allHopeless = allHopeless && hopeless
	}
	if allHopeless {
		n.Warnf(n.yaml, "no child of this best can score above 0, so it always fails; raise a number, or a point of a curve")
	}
	return tree.Best(n.amount(0), n.amount(1), options...)
}

// pick builds a pick.
func (n source[A]) pick() ai.Node[A] {
	with, name := n.yaml.Get("with"), leafName(n.content)
	l, args := n.resolve(n.content, with, n.caption.Label, grammar.Finder)
	if n.yaml.Get("into").Empty() {
		n.Errorf(n.yaml, "this pick has nowhere to put its choice; add into: with the name of a blackboard entry")
		return standIn[A]()
	}
	into, ok := n.entry(n.yaml.Get("into"))
	known := n.catalogue.leaves[name]
	if ok && known != nil && known.Role == grammar.Finder && known.Finds != into.Type() {
		n.Errorf(n.yaml.Get("into"), "%s finds %ss, and %s is a %s; declare it as {type: %[2]s}, or name another entry", name, known.Finds, n.yaml.Get("into").Text, into.Type())
	}
	n.work.candidates = args.mostWork()
	defer func() { n.work.candidates = 0 }()
	score, hopeless := n.score(n.yaml.Get("score"))
	if hopeless {
		n.Warnf(n.yaml.Get("score"), "no candidate can score above 0, so this pick always fails; raise a number, or a point of a curve")
	}
	var picker ai.Picker[A]
	if l != nil {
		picker = l.picker(args, into, score).Named(l.Name)
	} else {
		standIn := n.test.candidatesFor(name, n.caption.Label, into)
		picker = ai.PickFunc(name, func(_ A, _ *ai.Context, found []ai.Value) []ai.Value { return standIn(found) }, into, score...)
	}
	if among := n.yaml.Get("among"); !among.Empty() {
		picker = picker.Among(n.count(among, "among"))
	}
	if n.Flag(n.yaml, "claim") {
		picker = picker.Claim()
	}
	n.caption.Detail = strings.TrimPrefix(detail(with)+", into "+into.Name(), ", ")
	if len(score) > 0 {
		n.caption.Detail += ", by " + score.String()
	}
	return picker.Where(n.guards(n.yaml.Get("where").Each(), nil)...).Captioned(n.caption)
}
