//go:build linux

package session_test

// .ci/compare-saves builds this file into a release too, so it uses only what that has.

import (
	"flag"
	"os"
	"runtime"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/sim/session"
)

var (
	benchFootmen = flag.Int("footmen", 10_000, "the crowd that is saved and loaded")
	benchTicks   = flag.Int("ticks", 600, "for which it has played")
	benchFile    = flag.String("file", "", "where BenchmarkSave leaves its save for BenchmarkLoad, so that each can have a process")
)

func playedCrowd(b *testing.B) *session.Session {
	s, err := session.New(session.Options{Map: "crowd", Seed: 1, Footmen: *benchFootmen, Think: 15})
	require.NoError(b, err)
	for range *benchTicks {
		s.Step()
	}
	return s
}

// measure reports the CPU time of some work, the collector's included, and the most memory that the process has had.
func measure(b *testing.B, work func() error) {
	var usage syscall.Rusage
	cpu := func() time.Duration {
		require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	runtime.GC()
	b.ReportAllocs()
	before := cpu()
	for b.Loop() {
		require.NoError(b, work())
	}
	b.ReportMetric(float64((cpu()-before).Milliseconds())/float64(b.N), "cpu-ms/op")
	b.ReportMetric(float64(usage.Maxrss>>10), "peak-MB")
}

func BenchmarkSave(b *testing.B) {
	s := playedCrowd(b)
	var data []byte
	measure(b, func() (err error) {
		data, err = s.Save()
		return err
	})
	b.ReportMetric(float64(len(data))/(1<<20), "file-MB")
	if *benchFile != "" {
		require.NoError(b, os.WriteFile(*benchFile, data, 0o600))
	}
}

// BenchmarkSaveStops is of the part of a save for which a game stands still.
func BenchmarkSaveStops(b *testing.B) {
	w := playedCrowd(b).World()
	measure(b, func() error {
		_, err := w.Save()
		return err
	})
}

func BenchmarkLoad(b *testing.B) {
	data, err := os.ReadFile(*benchFile)
	if *benchFile == "" {
		data, err = playedCrowd(b).Save()
	}
	require.NoError(b, err)
	measure(b, func() error {
		_, err := session.Load(data)
		return err
	})
}
