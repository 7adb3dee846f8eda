package session_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/gatherer/gatherer/quest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheBuiltInQuestsAreCleanAndTheirTestsPlayEveryEnding(t *testing.T) {
	kinds := map[questfile.Kind]bool{}
	for _, name := range session.Quests() {
		q, err := quest.Parse(name, must(t)(session.ReadQuest(name)))
		require.NoError(t, err)
		assert.Empty(t, q.Check(session.Stage()))
		reached := map[string]bool{}
		for _, result := range q.Test() {
			require.True(t, result.Passed(), "%+v", result)
		}
		file, _ := questfile.Parse(name, must(t)(session.ReadQuest(name)))
		for _, test := range file.Tests {
			reached[test.At], reached[test.Outcome] = true, true
		}
		for _, n := range file.Nodes {
			kinds[n.Kind] = true
			assert.True(t, n.Kind != questfile.End || reached[n.ID] || reached[n.Text.Source], "no test of %s ends at %s", name, n.ID)
		}
	}
	assert.Len(t, kinds, 9)
}

// visit sends footman 1 to a bonfire, and waits until a quest talks.
func visit(t *testing.T, s *session.Session, bonfire string) {
	t.Helper()
	for _, fire := range s.World().Bonfires() {
		if fire.Name == bonfire {
			require.NoError(t, s.Do(game.Send{Unit: 1, To: fire.At}))
		}
	}
	for limit := s.World().Seconds() + 120; s.World().Conversation() == nil; s.Step() {
		require.Less(t, s.World().Seconds(), limit, "nobody talks at the %s", bonfire)
	}
}

// talk takes some options by id, and goes on through all that is only said.
func talk(t *testing.T, s *session.Session, options ...string) {
	t.Helper()
	for s.World().Conversation() != nil {
		option, scene := 0, s.World().Conversation().Scene("")
		if len(scene.Options) > 0 && len(options) == 0 {
			return
		} else if len(scene.Options) > 0 {
			var err error
			option, err = scene.Pick(options[0])
			require.NoError(t, err)
			options = options[1:]
		}
		require.NoError(t, s.Do(game.Answer{Option: option}))
		require.True(t, s.World().Wood().Balanced())
	}
	require.Empty(t, options)
}

func TestFootmenOfEitherBrainBringTheLanternHome(t *testing.T) {
	for _, brain := range gametest.Gatherers {
		s := start(t, session.Options{Footmen: 8, Brain: brain})
		s.Remember()
		lantern := func() *quest.Run { return s.World().Quests()[0] }
		run(s, 100*game.TicksPerSecond)
		require.Nil(t, s.World().Conversation(), "walking past a bonfire is no visit")
		require.Greater(t, s.World().Walked(), 1000.0)
		visit(t, s, "camp")
		talk(t, s, "ayes")
		asked := s.World().Tick()
		visit(t, s, "pond")
		talk(t, s, "await") // Oswin talks free, and then the cook has her turn
		visit(t, s, "grove")
		talk(t, s, "aswap", "accept", "aleave")
		assert.Equal(t, "Brass lantern", lantern().Holdings("")[0].Name)
		assert.Equal(t, 30, s.World().Wood().Spent)
		visit(t, s, "camp")
		talk(t, s)
		assert.Equal(t, "nbothlit", lantern().Scene("").Node)
		hash, end := s.World().Hash(), s.World().Tick()

		replay := load(t, must(t)(s.Recording()))
		runToEnd(replay)
		assert.Equal(t, hash, replay.World().Hash())
		require.NoError(t, s.Seek(asked+1))
		assert.Equal(t, "ntopond", lantern().Scene("").Node)
		require.NoError(t, s.Seek(end))
		assert.Equal(t, hash, s.World().Hash())
	}
}

func TestASaveInMidSentenceGoesOnThere(t *testing.T) {
	s := start(t, session.Options{Footmen: 2})
	visit(t, s, "grove")
	run(s, 100)
	loaded := load(t, must(t)(s.Save()))
	assert.Equal(t, s.World().Conversation().Scene(""), loaded.World().Conversation().Scene(""))
	assert.Empty(t, loaded.Warnings())
}

func TestASavePlaysOnWithAnEditedQuestAndARecordingKeepsItsOwn(t *testing.T) {
	text := string(must(t)(session.ReadQuest("soup")))
	path := writeFile(t, filepath.Join(t.TempDir(), "soup.yaml"), text)
	s := start(t, session.Options{Footmen: 8, Quests: []string{path}})
	require.Len(t, s.World().Quests(), 3, "the file takes the built-in one's place")
	run(s, 40*game.TicksPerSecond)
	visit(t, s, "pond")
	talk(t, s, "ahelp", "accept")
	save, recording := must(t)(s.Save()), must(t)(s.Recording())

	writeFile(t, path, strings.NewReplacer("ntell", "nshout", "Everyone has eaten", "All are fed").Replace(text))
	assert.Equal(t, "ntell", load(t, save).World().Quests()[1].Scene("").Node, "a save alone reads no file")
	loaded, err := s.Load(save)
	require.NoError(t, err)
	assert.Contains(t, strings.Join(loaded.Warnings(), ""), `"Stone Soup" has changed`)
	visit(t, loaded, "pond")
	talk(t, loaded, "ahelp", "accept")
	visit(t, loaded, "camp")
	talk(t, loaded, "alater")
	visit(t, loaded, "pond")
	talk(t, loaded)
	assert.Contains(t, loaded.World().Quests()[1].Scene("").Text, "All are fed")
	assert.Equal(t, 10, loaded.World().Wood().Spent, "the cook is paid once")

	for hash, data := range map[string][]byte{s.World().Hash(): recording, loaded.World().Hash(): must(t)(loaded.Recording())} {
		replay, err := s.Load(data)
		require.NoError(t, err)
		runToEnd(replay)
		assert.Equal(t, hash, replay.World().Hash())
	}

	writeFile(t, path, "quest: [broken")
	loaded, err = s.Load(save)
	require.NoError(t, err)
	assert.Contains(t, strings.Join(loaded.Warnings(), ""), "plays on as it was saved")
}

func TestAMapNamesQuestsFromItsOwnFolder(t *testing.T) {
	folder, camp := t.TempDir(), string(must(t)(os.ReadFile("../../../assets/maps/camp.tmx")))
	path := writeFile(t, filepath.Join(folder, "m.tmx"), strings.Replace(camp, "lantern, soup, pedlar", "mine.yaml", 1))
	text := string(must(t)(session.ReadQuest("pedlar")))
	writeFile(t, filepath.Join(folder, "mine.yaml"), text)
	assert.Len(t, start(t, session.Options{Map: path}).World().Quests(), 1)

	writeFile(t, filepath.Join(folder, "mine.yaml"), strings.Replace(text, "bonfire: grove", "bonfire: grave", 1))
	_, err := session.CheckMap(path)
	assert.ErrorContains(t, err, `the map has no bonfire "grave"; did you mean "grove"?`)
}

func TestAnAnswerIsOverheardWhenItIsPlayedAgainButNotWhenItIsSoughtPast(t *testing.T) {
	s := start(t, session.Options{Footmen: 8})
	s.Remember()
	var heard []string
	s.Overhear(func(run *quest.Run, option int) {
		if options := run.Scene("").Options; len(options) > 0 {
			heard = append(heard, options[option].ID)
		}
	})
	visit(t, s, "camp")
	talk(t, s, "ayes")
	end := s.World().Tick()
	require.NoError(t, s.Seek(0))
	require.NoError(t, s.Seek(end))
	assert.Empty(t, heard)
	require.NoError(t, s.Seek(0))
	run(s, end)
	assert.Equal(t, []string{"ayes"}, heard)
}

func TestNoTwoGeneratedCharactersShareAFaceOrAName(t *testing.T) {
	for seed := range uint64(24) {
		runs := start(t, session.Options{Seed: seed}).World().Quests()
		stranger, pedlar := runs[0].Figure("stranger", ""), runs[2].Figure("pedlar", "")
		require.NotEmpty(t, stranger.Picture)
		require.NotEmpty(t, pedlar.Picture)
		assert.NotEqual(t, stranger.Picture, pedlar.Picture, "seed %d", seed)
		assert.NotEqual(t, stranger.Name, pedlar.Name, "seed %d", seed)
	}
}

func TestARecordingOfTheFirstVersionNoLongerGivesTwoPeopleOneFace(t *testing.T) {
	data, err := os.ReadFile("testdata/same-face-version-1.recording")
	require.NoError(t, err)
	s, err := session.Load(data)
	require.NoError(t, err)
	runs := s.World().Quests()
	assert.NotEqual(t, runs[0].Figure("stranger", "").Picture, runs[2].Figure("pedlar", "").Picture)
}

func TestThePedlarCallsTheTigerToHisFire(t *testing.T) {
	s := start(t, session.Options{Footmen: 1})
	run(s, game.TicksPerSecond)
	visit(t, s, "grove")
	talk(t, s, "aprove")
	w := s.World()
	fire := w.Bonfires()[slices.IndexFunc(w.Bonfires(), func(fire game.Bonfire) bool { return fire.Name == "grove" })]
	require.False(t, w.Unit(1).EnemyNear(fire.At, 4))
	for limit := w.Seconds() + 60; !w.Unit(1).EnemyNear(fire.At, 4); s.Step() {
		require.Less(t, w.Seconds(), limit, "no tiger comes")
	}
}
