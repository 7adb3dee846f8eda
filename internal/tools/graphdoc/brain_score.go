package graphdoc

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
	"github.com/gatherer/gatherer/internal/grammar"
)

const scoreKey = "score"

func scoresChildren(kind grammar.Kind) bool {
	return grammar.HasKey(kind.ChildKeys, scoreKey)
}

// fitScore gives a node that has a new parent the score that that needs, or takes away a number that nothing reads.
func fitScore(child *yamledit.Node, parent grammar.Kind) {
	switch score := child.Get(scoreKey); {
	case child.Get("pick") != nil:
	case scoresChildren(parent) && score.Empty():
		setNear(child, scoreKey, yamledit.Number(0.5))
	case !scoresChildren(parent) && score != nil && score.Kind == yamldoc.Scalar:
		child.Remove(score)
	}
}

// scoreRows are a row for each factor of a node's score or cost, with a consideration's parameters and curve under it.
func (v brainViewer) scoreRows(from *yamledit.Node, key string) (rows []Row) {
	add := func(factor *yamledit.Node) { appendTo(from, key, factor) }
	for i, factor := range from.Get(key).Each() {
		row := listRow(from, key, i)
		row.List, row.move, row.Label = "", nil, "×"
		if i == 0 {
			row.Label = capital(key)
		}
		if factor.Kind == yamldoc.Map {
			rows = append(rows, v.considerationRows(row, factor)...)
			continue
		}
		row.Fields = []Field{{Key: row.Key, Value: factor.String(), Help: "A number, or a $entry.", set: func(text string) {
			holder := from
			if list := from.Get(key); list != factor {
				holder = list
			}
			holder.Replace(factor, yamledit.Literal(text))
		}}}
		row.Fields[0] = row.Fields[0].of(factor).offering(v.b.entriesOf(ai.NumberType.String()))
		rows = append(rows, row)
	}
	buttons := []Row{button("add-number", "Add a number to the "+key, func() { add(yamledit.Number(1)) })}
	if measures := v.b.names(grammar.Measure); len(measures) > 0 {
		buttons = slices.Insert(buttons, 0, button("add-measure", "Add a measure to the "+key, func() {
			add(yamledit.Map().Set("of", yamledit.Text(measures[0])).Inline())
		}))
	}
	for _, b := range buttons {
		b.Extra = len(from.Get(key).Each()) > 0 || key != scoreKey
		if key != scoreKey { // a node may have both
			b.Key += "-" + key
		}
		rows = append(rows, b)
	}
	return rows
}

func (v brainViewer) considerationRows(row Row, factor *yamledit.Node) []Row {
	known, _ := v.b.behaviour(factor.Get("of").String(), grammar.Measure)
	row.Fields = []Field{v.b.behaviourField(factor, "of", grammar.Measure).help(known.Help).under(row.Key)}
	rows := append([]Row{row}, v.b.paramRows(fixed(factor), known, row.Key, 1)...)
	key := row.Key + ".curve"
	var curve ai.Curve
	for _, item := range factor.Get("curve").Each() {
		if point, ok := item.Value().Point(); ok {
			curve = append(curve, ai.Point(point))
		}
	}
	if curve == nil {
		return append(rows, extraButton(key, "Add a curve", 1, func() { setCurve(factor, firstCurve(known.Help)) }))
	}
	plot := Field{Key: key, Type: Curve, Axis: known.Name, yaml: factor.Get("curve"), Value: CurveText(curve), Source: ai.Source{Line: factor.Line, Column: factor.Column},
		check: func(text string) error { _, err := ParseCurve(text); return err },
		set: func(text string) {
			curve, _ := ParseCurve(text) // check has passed it
			setCurve(factor, curve)
		},
	}
	typed := plot
	typed.Key, typed.Type, typed.OnCommit, typed.Label, typed.Help = key+".points", Line, true, "points", "Pairs of x and y, such as 0 0, 20 1."
	return append(rows, Row{Indent: 1, Fields: []Field{plot}}, Row{Key: key, Indent: 1, Extra: true, Fields: []Field{typed}, remove: func() { factor.Delete("curve") }})
}

var statedRange = regexp.MustCompile(`from (-?\d+(?:\.\d+)?) to (-?\d+(?:\.\d+)?)`)

// firstCurve rises over the range of a measure. A catalogue tells that only in the measure's help.
func firstCurve(help string) ai.Curve {
	if ends := statedRange.FindStringSubmatch(help); ends != nil {
		if curve, err := ParseCurve(ends[1] + " 0, " + ends[2] + " 1"); err == nil && curve[0].X < curve[1].X {
			return curve
		}
	}
	if strings.HasPrefix(help, "1 ") { // as in "1 while he has an order, and else 0"
		return ai.Curve{{}, {X: 1, Y: 1}}
	}
	return ai.Curve{{}, {X: 20, Y: 1}} // metres, seconds or a count
}

func setCurve(factor *yamledit.Node, curve ai.Curve) {
	points := yamledit.List().Inline()
	for _, p := range curve {
		points.Insert(len(points.Children), yamledit.Point(p.X, p.Y))
	}
	factor.Set("curve", points)
}

// CurveText writes the value of a [Curve] field: "0 0, 20 1".
func CurveText(curve ai.Curve) string {
	var pairs []string
	for _, p := range curve {
		pairs = append(pairs, fmt.Sprint(p.X, p.Y))
	}
	return strings.Join(pairs, ", ")
}

// ParseCurve reads what [CurveText] wrote, or a person typed.
func ParseCurve(text string) (curve ai.Curve, err error) {
	for pair := range strings.SplitSeq(text, ",") {
		point, err := ai.PointType.Parse(strings.Join(strings.Fields(pair), ","))
		if err != nil {
			return nil, fmt.Errorf("%q is not a point of a curve; write pairs of x and y, such as 0 0, 20 1", strings.TrimSpace(pair))
		}
		curve = append(curve, ai.As[ai.Point](point))
	}
	return curve, nil
}

// pick describes a pick, but for its score.
func (v brainViewer) pick(from *yamledit.Node, kind grammar.Kind) *Node {
	n := v.leaf(from, kind.Name, grammar.Finder)
	help := func(name string) string {
		return keyNamed(kind.Keys, name).Help
	}
	known, _ := v.b.behaviour(from.Get(kind.Name).String(), grammar.Finder)
	var entries []option
	for _, entry := range v.b.entries() {
		if typeOf(entry) == known.Finds {
			entries = append(entries, option{entry.Key, entry.Key})
		}
	}
	n.add(fieldRow(choiceField("into", strings.TrimPrefix(from.Get("into").String(), "$"), entries, func(to string) {
		setNear(from, "into", yamledit.Text(to))
	}).of(from.Get("into")).labelled("Into").help(help("into"))))
	for i, guard := range from.Get("where").Each() {
		n.add(v.whereRows(listRow(from, "where", i), guardIn{from, "where", guard})...)
	}
	addWhere := func() { appendTo(from, "where", yamledit.Map().Set("if", yamledit.Text("Chance")).Inline()) }
	n.add(extraButton("add-where", "Add condition", 0, addWhere))
	n.add(keyRow(from, numberField(from, "among", "Among", "1").help(help("among"))))
	n.add(keyRow(from, toggleField(from, "claim", "Claim").help(help("claim"))))
	return n
}

func (v brainViewer) whereRows(row Row, g guardIn) []Row {
	row.List, row.move, row.Label = "", nil, "Where"
	if g.guard.Kind > yamldoc.Scalar && g.guard.Get("if") == nil {
		row.Fields = []Field{g.stackField().under(row.Key)}
		return []Row{row}
	}
	known, _ := v.b.behaviour(g.guard.String()+g.guard.Get("if").String(), grammar.Condition)
	row.Fields = []Field{choiceField("if", known.Name, plainOptions(v.b.names(grammar.Condition)...), func(to string) {
		next, _ := v.b.behaviour(to, grammar.Condition)
		keepParams(asNode(g.guard).Set("if", yamledit.Text(to)), next.Params)
	}).help(known.Help).under(row.Key)}
	return append([]Row{row}, v.b.paramRows(withOwner{g.guard, func() *yamledit.Node { return asNode(g.guard) }}, known, row.Key, 1)...)
}

// newPick makes a pick into an entry of its finder's type, which it adds if there is none.
func (b brainDialect) newPick(finder grammar.Behaviour) *yamledit.Node {
	into := find(b.entries(), func(entry *yamledit.Node) bool { return typeOf(entry) == finder.Finds })
	if into == nil {
		into = b.addEntry(finder.Finds.String())
	}
	return yamledit.Map().Set("pick", yamledit.Text(finder.Name)).Set("into", yamledit.Text(into.Key))
}
