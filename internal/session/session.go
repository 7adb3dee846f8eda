// Package session is one sitting of the game, with or without a screen: it finds
// the map and the brains, runs the world, and remembers what the player did.
package session

import (
	"cmp"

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
	Map     string // a built-in name or a path; empty for the default
	Brain   string // the same, for the footmen
	Seed    uint64
	Footmen int
}

// Session is a world and what surrounds it.
type Session struct {
	options  Options
	world    *game.World
	library  *library
	warnings []string
}

// New starts a game.
func New(options Options) (*Session, error) {
	options.Map = cmp.Or(options.Map, DefaultMap)
	if err := game.CheckFootmen(options.Footmen); err != nil {
		return nil, err
	}
	place, warnings, err := LoadMap(options.Map, options.Footmen)
	if err != nil {
		return nil, err
	}
	s, err := start(options, place, newLibrary())
	if err == nil {
		s.warnings = warnings
	}
	return s, err
}

func start(options Options, place *level.Level, brains *library) (*Session, error) {
	world, err := game.New(game.Setup{Level: place, Seed: options.Seed, Footmen: options.Footmen, Brain: options.Brain, Brains: brains.find})
	if err != nil {
		return nil, err
	}
	return &Session{options: options, world: world, library: brains}, nil
}

// Options returns what the game was started with.
func (s *Session) Options() Options { return s.options }

// Warnings returns what was odd, but not wrong, in the map.
func (s *Session) Warnings() []string { return s.warnings }

// World returns the world, to read.
func (s *Session) World() *game.World { return s.world }

// Step advances the world by one tick.
func (s *Session) Step() { s.world.Step() }

// Do applies a player's command at once. The error is in words for the player.
func (s *Session) Do(command game.Command) error { return s.world.Do(command) }
