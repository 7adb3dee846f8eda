package cli

import (
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress is a bar that appears on a terminal once a run proves long.
type progress struct {
	mu          sync.Mutex // games end on all cores
	streams     Streams
	unit        string
	done, total int
	next        time.Time // zero where there is no terminal
	bar         *progressbar.ProgressBar
}

func newProgress(streams Streams, total int, unit string) *progress {
	const longAfter = time.Second
	p := &progress{streams: streams, unit: unit, total: total}
	if file, ok := streams.Err.(*output).Writer.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		p.next = time.Now().Add(longAfter)
	}
	return p
}

func (p *progress) step() {
	const redrawEvery = 100 * time.Millisecond
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done++
	if p.next.IsZero() || time.Now().Before(p.next) {
		return
	}
	p.next = time.Now().Add(redrawEvery)
	if p.bar == nil {
		p.bar = progressbar.NewOptions(p.total, progressbar.OptionSetWriter(p.streams.Err), progressbar.OptionSetDescription(p.unit),
			progressbar.OptionShowCount(), progressbar.OptionClearOnFinish())
	}
	_ = p.bar.Set(p.done) // a bar that cannot be drawn is no reason to stop
}

func (p *progress) finish() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}
