package screens

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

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
	id         string // in the names of its saves; "" until the player has entered it
	lastQuick  string // the quick save that it last wrote or came from
	unsaved    bool
	saveFailed bool
	sinceSave  float64 // seconds
}

func (s *saveState) entered() bool { return s.id != "" }

func (s *saveState) autosaveName() string { return autoPrefix + "-" + s.id + ".save" }

func (s *saveState) quickSaveName() string { return quickPrefix + "-" + s.id + ".save" }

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
}

func (g *games) write(p *play, name string) error {
	data, err := p.session.Save()
	if err != nil {
		return err
	}
	return g.profile.Write(name, p.summary(), "", data)
}

// keep autosaves each game that has gone on. What is only watched, a replay or the past, is not saved.
func (g *games) keep() {
	for _, p := range g.inMemory() {
		if _, end := p.session.Span(); !p.unsaved || p.world.Tick() < end || p.watching() || p.isHost() {
			continue
		}
		err := g.write(p, p.autosaveName())
		if err != nil && !p.saveFailed {
			g.notices.report("There is no autosave", err)
		}
		p.unsaved, p.saveFailed, p.sinceSave = err != nil, err != nil, 0
	}
}

// atRisk reports whether closing would lose a game.
func (g *games) atRisk() bool {
	return g.play != nil && g.saveFailed || slices.ContainsFunc(g.waiting, func(p *play) bool { return p.saveFailed })
}

// autosave counts some seconds of play.
func (g *games) autosave(seconds float64) {
	g.sinceSave += seconds
	if g.sinceSave >= autosaveSeconds {
		g.sinceSave = 0
		g.keep()
	}
}

// rewind is a seek that first saves the present, if it leaves that.
func (g *games) rewind(tick int) {
	g.keep()
	g.seek(tick)
}

func (g *games) quickSave() {
	g.enter()
	err := g.write(g.play, g.quickSaveName())
	g.notices.report("The game was not saved", err)
	if err == nil {
		g.lastQuick = g.quickSaveName()
		g.saveFailed = g.saveFailed && !g.isHost()
		g.notices.say("Saved. Load (F9) comes back to here")
	}
}

// quickLoad takes this game back to its quick save. If it has none, it opens the newest of any game.
func (g *games) quickLoad() {
	saves := g.profile.List(quickPrefix)
	own := slices.IndexFunc(saves, func(item profile.Item) bool { return item.Name == cmp.Or(g.lastQuick, g.quickSaveName()) })
	switch {
	case len(saves) == 0:
		g.notices.say("There is no such save yet")
	case own < 0:
		g.resume(saves[0])
	default:
		left := g.play
		g.resume(saves[own])
		if g.play != left { // it is the same game, at an earlier time
			g.waiting = slices.DeleteFunc(g.waiting, func(p *play) bool { return p == left })
			g.id = left.id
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

// resume goes on from a saved game. An autosave goes on as the same game, unless
// another window is playing that; anything else goes on as a new one.
func (g *games) resume(item profile.Item) {
	if p := g.inMemoryAs(item); p != nil {
		g.switchTo(p)
		return
	}
	id, isAutosave := strings.CutPrefix(strings.TrimSuffix(item.Name, ".save"), autoPrefix+"-")
	inUse := isAutosave && g.profile.Hold(item.Name) != nil
	data, err := g.profile.Read(item.Name)
	left := g.play
	g.load(store.File{Name: cmp.Or(item.Title, item.Name), Data: data, Err: err})
	switch {
	case g.play == left && isAutosave:
		g.profile.Release(item.Name)
	case g.play == left:
	case inUse:
		g.notices.say("That game is open in another window or tab, so this is a copy of it")
	case isAutosave:
		g.id = id
	case strings.HasPrefix(item.Name, quickPrefix):
		g.lastQuick = item.Name
	}
}

// deleteSave is the only way in which a saved game goes.
func (g *games) deleteSave(item profile.Item) {
	err := g.profile.Delete(item.Name)
	g.notices.report("The game was not deleted", err)
	if p := g.inMemoryAs(item); p != nil && err == nil {
		g.forget(p)
	}
}

func (g *games) receiveFile() {
	select {
	case file := <-g.incoming:
		file.Name = filepath.Base(file.Name)
		g.load(file)
	default:
	}
}

// load goes on from a save or watches a recording. If the file is refused, the present game goes on.
func (g *games) load(file store.File) {
	var s *session.Session
	if file.Err == nil {
		s, file.Err = g.session.Load(file.Data)
	}
	g.notices.report(file.Name+" was not loaded", file.Err)
	if file.Err != nil {
		return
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
}
