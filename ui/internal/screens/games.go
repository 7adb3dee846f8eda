package screens

import (
	"slices"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/platform/profile"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// The games that stay in memory, with their rewind. Others come back from the store.
const (
	mostWaiting        = 3
	mostFootmenWaiting = 20_000 // in one of them
)

// games owns the games of this window: the one on the screen, and those that wait.
// Nothing else starts, leaves, saves or loads one. No game ever takes another's place.
type games struct {
	*play
	feedback
	profile *profile.Profile
	savings savings
	waiting []*play         // in the order in which they were left
	latest  *play           // that the profile was last told is on the screen
	first   session.Options // that the program was started with
	crowd   int             // how many footmen the crowd has

	path     string // of the file that was last named
	incoming <-chan store.File
}

// switchTo puts a game on the screen. The one that was there is saved, and waits.
func (g *games) switchTo(next *play) {
	if left := g.play; left != nil && left != next {
		g.keep()
		g.debug = g.debug && !left.showcase
		if left.entered() {
			g.waiting = append(g.waiting, left)
		}
	}
	g.play, g.debug = next, g.debug || next.showcase
	g.waiting = slices.DeleteFunc(g.waiting, func(p *play) bool { return p == next })
	for _, p := range slices.Clone(g.waiting) {
		if !p.saveFailed && (p.session.Options().Footmen > mostFootmenWaiting || len(g.waiting) > mostWaiting && p != g.sandbox()) {
			g.forget(p)
		}
	}
}

// forget lets a waiting game go from memory.
func (g *games) forget(p *play) {
	g.waiting = slices.DeleteFunc(g.waiting, func(other *play) bool { return other == p })
	g.profile.Release(p.autosaveName(), p.quickSaveName())
}

// entered reports whether the player has entered the game on the screen. While the first one loads, there is none.
func (g *games) entered() bool { return g.play != nil && g.play.entered() }

// inMemory returns the games that the player has entered, the latest first.
func (g *games) inMemory() []*play {
	all := slices.Clone(g.waiting)
	if g.entered() {
		all = append(all, g.play)
	}
	slices.Reverse(all)
	return all
}

// sandbox returns the latest game on the map that the program was started with, or nil.
func (g *games) sandbox() *play {
	for _, p := range g.inMemory() {
		if p.session.Options().Map == g.first.Map {
			return p
		}
	}
	return nil
}

// goBack leaves a game that was only looked at, such as a level behind its story.
func (g *games) goBack() {
	if entered := g.inMemory(); len(entered) > 0 {
		g.switchTo(entered[0])
	} else {
		g.startGame(g.first)
	}
}

func (g *games) startGame(options session.Options) {
	s, err := session.New(options)
	if err != nil {
		g.notices.say(err.Error())
		return
	}
	g.switchTo(newPlay(s, &g.feedback))
}

// startMap keeps the seed and the brain that the program was started with.
func (g *games) startMap(name string) {
	options := g.first
	switch {
	case name == session.CrowdMap:
		options.Footmen = g.crowd
	case name != g.first.Map:
		options.Footmen = game.SquadSize
	}
	options.Map = name
	g.startGame(options)
}

// startAgain keeps the footmen's brain as the player has mended it so far.
func (g *games) startAgain() {
	path, text := g.brainOf(g.world.Unit(1))
	g.startGame(g.session.Options())
	if samePath, first := g.brainOf(g.world.Unit(1)); samePath == path && first != text {
		err := g.session.ReviseBrain(g.world.Unit(1).BrainName(), text)
		g.notices.report("The mended brain was not kept", err)
	}
}
