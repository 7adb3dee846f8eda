package env

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
)

// usualTicks is the length of a step unless it says otherwise.
const usualTicks = 15

// match is one that a program has a hand in.
type match struct {
	series.Match
	session *session.Session
	control []int
}

func begin(r reset, record bool) (*match, error) {
	m := &match{Match: series.Match{Seed: session.DefaultSeed}, control: r.Control}
	if r.Seed != nil {
		m.Seed = *r.Seed
	}
	if r.Control == nil {
		m.control = []int{0}
	}
	if len(r.Teams) != 2 || slices.Contains(r.Teams, "") {
		return nil, errors.New(`teams must name two, built in or files, as in ["woodcutters", "foxes"]`)
	}
	for i, side := range m.control {
		if side != 0 && side != 1 || slices.Contains(m.control[:i], side) {
			return nil, errors.New("control must list places in teams: [0], [1] or [0, 1]")
		}
	}
	for _, name := range append([]string{r.Map}, r.Teams...) {
		// To read a pipe would take the program's own lines, or wait for ever.
		if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
			return nil, fmt.Errorf("%s is a pipe or a device; name a plain file", name)
		}
	}
	var err error
	m.session, err = series.Pairing{Map: r.Map, Teams: [2]string(r.Teams), Record: record}.Start(m.Match)
	return m, err
}

// step checks all before it changes anything.
func (m *match) step(s step) (answer, error) {
	ticks := usualTicks
	if s.Ticks != nil {
		ticks = *s.Ticks
	}
	if ticks < 1 {
		return answer{}, fmt.Errorf("a step cannot take %d ticks; ask for 1 or more", ticks)
	}
	var commands []game.Instruct
	for _, id := range slices.Sorted(maps.Keys(s.Orders)) {
		command, err := m.instruction(id, s.Orders[id])
		if err != nil {
			return answer{}, fmt.Errorf("the order for %.20q: %w", id, err)
		}
		commands = append(commands, command)
	}
	for _, command := range commands {
		// A learner gives its order anew at each step. Were he to start afresh, he would never finish a swing.
		if status, node := m.session.World().Unit(command.Unit).Instruction(); node == command.Node && (node != "" || status == ai.Idle) {
			continue
		}
		if err := m.session.Do(command); err != nil {
			return answer{}, err
		}
	}
	return m.advance(ticks), nil
}

func (m *match) instruction(key string, order json.RawMessage) (game.Instruct, error) {
	w := m.session.World()
	id, _ := strconv.Atoi(key)
	if u := w.Unit(id); u == nil || strconv.Itoa(id) != key || u.Team() == nil || u.IsCaptain() || !slices.Contains(m.control, u.Team().Side()) {
		return game.Instruct{}, errors.New("you control no man with that id; take one from men in your view")
	}
	var node bytes.Buffer
	if err := json.Compact(&node, order); err != nil {
		return game.Instruct{}, err
	}
	if node.Len() > LongestOrder {
		return game.Instruct{}, fmt.Errorf("it is past the limit of %d KiB; make it smaller", LongestOrder>>10)
	}
	command := game.Instruct{Unit: id, Node: node.String()}
	if command.Node == "null" {
		command.Node = ""
	}
	return command, command.Check(w)
}

func (m *match) advance(ticks int) answer {
	a := answer{Done: m.Advance(m.session, ticks), Views: []view{}}
	w := m.session.World()
	a.Tick = w.Tick()
	for _, side := range m.control {
		a.Views = append(a.Views, viewOf(w, side))
	}
	if a.Done {
		a.result = &result{m.Wood, m.Hash, m.TurningPoint, m.Stats}
	}
	return a
}
