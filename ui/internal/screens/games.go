package screens

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

const (
	quickSave, autoSave = "quick.save", "auto.save"
	autosaveSeconds     = 60 // of play, by the wall clock
	crowdSize           = 10_000
)

// games owns the game that is being played. Nothing else starts, saves or loads one.
type games struct {
	*play
	feedback
	store store.Store
	first session.Options // that the program was started with
	crowd int             // how many footmen the crowd has

	path          string // of the file that was last named
	incoming      <-chan store.File
	sinceAutosave float64
}

// begin puts a session on the screen.
func (g *games) begin(s *session.Session) {
	if g.play != nil && g.showcase {
		g.debug = false
	}
	g.play = newPlay(s, &g.feedback)
	s.Overhear(g.talk.overhear)
}

// startGame leaves this game for a new one.
func (g *games) startGame(options session.Options) {
	if s, err := session.New(options); err != nil {
		g.notices.say(err.Error())
	} else {
		g.begin(s)
	}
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

func (g *games) saveAs(slot string) error {
	data, err := g.session.Save()
	if err != nil {
		return err
	}
	return g.store.Write(slot, data)
}

func (g *games) quickSave() {
	err := g.saveAs(quickSave)
	g.notices.report("The game was not saved", err)
	if err == nil {
		g.notices.say("Saved. Load (F9) comes back to here")
	}
}

func (g *games) autosave(seconds float64) {
	g.sinceAutosave += seconds
	if g.sinceAutosave < autosaveSeconds || g.session.Replaying() {
		return
	}
	g.sinceAutosave = 0
	if err := g.saveAs(autoSave); err != nil {
		g.notices.say("No autosave: " + err.Error())
	}
}

func (g *games) loadSlot(slot string) {
	data, err := g.store.Read(slot)
	if errors.Is(err, fs.ErrNotExist) {
		g.notices.say("There is no such save yet")
		return
	}
	g.load(store.File{Name: slot, Data: data, Err: err})
}

func (g *games) receiveFile() {
	select {
	case file := <-g.incoming:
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
	name, old := filepath.Base(file.Name), g.play
	g.notices.report(name+" was not loaded", file.Err)
	if file.Err != nil {
		return
	}
	g.begin(s)
	if s.Options().Map == old.session.Options().Map && g.world.Level().Size == old.world.Level().Size {
		*g.camera, g.framed = *old.camera, true
	}
	g.paused = !s.Replaying() // so that the player can see where he is
	if old.debugger.Open {
		g.debugger.Open = true
		g.selectNext()
	}
	if g.paused {
		name += ", paused"
	}
	g.notices.say("Loaded " + name)
	if warnings := s.Warnings(); len(warnings) > 0 {
		g.notices.report("A quest has changed", errors.New(strings.Join(warnings, "\n")))
	}
}
