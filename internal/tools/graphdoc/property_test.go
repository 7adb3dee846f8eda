package graphdoc_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func samples(t testing.TB) []string {
	every, err := os.ReadFile("../../../brain/testdata/version-1.yaml")
	require.NoError(t, err)
	decisions, err := os.ReadFile("../../../brain/testdata/decisions.yaml")
	require.NoError(t, err)
	return []string{
		string(every), string(decisions), session.BuiltInBrainText("gatherer-machine"), strings.ReplaceAll(session.BuiltInBrainText("tiger-hunter"), "\n", "\r\n"),
		string(graphdoc.Blank(graphdoc.Tree)), string(graphdoc.Blank(graphdoc.Machine)), string(graphdoc.Blank(graphdoc.Quest)), string(graphdoc.Blank(graphdoc.Quest)),
		"x-step: &step {do: Wait, with: {seconds: 1}}\ntree: {sequence: [*step, {<<: *step, name: b}, Patrol, {use: other, with: {a: 1}}]}\nblackboard: {a: [1, 2]}",
	}
}

func pick[T any](random *rand.Rand, from []T) (one T) {
	if len(from) > 0 {
		one = from[random.IntN(len(from))]
	}
	return one
}

// monkey makes one random edit of any sort, which may be refused.
func monkey(random *rand.Rand, d *graphdoc.Document) error {
	v := d.View()
	var ids []graphdoc.ID
	var ports, fields, rows []graphdoc.Ref
	for _, n := range slices.Concat(v.Nodes, v.Entries) {
		if random.IntN(len(v.Nodes)/2+1) == 0 {
			ids = append(ids, n.ID)
		}
		for _, row := range n.Rows {
			rows = append(rows, ref(n.ID, row.Key))
			for _, port := range []*graphdoc.Port{row.In, row.Out} {
				if port != nil {
					ports = append(ports, ref(n.ID, port.Key))
				}
			}
			for _, field := range row.Fields {
				fields = append(fields, ref(n.ID, field.Key))
			}
		}
	}
	at, port := graphdoc.Point{X: float64(random.IntN(900)), Y: float64(random.IntN(900))}, pick(random, ports)
	second := func(_ graphdoc.ID, err error) error { return err }
	setField := func() error {
		field, value := pick(random, fields), pick(random, []string{"", "7", "a: b", "$a", "two\nlines", "true", "1, 2", "Ünï 日本", "{stranger}"})
		if f := v.Field(field); f != nil && f.Choices != nil {
			value = pick(random, f.Choices)
		}
		return d.SetField(field, value)
	}
	connect := func() error {
		return d.Connect(port, pick(random, slices.DeleteFunc(ports, func(other graphdoc.Ref) bool { return d.Fits(port, other) != nil })))
	}
	addWired := func() error { return second(d.Add(pick(random, d.Palette(port)).Name, at, port)) }
	return pick(random, []func() error{
		setField, setField, setField, connect, connect, connect, addWired, addWired,
		func() error { return second(d.Add(pick(random, d.Palette(graphdoc.Ref{})).Name, at, graphdoc.Ref{})) },
		func() error { return second(d.AddEntry(pick(random, d.EntryTypes()))) },
		func() error { return second(d.Group("A: group", ids...)) },
		func() error { return d.AddToGroup(pick(random, v.Groups).ID, ids...) },
		func() error { return d.Ungroup(ids...) },
		func() error { return d.Disconnect(pick(random, v.Wires)) },
		func() error { return d.Delete(ids...) },
		func() error { return d.Move(map[graphdoc.ID]graphdoc.Point{pick(random, ids): at}) },
		func() error {
			return d.Press(pick(random, slices.DeleteFunc(rows, func(r graphdoc.Ref) bool { return !v.Row(r).IsButton() })))
		},
		func() error {
			return d.RemoveRow(pick(random, slices.DeleteFunc(rows, func(r graphdoc.Ref) bool { return !v.Row(r).Removable() })))
		},
		func() error {
			return d.MoveRow(pick(random, slices.DeleteFunc(rows, func(r graphdoc.Ref) bool { return v.Row(r).List == "" })), random.IntN(3))
		},
		func() error { _, err := d.Duplicate(nil, at, ids...); return err },
		func() error {
			text, err := d.Cut(nil, ids...)
			if err == nil {
				_, err = d.Paste(text, at)
			}
			return err
		},
	})()
}

// picture is all that a view shows, with nodes named by their order and not by their ids.
func picture(v *graphdoc.View) string {
	var out strings.Builder
	order := map[graphdoc.ID]int{}
	for i, n := range slices.Concat(v.Nodes, v.Entries) {
		order[n.ID] = i
		fmt.Fprintln(&out, n.Kind, n.Title, n.Subtitle, n.At, n.Placed, n.Group != 0)
		for _, row := range n.Rows {
			for _, field := range row.Fields {
				fmt.Fprintf(&out, "  %s=%q\n", field.Key, field.Value)
			}
		}
	}
	for _, w := range v.Wires {
		fmt.Fprintln(&out, order[w.From.Node], w.From.Key, order[w.To.Node], w.To.Key)
	}
	return out.String()
}

func forRandomEdits(t *testing.T, test func(e editor, random *rand.Rand, first string)) {
	for seed := range gametest.Seeds(8, 300) {
		for i, text := range samples(t) {
			t.Run(fmt.Sprint(seed, "-", i), func(t *testing.T) {
				e, random := open(t, text), rand.New(rand.NewPCG(seed, uint64(i)))
				for range 40 {
					before := e.text()
					if err := monkey(random, e.Document); err != nil {
						require.NotContains(t, err.Error(), "cannot be written", before)
					}
				}
				test(e, random, text)
			})
		}
	}
}

func TestUndoingAllGivesTheFirstBytesAndRedoingAllTheLast(t *testing.T) {
	forRandomEdits(t, func(e editor, _ *rand.Rand, first string) {
		last, wires := e.text(), e.View().Wires
		require.Equal(e.t, picture(open(e.t, last).View()), picture(e.View()), "saving and reopening gives the same document")
		e.Findings()
		for e.CanUndo() {
			e.Undo()
		}
		require.Equal(e.t, first, e.text())
		for e.CanRedo() {
			e.Redo()
		}
		require.Equal(e.t, last, e.text())
		assert.Equal(e.t, wires, e.View().Wires, "ids outlast undo")
	})
}

func TestPastedNodesGetNewIDsAndKeepTheWiresAmongThem(t *testing.T) {
	forRandomEdits(t, func(e editor, random *rand.Rand, _ string) {
		before, text := e.View(), e.text()
		var chosen []graphdoc.ID
		for _, n := range before.Nodes {
			// There is one of each of these, and a state that is pasted with no machine gets one.
			if n.Kind != "brain" && n.Kind != "start" && random.IntN(3) > 0 {
				chosen = append(chosen, n.ID)
			}
		}
		among := func(v *graphdoc.View, ids []graphdoc.ID) (count int) {
			for _, w := range v.Wires {
				if slices.Contains(ids, w.From.Node) && slices.Contains(ids, w.To.Node) && w.From.Key != "start" {
					count++
				}
			}
			return count
		}
		clip := e.Copy(nil, chosen...)
		require.Equal(e.t, text, e.text(), "copying is not an edit")
		pasted, err := e.Paste(clip, graphdoc.Point{})
		e.must(err)
		require.Len(e.t, pasted, len(chosen), "%s\n%s", text, clip)
		require.Equal(e.t, among(before, chosen), among(e.View(), pasted), "%s\n%s", text, clip)
		for _, id := range pasted {
			if name := e.View().Node(id).Name; name != "" {
				assert.NotContains(e.t, text, name)
			}
		}
	})
}

func FuzzOpenAndEdit(f *testing.F) {
	for i, text := range samples(f) {
		f.Add(text, uint64(i))
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		d, err := graphdoc.Open("test.yaml", []byte(text), graphdoc.Tools{Grammar: gameTools().Grammar})
		if err != nil {
			return
		}
		random := rand.New(rand.NewPCG(seed, 0))
		for range 6 {
			_ = monkey(random, d)
		}
		for d.CanUndo() {
			d.Undo()
		}
		require.Equal(t, text, string(d.Bytes()))
	})
}
