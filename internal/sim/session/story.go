package session

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/inspect"
)

// tellEvents adds to the units' stories what the world says has happened to them.
func (s *Session) tellEvents() {
	for _, e := range s.world.Events() {
		if e.Unit == 0 || !s.hub.Follows(s.names[e.Unit-1]) {
			continue
		}
		if text, isCause := eventText(s.world, e); isCause {
			s.hub.TellCause(s.names[e.Unit-1], text)
		} else if text != "" {
			s.hub.Tell(s.names[e.Unit-1], text)
		}
	}
}

// eventText also says whether the event led to the brain's decisions, and did not come of them.
func eventText(w *game.World, e game.Event) (text string, isCause bool) {
	switch e.Kind {
	case game.EnemyEntered:
		return "noticed " + w.Unit(e.Other).Name(), true
	case game.EnemyExited:
		return "lost track of " + w.Unit(e.Other).Name(), true
	case game.Ordered:
		return fmt.Sprintf("was sent to %.1f, %.1f", e.At.X, e.At.Y), true
	case game.Hurt:
		return fmt.Sprintf("lost %d health to %s", e.Amount, w.Unit(e.Other).Name()), true
	case game.KnockedOut:
		return "was knocked out", true
	case game.Appeared:
		return "came back at the starting place", true
	case game.Vanished:
		return "was switched off", true
	case game.Dropped:
		return "dropped " + logs(e.Amount), false
	case game.PickedUp:
		return "picked up " + logs(e.Amount), false
	case game.Felled:
		return "felled " + w.Source(e.Source).Name(), false
	case game.Visited:
		return "reached a bonfire", false
	}
	return "", false
}

func logs(count int) string {
	if count == 1 {
		return "a log"
	}
	return fmt.Sprintf("%d logs", count)
}

// tellCommand adds a command that changed a unit's brain to his story.
func (s *Session) tellCommand(command game.Command) {
	switch c := command.(type) {
	case game.SetBrain:
		s.tellOwners(c.Brain, c.Unit, "was given the brain ")
	case game.ReloadBrain:
		s.tellOwners(c.Brain, 0, "was given the edited brain ")
	case game.Instruct:
		s.hub.TellCause(s.names[c.Unit-1], "was given the order "+cmp.Or(c.Node, "to follow his team's brain"))
	case game.SetEntry:
		s.hub.TellCause(s.names[c.Unit-1], fmt.Sprintf("you set %s to %s", c.Name, c.Value))
	case game.Force:
		s.hub.TellCause(s.names[c.Unit-1], inspect.Experiment(s.world.Unit(c.Unit).Mind().Brain().Outline()[c.Node], c.Override))
	}
}

func (s *Session) tellOwners(brain string, only int, words string) {
	for i, u := range s.world.Units() {
		if u.BrainName() == brain && (only == 0 || only == u.ID()) {
			s.hub.TellCause(s.names[i], words+s.titleOf(brain))
		}
	}
}

// titleOf calls a brain after its file, which for the player's team is not its name, and says which edit it is.
func (s *Session) titleOf(brain string) string {
	file, edit := filepath.Base(s.library.sources[brain].Path), strings.TrimPrefix(brain, unrevised(brain))
	if filepath.Ext(unrevised(brain)) == "" {
		file = strings.TrimSuffix(file, filepath.Ext(file))
	}
	return file + edit
}
