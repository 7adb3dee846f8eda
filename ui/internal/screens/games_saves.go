package screens

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/campaign"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/platform/profile"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// Each game has an autosave and a quick save of its own, so no game and no tab overwrites another's.
// The first release had one of each, auto.save and quick.save, which are still listed.
const (
	autoPrefix, quickPrefix = "auto", "quick"
	autosaveSeconds         = 60 // of play, by the wall clock
)

// saveState is how a game stands with the profile.
type saveState struct {
	id          string // in the names of its saves; "" until the player has entered it
	keptAs      string // the save that has its latest state
	lastQuick   string // the quick save that it last wrote or came from
	eventful    bool   // something has happened in it, so it is listed
	woodAtStart int
	unsaved     bool
	saveFailed  bool
	sinceSave   float64 // seconds
}

func (s *saveState) entered() bool { return s.id != "" }

func (s *saveState) autosaveName() string { return autoPrefix + "-" + s.id + ".save" }

func (s *saveState) quickSaveName() string { return quickPrefix + "-" + s.id + ".save" }

// noteChange follows anything that the player does to a game.
func (s *saveState) noteChange() { s.unsaved, s.eventful = true, true }

// noteTick follows a tick. A game that is only watched is worth listing once wood comes home, or after a while.
func (p *play) noteTick() {
	long := p.world.Tick()-p.recorded >= autosaveSeconds*game.TicksPerSecond
	p.unsaved = true
	p.eventful = p.eventful || !p.watching() && !p.backdrop && (long || p.world.Stockpiled() != p.woodAtStart || p.decided())
}

// summary is what the list of saved games says of one.
func (p *play) summary() string {
	if p.world.Teams() != nil {
		m := p.match()
		return fmt.Sprintf("%s %d, %s %d", m.Names[0], m.Wood[0], m.Names[1], m.Wood[1])
	}
	name := mapLabel(p.session.Options().Map)
	if i := campaign.Find(p.session.Options()); i >= 0 {
		name = campaign.Levels[i].Title
	} else if p.session.Options().Map == session.CrowdMap {
		name = fmt.Sprintf("Crowd of %d", p.session.Options().Footmen)
	}
	return fmt.Sprintf("%s, %d logs in %s", name, p.world.Stockpiled(), clock.Minutes(p.world.Seconds()))
}

// enter makes the game on the screen the player's own, which is kept from now on.
func (g *games) enter() {
	if !g.entered() {
		g.id = profile.NewID()
		_ = g.profile.Hold(g.autosaveName()) // now, since a page that closes cannot wait for it; nobody else has it
	}
	g.backdrop = false
	if g.latest != g.play {
		g.keepSoon()
	}
}

// write saves a game as it is now under some names, and then tells how that went.
func (g *games) write(p *play, names []string, then func(error)) {
	summary, isAutosave := p.summary(), slices.Contains(names, p.autosaveName())
	if isAutosave {
		p.unsaved, p.sinceSave = false, 0
	}
	g.savings.begin(p, func(data []byte, err error) {
		for _, name := range names {
			if err == nil {
				err = g.profile.Write(name, summary, "", data)
			}
			if err == nil {
				p.keptAs = name
			}
		}
		then(err)
		if isAutosave {
			p.unsaved, p.saveFailed = p.unsaved || err != nil, err != nil
		}
		g.nameLatest(p)
	})
}

// autosaves reports whether a game may be saved unasked. What is only watched, a replay or the past, is not.
func (p *play) autosaves() bool {
	_, end := p.session.Span()
	return p.world.Tick() >= end && !p.watching()
}

func (p *play) needsAutosave() bool { return p.unsaved && p.eventful && p.autosaves() }

// keepSoon autosaves each game that has gone on, and notes which is on the screen. It does not wait for a large one.
func (g *games) keepSoon() {
	for _, p := range g.inMemory() {
		if !p.needsAutosave() {
			continue
		}
		g.write(p, []string{p.autosaveName()}, func(err error) {
			if err != nil && !p.saveFailed {
				g.notices.report("There is no autosave", err)
			}
		})
	}
	if g.entered() {
		g.noteLatest()
	}
}

// keep is keepSoon that waits, for when a game is left or the store is read.
func (g *games) keep() {
	g.keepSoon()
	g.savings.finish()
}

// atRisk reports whether closing would lose a game. A page that closes has no time to save a large one.
func (g *games) atRisk() bool {
	isAtRisk := func(p *play) bool { return p.saveFailed || p.isLarge() && p.needsAutosave() }
	return len(g.savings) > 0 || g.play != nil && isAtRisk(g.play) || slices.ContainsFunc(g.waiting, isAtRisk)
}

// autosave counts some seconds of play.
func (g *games) autosave(seconds float64) {
	g.sinceSave += seconds
	if g.sinceSave >= autosaveSeconds && len(g.savings) == 0 {
		g.sinceSave = 0
		g.keepSoon()
	}
}

// rewind is a seek that first saves the present, if it leaves that.
func (g *games) rewind(tick int) {
	g.keepSoon()
	g.seek(tick)
}

func (g *games) quickSave() {
	g.enter()
	g.eventful = true
	names := []string{g.quickSaveName()}
	if g.autosaves() {
		names = append(names, g.autosaveName())
	}
	p := g.play
	g.write(p, names, func(err error) {
		g.notices.report("The game was not saved", err)
		if err == nil {
			p.lastQuick = names[0]
			g.notices.say("Saved. Load (F9) comes back to here")
		}
	})
}

// quickLoad takes this game back to its quick save. If it has none, it opens the newest of any game.
func (g *games) quickLoad() {
	g.savings.finish()
	saves := g.profile.List(quickPrefix)
	own := slices.IndexFunc(saves, func(item profile.Item) bool { return item.Name == cmp.Or(g.lastQuick, g.quickSaveName()) })
	switch {
	case len(saves) == 0:
		g.notices.say("There is no such save yet")
	case own < 0:
		g.resume(saves[0])
	default:
		left := g.play
		if g.resume(saves[own]) { // it is the same game, at an earlier time
			g.waiting = slices.DeleteFunc(g.waiting, func(p *play) bool { return p == left })
			g.id = left.id
			g.noteChange()
		}
	}
}

// stored returns all saved games, newest first. Those in memory are among them, saved or not.
func (g *games) stored() (items []profile.Item) {
	g.keep()
	items = g.profile.List(autoPrefix, quickPrefix)
	for _, p := range g.inMemory() {
		if p.saveFailed {
			items = slices.DeleteFunc(items, func(item profile.Item) bool { return item.Name == p.autosaveName() })
			items = slices.Insert(items, 0, profile.Item{Name: p.autosaveName(), Label: profile.Label{Title: p.summary(), Detail: "Not stored", When: time.Now()}})
		}
	}
	return items
}

// inMemoryAs returns the game in memory whose autosave an item is, or nil.
func (g *games) inMemoryAs(item profile.Item) *play {
	for _, p := range g.inMemory() {
		if p.autosaveName() == item.Name {
			return p
		}
	}
	return nil
}

// resume goes on from a saved game, unless that is refused. An autosave goes on as
// the same game, unless another window is playing that; anything else goes on as a new one.
func (g *games) resume(item profile.Item) bool {
	if p := g.inMemoryAs(item); p != nil {
		g.switchTo(p)
		p.retellEnd()
		return true
	}
	id, isAutosave := strings.CutPrefix(strings.TrimSuffix(item.Name, ".save"), autoPrefix+"-")
	inUse := isAutosave && g.profile.Hold(item.Name) != nil
	data, err := g.profile.Read(item.Name)
	if !g.load(store.File{Name: cmp.Or(item.Title, item.Name), Data: data, Err: err}) {
		if isAutosave {
			g.profile.Release(item.Name)
		}
		return false
	}
	g.keptAs = item.Name
	switch {
	case inUse:
		g.notices.say("That game is open in another window or tab, so this is a copy of it")
	case isAutosave:
		g.id, g.eventful = id, true
	case strings.HasPrefix(item.Name, quickPrefix):
		g.lastQuick = item.Name
	}
	return true
}

// deleteSave is the only way in which a saved game goes.
func (g *games) deleteSave(item profile.Item) {
	g.savings.finish()
	err := g.profile.Delete(item.Name)
	g.notices.report("The game was not deleted", err)
	if p := g.inMemoryAs(item); p != nil && err == nil {
		g.forget(p)
	}
}

// load goes on from a save or watches a recording. If the file is refused, the present game goes on.
func (g *games) load(file store.File) bool {
	var s *session.Session
	if file.Err == nil {
		s, file.Err = g.session.Load(file.Data)
	}
	g.notices.report(file.Name+" was not loaded", file.Err)
	if file.Err != nil {
		return false
	}
	left := g.play
	g.switchTo(newPlay(s, &g.feedback))
	g.lookAs(left)
	g.paused = g.paused || !s.Replaying() // so that the player can see where he is
	if g.paused {
		file.Name += ", paused"
	}
	g.notices.say("Loaded " + file.Name)
	if warnings := s.Warnings(); len(warnings) > 0 {
		g.notices.report("Something has changed since this game was saved", errors.New(strings.Join(warnings, "\n")))
	}
	return true
}
