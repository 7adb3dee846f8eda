package editor

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/tools/graph"
)

// crossings counts the places where wires to different ports cross. Wires that share their way cross another once.
func crossings(wires []wire) int {
	places := map[[2]int]bool{}
	for i, v := range wires {
		for _, w := range wires[:i] {
			for m := range v.line[1:] {
				for n := range w.line[1:] {
					p, q, r, s := v.line[m], v.line[m+1], w.line[n], w.line[n+1]
					t, u := r.Sub(p).Cross(s.Sub(r))/q.Sub(p).Cross(s.Sub(r)), r.Sub(p).Cross(q.Sub(p))/q.Sub(p).Cross(s.Sub(r))
					if at := p.Lerp(q, t); v.To != w.To && t >= 0 && t < 1 && u >= 0 && u < 1 {
						places[[2]int{int(at.X / 8), int(at.Y / 8)}] = true
					}
				}
			}
		}
	}
	return len(places)
}

func TestNoWireOfABuiltInFilePassesBehindANode(t *testing.T) {
	for _, name := range builtInNames() {
		d := open(t, name)
		for _, w := range d.board.wires {
			assert.False(t, w.line.Hits(d.board.routed.nodes), "%s: from %s to %s", name, w.from.Title, w.to.Title)
		}
	}
}

func TestTheGatherersMachineHasFewCrossings(t *testing.T) {
	wires := open(t, "gatherer-machine").board.wires
	t.Log(crossings(wires), "crossings among", len(wires), "wires")
	assert.LessOrEqual(t, crossings(wires), 6)
}

func TestNeighboursMakeWayForANodeThatGrows(t *testing.T) {
	for name, button := range map[string]string{"gatherer-machine": "Add transition", "lantern": "Add line"} {
		d := open(t, name)
		for range 8 {
			d.drag(d.texts()[button][0].Centre())
			d.keys("Esc")
		}
		require.True(t, d.Unsaved())
		for range 2 { // as it is, and when it has been saved with all its places and opened again
			for i, b := range d.board.boxes {
				for _, other := range d.board.boxes[:i] {
					assert.False(t, b.rect().Overlaps(other.rect()), "%s: %s covers %s", name, b.Title, other.Title)
				}
			}
			require.NoError(t, d.file.Move(d.board.places()))
			require.NoError(t, d.load(origin{Path: "again.yaml", Text: d.file.Bytes()}, graphdoc.Tree))
			d.wait()
		}
	}
}

// BenchmarkRoute measures routing all wires of a file, as after a node has been moved.
func BenchmarkRoute(b *testing.B) {
	for _, name := range []string{"gatherer-machine", "lantern"} {
		routed := open(b, name).board.routed
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				graph.Route(routed.nodes, routed.links)
			}
		})
	}
}
