//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// BenchmarkCrowdBeside plays the crowd map beside the program GATHERER_OTHER, which is another version of this one.
func BenchmarkCrowdBeside(b *testing.B) {
	other := os.Getenv("GATHERER_OTHER")
	if other == "" {
		b.Skip("this benchmark needs GATHERER_OTHER")
	}
	for _, crowd := range []struct{ name, flags string }{
		{"8", "--footmen 8 --ticks 720000"},
		{"1000", "--footmen 1000 --ticks 18000"},
		{"10000", "--footmen 10000 --ticks 3600"},
		{"100000", "--footmen 100000 --ticks 3600 --think 15"},
	} {
		for _, brain := range []string{"machine", "tree"} {
			b.Run(crowd.name+"/"+brain, func(b *testing.B) {
				args := strings.Fields("sim --json --map crowd --brain gatherer-" + brain + " " + crowd.flags)
				ours, theirs := startStopped(b, program(b), args), startStopped(b, other, args)
				for !ours.hasEnded || !theirs.hasEnded {
					ours.takeTurn(b)
					theirs.takeTurn(b)
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(ours.took.Seconds(), "s")
				b.ReportMetric(ours.took.Seconds()/theirs.took.Seconds(), "times-the-other")
				b.ReportMetric(ours.wood(b)/theirs.wood(b), "times-its-wood")
				b.ReportMetric(float64(ours.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024, "MB")
			})
		}
	}
}

// contender is a program that runs in short turns. A shared machine's speed drifts by half within minutes.
type contender struct {
	*exec.Cmd
	report   bytes.Buffer
	ended    chan error
	hasEnded bool
	took     time.Duration
}

func startStopped(b *testing.B, program string, args []string) *contender {
	c := &contender{Cmd: exec.CommandContext(b.Context(), program, args...), ended: make(chan error, 1)}
	c.Stdout = &c.report
	require.NoError(b, c.Start())
	require.NoError(b, c.Process.Signal(syscall.SIGSTOP))
	go func() { c.ended <- c.Wait() }()
	return c
}

func (c *contender) takeTurn(b *testing.B) {
	const turn = time.Second / 4
	if c.hasEnded {
		return
	}
	began := time.Now()
	_ = c.Process.Signal(syscall.SIGCONT) // a signal fails only if it has just ended
	select {
	case err := <-c.ended:
		require.NoError(b, err)
		c.hasEnded = true
	case <-time.After(turn):
		_ = c.Process.Signal(syscall.SIGSTOP)
	}
	c.took += time.Since(began)
}

func (c *contender) wood(b *testing.B) float64 {
	var report struct{ Wood struct{ Stockpiled float64 } }
	require.NoError(b, json.Unmarshal(c.report.Bytes(), &report))
	return report.Wood.Stockpiled
}
