package session

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/internal/formats/envelope"
	"github.com/gatherer/gatherer/internal/formats/rawjson"
)

const (
	saveFormat      = "gatherer save"
	recordingFormat = "gatherer recording"
	recordVersion   = 3

	mostTicks = 1 << 31
)

// record is a save or a recording: JSON, packed with gzip, whose checksum tells
// of any damage. A save is a recording that starts at its end.
type record struct {
	envelope.Head
	Rules    int                     `json:"rules"` // see game.RulesNumber
	Options  Options                 `json:"options"`
	Level    *level.Level            `json:"level,omitempty"`
	Brains   map[string]*BrainSource `json:"brains"`
	Quests   []questSource           `json:"quests,omitempty"`
	World    json.RawMessage         `json:"world,omitempty"` // at the start; without it, that is tick 0
	Commands []stamped               `json:"commands,omitempty"`
	Hashes   []Checkpoint            `json:"hashes,omitempty"`
	Saves    waypoints               `json:"saves,omitempty"`
	End      Checkpoint              `json:"end"`

	Scores      Scores                    `json:"scores,omitzero"`
	Stats       *[2]Stats                 `json:"stats,omitempty"`       // of a match, as they go with World
	Breakpoints []inspect.SavedBreakpoint `json:"breakpoints,omitempty"` // of a save; they are no part of the world
}

func (s *Session) record(format string) record {
	return record{
		Head:    envelope.Head{Format: format, Version: recordVersion},
		Rules:   game.RulesNumber,
		Options: s.options,
		Level:   s.world.Level(),
		Brains:  s.library.sources,
		Quests:  s.quests,
		End:     s.checkpoint(),
		Scores:  s.Scores(),
	}
}

// Save returns the game as it is now, with its map, brains and quests.
func (s *Session) Save() ([]byte, error) { return s.BeginSave()(noPause) }

// BeginSave takes the game as it is now, which is the lesser part of [Session.Save].
func (s *Session) BeginSave() Finish {
	r := s.record(saveFormat)
	world, err := s.world.Save()
	if err != nil {
		return failed(err)
	}
	r.World, r.Stats, r.Breakpoints = world, s.stats(), s.breakpoints()
	return r.encode()
}

// Recording returns the game from its start, or from the save that it was
// loaded from, up to now, with its map, brains and quests.
func (s *Session) Recording() ([]byte, error) {
	r, script := s.record(recordingFormat), &s.script
	later, _ := script.findHash(r.End.Tick + 1)
	r.World, r.Stats = script.origin, script.originStats
	r.Commands, r.Hashes = script.commands[:script.next], script.hashes[:later]
	var err error
	r.Saves, err = s.withPresent(script.waypoints.upTo(s.here()))
	if err != nil {
		return nil, err
	}
	return r.encode()(noPause)
}

// Load makes a new session of a save, where it was saved, or of a recording, at
// its start. Stepping then replays it. The error says what is wrong with the file.
// A save plays on with today's built-in quests; a recording keeps those that it was made with.
func Load(data []byte) (*Session, error) { return load(data, nil) }

// Load is the function [Load] for a game that is under way. A save also takes up
// the quest files that this game was started with, as they are now, and its
// brain files are still reloaded. Breakpoints stay; with none, the save's are set.
func (s *Session) Load(data []byte) (*Session, error) {
	loaded, err := load(data, s.own.quests)
	if err != nil {
		return nil, err
	}
	loaded.own = s.own
	if s.hub != nil {
		if s.breakpoints() != nil {
			loaded.saved = nil
		}
		loaded.Remember()
		loaded.hub.KeepBreakpoints(s.hub)
	}
	return loaded, nil
}

func load(data []byte, questFiles []string) (*Session, error) {
	r, err := decodeRecord(data)
	if err != nil {
		return nil, err
	}
	s, err := r.start()
	if err != nil {
		return nil, misfit(err)
	}
	if r.End.Tick < s.world.Tick() || s.world.Tick() < 0 {
		return nil, damaged("it ends before it starts")
	}
	s.script = script{origin: r.World, originStats: r.Stats, commands: r.Commands, hashes: r.Hashes, end: r.End.Tick}
	if r.Format == recordingFormat {
		s.beginReplay(r)
		return s, nil
	}
	if !s.isAt(r.End) {
		return nil, damaged("its world is not the one that was saved")
	}
	s, err = s.withEditedQuests(questFiles)
	if err == nil {
		s.saved = r.Breakpoints
	}
	return s, err
}

// start makes the game as it was when the record begins.
func (r *record) start() (*Session, error) {
	brains := newLibrary()
	brains.sealed = true
	for name, source := range r.Brains {
		source.sealed, brains.sources[name] = true, source
	}
	s, err := start(r.Options, r.Level, brains, r.Quests, noPause)
	if err == nil && r.World != nil {
		s.warnings, err = s.world.Load(r.World)
		s.tally.resume(r.Stats)
	}
	if err == nil && (r.World != nil || r.Scores.Wood != nil) {
		s.scores = r.Scores
	}
	return s, err
}

func misfit(err error) error {
	return fmt.Errorf("the file does not fit this version of the game: %w", err)
}

func damaged(how string) error { return fmt.Errorf("the file is damaged: %s; use another copy", how) }

var errCutShort = errors.New("the file is cut short; copy or download it again")

func decodeRecord(data []byte) (*record, error) {
	values := &valueCounter{footmen: game.MaxFootmen}
	text, err := unpack(data, values)
	if err == nil && values.total > mostValues {
		var crowd struct{ Options struct{ Footmen int } }
		_ = json.Unmarshal(text, &crowd) // what is wrong with the JSON is told below
		err = values.check(min(crowd.Options.Footmen, game.MaxFootmen))
	}
	if err != nil {
		return nil, err
	}
	var r record
	err = rawjson.Unmarshal(text, &r, rawjson.Parts{"world": &r.World})
	syntax, broken := errors.AsType[*json.SyntaxError](err)
	switch ours := bytes.Contains(text[:min(len(text), 100)], []byte(`"gatherer `)); {
	case broken && ours && int(syntax.Offset) >= len(text):
		return nil, errCutShort
	case (r.Format == saveFormat || r.Format == recordingFormat) && r.Version > recordVersion:
		return nil, fmt.Errorf("the file is from a newer version of the game (format %d, and this one reads up to %d); update the game", r.Version, recordVersion)
	case ours && !utf8.Valid(text):
		return nil, errors.New("the file is no longer UTF-8, as the game wrote it; save it as UTF-8, or go back to a copy")
	case err != nil && ours:
		return nil, damaged(err.Error())
	case err != nil || r.Format != saveFormat && r.Format != recordingFormat:
		return nil, errors.New("this is not a save or a recording of Gatherer; choose one that the game wrote")
	}
	if err := r.check(); err != nil {
		return nil, err
	}
	if r.Version <= 2 {
		r.upgradeV2()
	}
	if r.Version == 1 {
		err = r.upgradeV1(text)
	}
	if err == nil && r.Format == saveFormat && r.World == nil {
		err = damaged("its world is missing")
	}
	return &r, err
}

func (r *record) check() error {
	for _, source := range r.Brains {
		if source == nil || source.Files == nil {
			return damaged("a brain is missing")
		}
	}
	switch {
	case r.Version < 1 || r.Level == nil:
		return damaged("a part is missing")
	case r.End.Tick > mostTicks,
		slices.ContainsFunc(r.Commands, func(c stamped) bool { return c.command == nil || c.tick > r.End.Tick }),
		!slices.IsSortedFunc(r.Commands, func(a, b stamped) int { return a.tick - b.tick }),
		!slices.IsSortedFunc(r.Saves, waypoint.compare),
		!slices.IsSortedFunc(r.Hashes, func(a, b Checkpoint) int { return a.Tick - b.Tick }):
		return damaged("its ticks are out of order")
	}
	return nil
}
