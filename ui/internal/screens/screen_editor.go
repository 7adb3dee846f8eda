package screens

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/assets"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/platform/sheetfile"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
	"github.com/gatherer/gatherer/ui/internal/tools/editor"
)

// editorScreen is the editor, with the world running in its corner. It keeps its work while it is hidden.
type editorScreen struct {
	*editor.Editor // nil until it is first opened
	shared         *shared
	over           *play      // the game that it was last shown over
	applied        *game.Team // the side that the last Apply went to, if any
	pick           func(ctx context.Context, title, suggestion string, toWrite bool) <-chan store.File
}

func (s *editorScreen) update() {
	const followSpeed = 3 // times the usual, as the view is small
	g := s.shared
	s.Update(g.now, g.bounds, g.input.Typed.Strokes, g.input.Gesture)
	if s.Viewport().W() > 0 {
		g.run(g.seconds)
		g.autosave(g.seconds)
		g.camera.Follow(g.scene.Where(s.watched()).Sub(geom.V(0, 1)), followSpeed*g.seconds)
	}
}

func (s *editorScreen) worldRoom() geom.Rect { return s.Viewport() }

func (s *editorScreen) show() {
	g := s.shared
	if s.Editor == nil {
		s.Editor = editor.New(&g.layer, editor.Host{
			Tools:   graphdoc.Tools{Grammar: session.Catalogue().Grammar(), CheckBrain: session.CheckBrainText, Stage: session.Stage()},
			BuiltIn: assets.Content, Cast: game.Cast(), WriteSheet: sheetfile.Write, ReadSheet: sheetfile.Read,
			Apply: s.applyBrain, Keep: s.keepTeam, Running: s.runningNodes, Readings: s.readings, Clock: s.clock, News: s.news, Pick: s.pick, Leave: g.dismiss,
		}, g.profile)
	}
	s.over = g.play
	g.open(s)
}

func (s *editorScreen) openFile(name string) error {
	s.show()
	return s.OpenStart(name)
}

// openBrain opens the selected unit's brain. With nobody selected, it shows what it had in this game.
func (s *editorScreen) openBrain() {
	resume := s.Editor != nil && s.HasFile() && s.over == s.shared.play && s.shared.selected == nil
	s.show()
	if !resume {
		source := s.shared.session.BrainSource(s.watched().BrainName())
		s.OpenBrain(source.Path, []byte(source.Files[source.Path]), source.OnDisk())
	}
}

// closeMendedBrain is for a brain that has won its level, so that the next level does not ask to save it.
func (s *editorScreen) closeMendedBrain() {
	path, text := s.shared.brainOf(s.shared.world.Unit(1))
	if s.Editor == nil || !s.Shows(path, []byte(text)) {
		return
	}
	if err := s.PutAway(); err != nil {
		s.shared.notices.report("The mended brain is still open in the editor, since no draft can be kept", err)
	}
}

// watched returns the unit whose brain the editor lights up.
func (s *editorScreen) watched() *game.Unit {
	if mine, _ := s.shared.mySide(); mine != nil && s.shared.selected == nil {
		return s.shared.world.Unit(mine.Members()[0].ID())
	}
	return cmp.Or(s.shared.selected, s.shared.world.Unit(1))
}

// news tells of a breakpoint or an end that the game has come to behind the editor.
func (s *editorScreen) news() string {
	if s.shared.stopped && s.shared.paused {
		return "Stopped at a breakpoint · Back to the game"
	}
	if !s.shared.decided() || !s.shared.entered() || s.shared.ending.heading == "" {
		return ""
	}
	return s.shared.ending.heading + " · Back to the game"
}

func (s *editorScreen) clock() (_ clock.Clock, goal string) {
	if s.shared.levelOver() {
		return s.shared.clock(), "The level is over: go back"
	}
	return s.shared.clock(), s.shared.goalText()
}

// recipient returns a unit whose brain a file is to replace. In the player's own match
// that is his team, whatever the file is called, unless he is looking at the rival who runs it.
func (s *editorScreen) recipient(path string) *game.Unit {
	g, watched := s.shared, s.watched()
	if running, _ := g.brainOf(watched); running == path {
		return watched
	}
	if mine, _ := g.mySide(); mine != nil {
		return g.world.Unit(mine.Members()[0].ID())
	}
	return cmp.Or(g.session.RunnerOf(path), watched)
}

func (s *editorScreen) applyBrain(path string, text []byte) (string, error) {
	g, path := s.shared, filepath.ToSlash(path)
	recipient := s.recipient(path)
	name, err := g.session.ApplyBrain(recipient, path, string(text))
	if err != nil {
		return "", err
	}
	g.afterCommand()
	s.applied = recipient.Team()
	units := slices.DeleteFunc(slices.Clone(g.world.Units()), func(u *game.Unit) bool { return u.BrainName() != name || !u.On() })
	if len(units) > 0 && s.watched().BrainName() != name {
		g.choose(units[0])
	}
	if len(units) == 1 {
		return units[0].Name(), nil
	}
	return fmt.Sprintf("%d units", len(units)), nil
}

// keepTeam stores what has just been applied to the player's own team.
func (s *editorScreen) keepTeam(path string, text []byte, isEditOf func([]byte) bool) string {
	if mine, _ := s.shared.mySide(); mine == nil || mine != s.applied {
		return ""
	}
	if kept := s.shared.keepTeam(path, string(textfile.Decode(text)), isEditOf); kept.stored {
		return kept.name()
	}
	return ""
}

func (s *editorScreen) readings() map[editor.Spot]float64 {
	path, _ := s.shared.brainOf(s.watched())
	return editor.ReadingsOf(s.shared.session.Hub().Look(inspect.Query{Agent: s.watched().ID(), Scores: true}).Agent, path)
}

func (s *editorScreen) runningNodes(text []byte) map[editor.Spot]ai.Status {
	path, running := s.shared.brainOf(s.watched())
	if running != string(text) {
		return nil
	}
	mind := s.watched().Mind()
	return editor.StatusesOf(mind.Brain().Outline(), path, mind.Status)
}
