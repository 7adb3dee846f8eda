package yamledit_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
	"github.com/gatherer/gatherer/internal/testkit/sweep"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const handWritten = `# About this file.
---
version: 1   # the format
about: >
  Folded text,

  with a gap.
base: &base {x: 1,y: 'it''s', "z" : [ a , b, ], none: }
tree:
    # Above the list.
    selector:
    - name: "Say \"hi\""  # a name
      sequence:   # the steps
        - if: Near

        # Then go.
        -   do: Walk far,
              and farther
            with: *base
    -
      do: Rest
    - - nested
      - [ multi,   # why
          line ]
more:
  <<: *base
  x: 2
empty:
later:
  below
# The end.
`

func parse(t testing.TB, text string) *yamledit.Document {
	t.Helper()
	d, err := yamledit.Parse([]byte(text))
	require.NoError(t, err, text)
	return d
}

func TestAFileThatIsNotChangedKeepsEveryByte(t *testing.T) {
	for _, text := range []string{handWritten, "\ufeff" + strings.ReplaceAll(handWritten, "\n", "\r\n"), "a: 1", "  a: 1\n  b: é\n", `{"a":1, "b":[]}`, "", "# nothing\n"} {
		d := parse(t, text)
		assert.False(t, d.Lossy, text)
		assert.Equal(t, text, string(d.Bytes()))
	}
	odd := parse(t, "? a\n: 1 # gone\n")
	assert.True(t, odd.Lossy)
	assert.Equal(t, "? a\n: 1 # gone\n", string(odd.Bytes()))
	odd.Root.Set("b", yamledit.Number(2))
	assert.Equal(t, "a: 1\nb: 2\n", string(odd.Bytes()))
}

func TestAChangeTouchesOnlyItsOwnLines(t *testing.T) {
	steps := func(root *yamledit.Node) *yamledit.Node {
		return root.Get("tree").Get("selector").Children[0].Get("sequence")
	}
	for _, c := range []struct {
		change   func(root *yamledit.Node)
		from, to string
	}{
		{func(r *yamledit.Node) { r.Set("version", yamledit.Number(2)) }, "version: 1   #", "version: 2   #"},
		{func(r *yamledit.Node) { r.Set("later", yamledit.Text("below")) }, "", ""},
		{func(r *yamledit.Node) { r.Set("empty", yamledit.Text("007")) }, "empty:\n", "empty: \"007\"\n"},
		{func(r *yamledit.Node) { steps(r).Children[0].Set("at", yamledit.Point(1, 2.5)) }, "- if: Near\n", "- if: Near\n          at: [1, 2.5]\n"},
		{func(r *yamledit.Node) { r.Get("more").Set("y", yamledit.Text("a: b")) }, "  x: 2\n", "  x: 2\n  y: \"a: b\"\n"},
		{func(r *yamledit.Node) { r.Get("more").Key = "less" }, "more:", "less:"},
		{func(r *yamledit.Node) {
			r.ListAt("empty").Insert(0, yamledit.Map().Set("a", yamledit.Text("b")).Inline())
		}, "empty:\n", "empty:\n  - {a: b}\n"},
	} {
		d := parse(t, handWritten)
		c.change(d.Root)
		assert.Equal(t, strings.Replace(handWritten, c.from, c.to, 1), d.Text())
	}
}

func TestAMovedNodeTakesItsCommentsAlong(t *testing.T) {
	d := parse(t, "a:\r\n  deep:\r\n    # mine\r\n    - do: X  # also\r\n      text: |\r\n        two\r\n         lines\r\nb: []\r\n")
	from := d.Root.Get("a").Get("deep")
	node := from.Children[0]
	from.Remove(node)
	d.Root.Get("b").Insert(0, node)
	assert.Equal(t, "a:\r\n  deep: []\r\nb:\r\n  # mine\r\n  - do: X  # also\r\n    text: |\r\n      two\r\n       lines\r\n", string(d.Bytes()))
}

var oddTexts = []string{"plain", "", " lead", "a: b", "#x", "007", "true", "null", "~", "two\nlines\n", `"q" \`, "[a, b]", "- x", "日本語 🙂", "\t\x00\u2028", "<<", "x?"}

// mutate makes one random change anywhere.
func mutate(random *rand.Rand, root *yamledit.Node, serial int) {
	var holders []*yamledit.Node
	root.Walk(func(n *yamledit.Node) {
		if n.Kind > yamldoc.Scalar {
			holders = append(holders, n)
		}
	})
	if len(holders) == 0 {
		return
	}
	holder := holders[random.IntN(len(holders))]
	text := oddTexts[random.IntN(len(oddTexts))]
	child := []*yamledit.Node{yamledit.Text(text), yamledit.Point(1, 2), yamledit.Map().Set(text, yamledit.List(yamledit.Text(text))), yamledit.List(), {}}[random.IntN(5)]
	if len(holder.Children) > 0 {
		switch old := holder.Children[random.IntN(len(holder.Children))]; random.IntN(4) {
		case 0:
			holder.Replace(old, child)
			return
		case 1, 2:
			holder.Remove(old)
			child, holder = old, holders[0]
			if random.IntN(2) == 0 {
				child, holder = old.Clone(), holders[random.IntN(len(holders))]
			}
		}
	}
	child.Key = text + strconv.Itoa(serial)
	holder.Insert(random.IntN(len(holder.Children)+1), child)
}

func checkChanges(t *testing.T, text string, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 0))
	for serial := range 8 {
		d := parse(t, text)
		mutate(random, d.Root, 1000+2*serial)
		mutate(random, d.Root, 1001+2*serial)
		before := text
		text = d.Text()
		require.True(t, yamledit.Equal(d.Root, parse(t, text).Root), "seed %d made\n%s\nof\n%s", seed, text, before)
	}
}

func TestWhatIsWrittenReadsBackAsTheChangedValues(t *testing.T) {
	for seed := range sweep.Seeds(300) {
		checkChanges(t, handWritten, seed)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(handWritten)
	f.Fuzz(func(t *testing.T, text string) {
		if d, err := yamledit.Parse([]byte(text)); err == nil {
			require.Equal(t, text, string(d.Bytes()))
			values, _ := yamldoc.Parse("", []byte(text))
			require.Equal(t, values.Root.Kind, d.Root.Kind)
		}
	})
}
