// Package env lets a program in any language play in the arena, by lines of JSON in the shape of Gymnasium's reset and step.
package env

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/gatherer/gatherer/internal/sim/session"
)

// The most bytes of a request, and of one order in it.
const (
	LongestLine  = 256 << 10
	LongestOrder = 16 << 10
)

// Env plays one match after another. The zero value is ready.
type Env struct {
	// Keep, if set, is given each match to record when it ends or is left, and its number from 1.
	Keep func(number int, s *session.Session) error

	mu      sync.Mutex // for Close
	match   *match
	matches int
}

// Serve answers each line until the input ends. A bad line is no error here: its answer says what is wrong.
func (e *Env) Serve(in io.Reader, out io.Writer) error {
	lines, encoder := bufio.NewReaderSize(in, LongestLine), json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for {
		line, readErr := lines.ReadSlice('\n')
		var err error
		switch {
		case errors.Is(readErr, bufio.ErrBufferFull): // answered before its end, which may never come
			err = encoder.Encode(refusal{fmt.Sprintf("the line is past the limit of %d KiB; send a shorter one", LongestLine>>10)})
			for err == nil && errors.Is(readErr, bufio.ErrBufferFull) {
				_, readErr = lines.ReadSlice('\n')
			}
		case len(line) > 0:
			err = e.answer(line, encoder)
		}
		if err != nil || errors.Is(readErr, io.EOF) {
			return err
		} else if readErr != nil {
			return readErr
		}
	}
}

func (e *Env) answer(line []byte, out *json.Encoder) error {
	a, refused, err := e.carryOut(line)
	switch {
	case err != nil:
		return err
	case refused != nil:
		return out.Encode(refusal{refused.Error()})
	}
	return out.Encode(a)
}

// carryOut fails only if a match cannot be kept.
func (e *Env) carryOut(line []byte) (a answer, refused, err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	r, refused := parse(line)
	switch {
	case refused != nil:
		return a, refused, nil
	case r.Reset != nil:
		next, refused := begin(*r.Reset, e.Keep != nil)
		if refused != nil {
			return a, refused, nil
		}
		err = e.leave()
		e.match = next
		e.matches++
		a = next.advance(0)
		a.Warnings = next.session.Warnings()
		return a, nil, err
	case e.match == nil:
		return a, errors.New("no match is under way; send a reset first"), nil
	}
	a, refused = e.match.step(*r.Step)
	if a.Done {
		err = e.leave()
	}
	return a, refused, err
}

// Close keeps the match that is under way. It may be called while Serve waits for a line.
func (e *Env) Close() error {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.leave()
}

func (e *Env) leave() error {
	m := e.match
	e.match = nil
	if m == nil || e.Keep == nil || m.session.World().Tick() == 0 {
		return nil
	}
	return e.Keep(e.matches, m.session)
}
