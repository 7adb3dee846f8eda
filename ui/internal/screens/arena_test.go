package screens

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/internal/sim/ladder"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

func TestTheFirstRivalFallsToTheEditThatTheScreenLeadsTo(t *testing.T) {
	onEachPhone(t, func(t *testing.T, h *hand) {
		h.showTitle()
		h.touch()
		h.pick("Arena", "1. Idlers")
		assert.NotContains(t, h.read(), ladder.Rungs[0].Hint[:20])
		h.skip()
		assert.Contains(t, h.read(), "You lose")
		assert.Contains(t, h.read(), ladder.Rungs[0].Hint)
		h.pick("Edit the team")
		for _, edit := range [][2]string{{"2", "6"}, {"4", "0"}} {
			h.aim(h.under(h.find("Role into Captain"), edit[0]))
			h.Advance(0, Input{Typed: keyboard.Input{Strokes: []keyboard.Stroke{{Key: "a", Ctrl: true}}}})
			h.enter(edit[1])
		}
		h.pick("Apply", "Back to the game; your work stays open (E)")
		h.skip()
		require.Regexp(t, "You win!.*One win may be luck", h.read())
		assert.NotContains(t, h.read(), "Hint")
		assert.Empty(t, h.settings.Best)
		h.pick("20 matches")
		h.finishSeries(19)
		h.pick("Rivals")
		assert.Contains(t, h.read(), "1. Idlers Beaten")
		stored, err := h.profile.Read(firstTeamName)
		require.NoError(t, err)
		assert.Contains(t, string(stored), "chop: 6")
	})
}

func TestAChallengeIsPlayedAndOverwritesNothing(t *testing.T) {
	onEachPhone(t, func(t *testing.T, h *hand) {
		link, err := ladder.Link("version: 1\nteam: {name: <b>Moles, roles: {dig: {do: Idle}}}")
		require.NoError(t, err)
		h.takeChallenge(link)
		h.touch()
		h.pick("The challenger")
		assert.Contains(t, h.read(), "<b>Moles")
		assert.Equal(t, session.BuiltInBrainText(ladder.MyTeam), h.myTeam().text)
	})
}

// winningTeam is the first team with every man at work.
func winningTeam() session.Text {
	return session.Text{Text: strings.NewReplacer("chop: 2", "chop: 6", "rest: 4", "rest: 0").Replace(firstTeamText())}
}

func rungName(team string) string { return fmt.Sprintf("%d. %s", rungOf(team)+1, widget.Capital(team)) }

func (h *hand) skip() {
	h.pick("Skip")
	h.playUntil(h.t, result)
}

// finishSeries plays only the last match of the open series. Of the others, so many are taken as won and the rest as drawn.
func (h *hand) finishSeries(wins int) {
	s := h.lastSeries
	s.played, s.sitting = len(s.matches)-1, nil
	for i := range s.played {
		s.matches[i].Wood = [2]int{min(1, max(0, wins-i)), 0}
	}
	for s.played < len(s.matches) {
		h.touch()
	}
	h.touch()
}

// meet starts a match from the list of rivals.
func (h *hand) meet(rival string) {
	h.showLadder()
	h.touch()
	h.pick(rival)
}

// addEntry makes an edit that can be found again by its name.
func (h *hand) addEntry(name string) {
	if h.opened != &h.editor {
		h.hit("e")
		h.touch()
	}
	h.pick("Add an entry", "Number")
	h.enter(name)
}

func (h *hand) rename(name string) {
	h.pick("Rename the file")
	h.Advance(0, Input{Typed: keyboard.Input{Strokes: []keyboard.Stroke{{Key: "a", Ctrl: true}}}})
	h.enter(name)
	h.wait(0.05)
	require.Contains(h.t, h.read(), name+".yaml")
}

func (h *hand) applyEntry(name string) {
	h.addEntry(name)
	h.pick("Apply")
}

func (h *hand) teamCalled(name string) string {
	teams := h.teams()
	i := slices.IndexFunc(teams, func(t team) bool { return t.name() == name })
	require.GreaterOrEqual(h.t, i, 0, "there is no team %s", name)
	return teams[i].text
}

func TestAnOlderMatchsTeamNeverReplacesThePresentOne(t *testing.T) {
	h := launch(t, store.Folder(t.TempDir()))
	h.meet("1. Idlers")
	h.applyEntry("older")
	older := h.play
	h.meet(rungName("pilferers"))
	h.applyEntry("newer")
	newer := h.play
	for _, p := range []*play{older, newer} {
		h.dismiss()
		h.switchTo(p)
		h.hit("e")
		path, text := h.brainOf(h.world.Unit(1))
		assert.True(t, h.editor.Shows(path, []byte(text)))
	}
	h.dismiss()
	h.switchTo(older)
	h.applyEntry("branch")
	assert.Contains(t, h.read(), "kept as my-team-2")
	assert.Contains(t, h.read(), "my-team-2.yaml")
	assert.Equal(t, "My-team-2", h.match().Names[0])
	h.applyEntry("twig")
	assert.Contains(t, h.teamCalled("my-team"), "newer")
	assert.Contains(t, h.teamCalled("my-team-2"), "twig")
	assert.Len(t, h.teams(), 2)
}

func TestTeamsAreKeptByNameAndTheChosenOnePlays(t *testing.T) {
	kept := store.Folder(t.TempDir())
	h := launch(t, kept)
	h.meet(rungName("foxes"))
	h.applyEntry("alpha")
	h.rename("axes")
	h.applyEntry("beta")
	assert.False(t, h.editor.Unsaved())
	require.NoError(t, h.Edit("foxes"))
	h.touch()
	h.applyEntry("gamma")
	_, rival := h.brainOf(h.world.Unit(h.world.Teams()[1].Captain().ID()))
	assert.Equal(t, session.BuiltInBrainText("foxes"), rival)

	h = h.reload(kept)
	assert.NotContains(t, h.teamCalled("my-team"), "beta")
	assert.Contains(t, h.myTeam().text, "gamma")
	h.pick("Arena", "Team: foxes", "Delete foxes", "Delete it", "axes", "1. Idlers")
	h.applyEntry("delta")
	assert.Len(t, h.teams(), 2)
	assert.Regexp(t, "(?s)beta.*delta", h.teamCalled("axes"))
}

func TestATeamThatCannotBeStoredStillPlaysAndStaysUnsaved(t *testing.T) {
	h := launch(t, &fullStore{Store: store.Folder(t.TempDir()), full: true})
	h.meet("1. Idlers")
	h.applyEntry("alpha")
	assert.Contains(t, h.myTeam().text, "alpha")
	assert.True(t, h.editor.Unsaved())
}

func TestTheChartHasEverySecondWhereverItWasPlayedAndARedWinReadsAsOne(t *testing.T) {
	kept := store.Folder(t.TempDir())
	h := launch(t, kept)
	h.startMatch(pairing("arena", winningTeam(), "idlers", ""), series.Match{First: 1})
	h.hit("e")
	want := [][2]int{{}}
	for !h.decided() {
		h.step()
		if wood, _ := h.world.Score(); h.world.Tick()%game.TicksPerSecond == 0 {
			want = append(want, wood)
		}
	}
	h = h.reload(kept)
	h.pick("Continue")
	assert.Equal(t, want, h.match().Scores)
	last := want[len(want)-1]
	assert.Contains(t, h.read(), fmt.Sprintf("You win! %d to %d", last[1], last[0]))

	turn := h.session.MatchReport().Turn
	h.pick("Turning point") // which lies before the save
	h.playUntil(t, paused)
	assert.Equal(t, turn.Tick, h.world.Tick())
	assert.Equal(t, want, h.match().Scores)
}

func TestACardSaysWhenAManIsWeary(t *testing.T) {
	h := launch(t, store.Folder(t.TempDir()))
	h.startMatch(pairing("arena", winningTeam(), "idlers", ""), series.Match{})
	h.choose(h.world.Unit(1))
	h.touch()
	assert.NotContains(t, h.read(), "weary")
	for h.selected.Carried() == 0 && !h.decided() {
		h.step()
	}
	h.touch()
	assert.Contains(t, h.read(), "carries 1 · weary")
}

func TestABreakpointThatIsHitBehindTheEditorIsAnnounced(t *testing.T) {
	h := inSandbox(t, store.Folder(t.TempDir()))
	h.choose(h.world.Unit(1))
	for node := range h.selected.Mind().Brain().Outline() {
		_, _ = h.session.Hub().Do(inspect.Command{Do: inspect.Break, Agent: 1, Node: ai.NodeID(node), When: inspect.OnEnter}) // not every kind takes one
	}
	h.hit(" ", "e")
	for frames := 0; !h.paused; frames++ {
		require.Less(t, frames, 3000)
		h.touch()
	}
	h.touch()
	h.pick("Stopped at a breakpoint · Back to the game")
	assert.True(t, h.debugger.Open)
}
