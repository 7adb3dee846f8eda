//go:build unix

package editor

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// largeTree opens a tree of 2,000 nodes.
func largeTree(b *testing.B) *desk {
	text := "version: 1\ntree:\n  selector:\n" + strings.Repeat("    - sequence: [{if: HasTarget}, {if: Full}, {do: Flee}, {do: Obey}, {do: Roam}]\n", 333)
	d := newDesk(b, store.Folder(b.TempDir()))
	require.NoError(b, d.open(origin{Path: "large.yaml", Text: []byte(text)}))
	d.wait()
	require.Len(b, d.board.boxes, 2000)
	return d
}

// cpuTime returns what the process has used, on all its threads.
func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkDrag measures a frame's update and its triangles while nodes are dragged.
// With no game running the triangles pile up unsent, so give it -benchtime 100x.
func BenchmarkDrag(b *testing.B) {
	for _, zoom := range []float64{1, rowsZoom, 0.02} {
		for _, all := range []bool{false, true} {
			b.Run(fmt.Sprintf("zoom %g, all %t", zoom, all), func(b *testing.B) {
				d := largeTree(b)
				held := d.board.boxes[1004]
				d.camera.ZoomAt(d.camera.Box.Centre(), zoom*1.001/d.camera.Zoom())
				d.camera.LookAt(held.at)
				if all {
					d.edits.selectAll()
				}
				d.wait()
				d.mouse.Cursor, d.mouse.Held = d.camera.ToScreen(held.at.Add(geom.V(60, 14))), true
				d.wait()
				d.draw()
				before := cpuTime(b)
				for b.Loop() {
					d.mouse.Cursor.X++
					d.update(keyboard.Input{})
					d.draw()
				}
				b.ReportMetric((cpuTime(b)-before).Seconds()*1000/float64(b.N), "cpu-ms/frame")
				require.True(b, d.gestures.drag.moving)
			})
		}
	}
}

// BenchmarkLayout measures sizing every node from its text, and placing it.
func BenchmarkLayout(b *testing.B) {
	d := largeTree(b)
	for b.Loop() {
		*d.board = board{}
		d.refresh()
	}
}
