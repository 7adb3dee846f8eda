package cli

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// These have their numbers here because not every system names them.
const (
	sigHangUp = syscall.Signal(1)
	sigPipe   = syscall.Signal(13)

	exitSignalled = 128 // plus the signal's number, as shells report it
)

// interrupted is the error of a command that was asked to stop.
type interrupted struct{ signal syscall.Signal }

func (interrupted) Error() string { return "interrupted" }

// catchSignals lets a command stop in its own time. Until release is called, Ctrl+C and its like
// end the context, with an [interrupted] as its cause, and writing to a closed pipe is an error like any other.
func catchSignals() (ctx context.Context, release func()) {
	const grace = 5 * time.Second // after which a second signal ends a command that is stuck
	ctx, cancel := context.WithCancelCause(context.Background())
	signals, pipes := make(chan os.Signal, 1), make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(sigHangUp) { // as it is under nohup
		signal.Notify(signals, sigHangUp)
	}
	signal.Notify(pipes, sigPipe)
	go func() {
		select {
		case caught := <-signals:
			number, _ := caught.(syscall.Signal)
			cancel(interrupted{number})
			time.AfterFunc(grace, func() { signal.Stop(signals) })
		case <-ctx.Done():
		}
	}()
	return ctx, func() {
		signal.Stop(signals)
		signal.Stop(pipes)
		cancel(nil)
	}
}

// unlessInterrupted waits for work that changes nothing, and so can be left behind when the context ends.
func unlessInterrupted[T any](ctx context.Context, work func() (T, error)) (none T, _ error) {
	var result T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return result, cmp.Or(context.Cause(ctx), err)
	case <-ctx.Done():
		return none, context.Cause(ctx)
	}
}
