// Package session is one sitting of the game, with or without a screen: it finds
// the map and the brains, runs the world, and remembers what the player did.
package session

import (
	"cmp"
	"slices"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
)

// The options that a game has unless it is given others.
const (
	DefaultMap  = "camp"
	DefaultSeed = 1
)

// Options say what to play.
type Options struct {
	Map     string `json:"map"`             // a built-in name or a path; empty for the default
	Brain   string `json:"brain,omitempty"` // the same, for the footmen
	Rival   string `json:"rival,omitempty"` // the same, for an arena's team 2
	Seed    uint64 `json:"seed"`
	Footmen int    `json:"footmen"`
	Think   int    `json:"think,omitempty"` // times a second; 0 for every tick
	// Quests are played beside the map's own, and in place of any with the same id.
	Quests []string `json:"quests,omitempty"`
}

// Session is a world and what surrounds it.
type Session struct {
	options  Options
	world    *game.World
	library  *library
	quests   []questSource
	own      ownFiles
	warnings []string
	events   []game.Event
	jumped   bool

	script   script
	timeline timeline
	scores   Scores
	tally    tally
	inspection
}

// ownFiles are those that the player started a game with. They may be read again,
// which no file that only a save or a recording names ever is.
type ownFiles struct {
	quests []string
	brains map[string]*BrainSource
}

// New starts a game.
func New(options Options) (*Session, error) { return NewWith(options, nil) }

// NewWith is [New] with the files of some brains given, by the brain's name. Those read nothing from disk.
func NewWith(options Options, texts map[string]Text) (*Session, error) {
	return newSession(options, texts, noPause)
}

// NewInParts is [New] that calls pause between the parts of its work, for a caller that has a screen to keep alive.
func NewInParts(options Options, pause func()) (*Session, error) {
	return newSession(options, nil, pause)
}

func noPause() {}

func newSession(options Options, texts map[string]Text, pause func()) (*Session, error) {
	brains := newLibrary()
	for name, text := range texts {
		brains.sources[name] = givenSource(name, text)
	}
	options.Map = cmp.Or(options.Map, DefaultMap)
	if options.Think == game.TicksPerSecond {
		options.Think = 0
	}
	if err := game.CheckFootmen(options.Footmen); err != nil {
		return nil, err
	}
	place, warnings, err := LoadMap(options.Map, options.Footmen)
	if err != nil {
		return nil, err
	}
	names := slices.Concat(place.Quests, options.Quests)
	quests, err := readQuests(names)
	if err != nil {
		return nil, options.blameMap(err)
	}
	s, err := start(options, place, brains, quests, pause)
	if err != nil {
		return nil, options.blameMap(err)
	}
	s.warnings, s.own = warnings, ownFiles{slices.DeleteFunc(names, IsBuiltInQuest), s.library.onDisk()}
	return s, nil
}

func start(options Options, place *level.Level, brains *library, sources []questSource, pause func()) (*Session, error) {
	pause()
	quests, sources, err := loadQuests(sources, place)
	if err != nil {
		return nil, err
	}
	pause()
	brains.arena = place != nil && place.Arena
	world, err := game.New(game.Setup{
		Level: place, Seed: options.Seed, Footmen: options.Footmen, Brain: options.Brain, Rival: options.Rival,
		Think: options.Think, Brains: brains.find, Nodes: brains.node, Quests: quests,
	})
	if err != nil {
		return nil, err
	}
	s := &Session{options: options, world: world, library: brains, quests: sources}
	s.noteScore()
	return s, nil
}

// Options returns what the game was started with.
func (s *Session) Options() Options { return s.options }

// Warnings returns what was odd, but not wrong, in the map or the save.
func (s *Session) Warnings() []string { return s.warnings }

// World returns the world, to read.
func (s *Session) World() *game.World { return s.world }

// Events returns what the last Step or Do caused, replayed commands included.
func (s *Session) Events() []game.Event { return s.events }

// Step advances the world by one tick. In the past, it does again what the
// player did then.
func (s *Session) Step() {
	if s.hub != nil {
		s.letGo()
		s.hub.Step()
	}
	s.world.Step()
	s.jumped = false
	s.events = append(s.events[:0], s.world.Events()...)
	s.tally.countTick(s.world)
	if s.hub != nil {
		s.tellEvents()
		s.letGo()
	}
	s.mark()
	s.redo()
	s.noteScore()
}

// Do applies a player's command at once. In the past, that discards the future.
// The error is in words for the player.
func (s *Session) Do(command game.Command) error {
	s.events = s.events[:0]
	if err := s.apply(command, true); err != nil {
		return err
	}
	s.script.commands = append(s.script.commands, stamped{s.world.Tick(), command})
	s.script.next++
	return nil
}

func (s *Session) apply(command game.Command, fresh bool) error {
	if err := s.world.Do(command); err != nil {
		return err
	}
	if fresh {
		s.dropFuture()
	}
	s.events = append(s.events, s.world.Events()...)
	s.tally.countEvents(s.world)
	if s.hub != nil {
		s.tellCommand(command)
		s.tellEvents()
		s.letGo()
	}
	return nil
}
