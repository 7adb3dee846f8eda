package screens

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/platform/profile"
)

// Any window may replace these two.
const (
	latestName = "latest.txt"  // holds the name of the save of the game that was last on a screen
	idleName   = "latest.save" // is that game if nothing has happened in it, so that it is in no list
)

// noteLatest makes the game on the screen the one that Continue gives.
// A store that fails says so when there is something to lose.
func (g *games) noteLatest() {
	g.latest = g.play
	if p := g.play; !p.eventful && p.autosaves() {
		summary := p.summary()
		g.savings.begin(p, func(data []byte, err error) {
			if err == nil && g.profile.Share(idleName, summary, data) == nil {
				p.keptAs = idleName
			}
			g.nameLatest(p)
		})
	} else {
		g.nameLatest(p)
	}
}

// nameLatest tells the profile where a game is kept, if that is the one that Continue gives.
func (g *games) nameLatest(p *play) {
	if p == g.latest && p.keptAs != "" {
		_ = g.profile.Share(latestName, "", []byte(p.keptAs))
	}
}

// resumable returns the saved games, from the one that was last on a screen.
func (g *games) resumable() []profile.Item {
	items := g.stored()
	latest, _ := g.profile.Read(latestName)
	if string(latest) == idleName {
		return append(g.profile.List(idleName), items...)
	}
	if i := slices.IndexFunc(items, func(item profile.Item) bool { return item.Name == string(latest) }); i > 0 {
		return slices.Concat(items[i:i+1], items[:i], items[i+1:])
	}
	return items
}

// sandboxes returns those of some saved games that Sandbox goes on with. A start that asks for other options gets a new one.
func (g *games) sandboxes(items []profile.Item) []profile.Item {
	first := g.first
	usual := first.Seed == session.DefaultSeed && first.Footmen == game.SquadSize && first.Think == 0 && first.Brain == "" && first.Quests == nil
	if g.play != nil && !usual { // while the first game loads, its options are not known
		return nil
	}
	title := mapLabel(cmp.Or(first.Map, session.DefaultMap)) + ", "
	items = slices.DeleteFunc(slices.Clone(items), func(item profile.Item) bool { return !strings.HasPrefix(item.Title, title) })
	if len(items) > 1 && items[0].Name == idleName { // one that has been played comes first
		return items[1:]
	}
	return items
}

// resumeFirst goes on from the first of some saves that opens, and tells of one that did not.
func (g *games) resumeFirst(items []profile.Item) bool {
	var first failure
	for _, item := range items {
		if !g.resume(item) {
			first = cmp.Or(first, g.notices.failure)
			continue
		}
		if first != (failure{}) {
			g.notices.report(first.title+", so this is the game before it", errors.New(first.cause))
		}
		return true
	}
	return false
}
