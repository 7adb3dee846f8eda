package campaign_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/campaign"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/nav"
)

// mend makes edits as the editor would, by the titles of nodes, and applies the brain.
func mend(t *testing.T, s *session.Session, edits func(d *graphdoc.Document, at func(title, key string) graphdoc.Ref) []error) {
	name := s.World().Unit(1).BrainName()
	source := s.BrainSource(name)
	d, err := graphdoc.Open(source.Path, []byte(source.Files[source.Path]), graphdoc.Tools{Grammar: session.Catalogue().Grammar(), CheckBrain: session.CheckBrainText, Stage: session.Stage()})
	require.NoError(t, err)
	for _, err := range edits(d, func(title, key string) graphdoc.Ref {
		nodes := d.View().Nodes
		return graphdoc.Ref{Node: nodes[slices.IndexFunc(nodes, func(n *graphdoc.Node) bool { return n.Title == title })].ID, Key: key}
	}) {
		require.NoError(t, err)
	}
	require.NoError(t, s.ReviseBrain(name, string(d.Bytes())))
}

// solutions do what each level's hint says.
var solutions = []func(*testing.T, *session.Session){
	func(t *testing.T, s *session.Session) {
		for id := 2; id <= game.SquadSize; id++ {
			require.NoError(t, s.Do(game.Switch{Unit: id, On: true}))
		}
		require.NoError(t, s.Do(game.Send{Unit: 2, To: s.World().Source(5).Position()}))
	},
	func(t *testing.T, s *session.Session) {
		mend(t, s, func(d *graphdoc.Document, at func(title, key string) graphdoc.Ref) []error {
			return []error{d.Connect(at("Chop", "add-transition"), at("Go home", "in")), d.Press(at("Chop", "next.1.add")), d.SetField(at("Chop", "next.1.guard.0.if"), "Full")}
		})
	},
	func(t *testing.T, s *session.Session) {
		mend(t, s, func(d *graphdoc.Document, at func(title, key string) graphdoc.Ref) []error {
			return []error{d.SetField(at("Stay alive", "abort"), "both")}
		})
	},
	func(t *testing.T, s *session.Session) {
		mend(t, s, func(d *graphdoc.Document, at func(title, key string) graphdoc.Ref) []error {
			return []error{d.MoveRow(at("Selector", "child.1"), 2)}
		})
	},
	func(t *testing.T, s *session.Session) {
		mend(t, s, func(d *graphdoc.Document, at func(title, key string) graphdoc.Ref) []error {
			return []error{d.SetField(at("Deliver", "score.0.curve"), "0 0, 17 0.9, 20 1")}
		})
	},
	func(t *testing.T, s *session.Session) {
		for slices.ContainsFunc(s.World().Units(), func(u *game.Unit) bool { return u.Position().X > 25 }) {
			s.Step()
		}
		require.NoError(t, s.Do(game.PlaceFence{From: nav.Vec{X: 26.1, Y: 11.2}, To: nav.Vec{X: 26.1, Y: 14.8}}))
	},
}

func begin(t *testing.T, level campaign.Level) *session.Session {
	s, err := session.New(level.Options)
	require.NoError(t, err)
	require.Empty(t, s.Warnings())
	s.Record()
	return s
}

func finish(t *testing.T, s *session.Session) game.Outcome {
	w := s.World()
	for w.Outcome() == game.Undecided {
		s.Step()
	}
	t.Logf("%d of %d logs after %.0f of %.0f s, with %d knockouts", w.Stockpiled(), w.Level().Goal, w.Seconds(), w.Level().TimeToBeat, w.Knockouts())
	return w.Outcome()
}

func TestEachLevelIsLostWithNoInput(t *testing.T) {
	for _, level := range campaign.Levels {
		t.Run(level.Title, func(t *testing.T) {
			s := begin(t, level)
			assert.Equal(t, game.Lost, finish(t, s))
			assert.Less(t, s.World().Stockpiled(), s.World().Level().Goal*3/4, "and not narrowly")
		})
	}
}

func TestEachLevelHasARecordingThatWinsIt(t *testing.T) {
	for i, level := range campaign.Levels {
		t.Run(level.Title, func(t *testing.T) {
			// A player takes a while to see what is wrong.
			for _, seconds := range []int{0, 7, 20} {
				s := begin(t, level)
				for range seconds * game.TicksPerSecond {
					s.Step()
				}
				solutions[i](t, s)
				finish(t, s)
				recording, err := s.Recording()
				require.NoError(t, err)
				replay, err := session.Load(recording)
				require.NoError(t, err)
				assert.Equal(t, game.Won, finish(t, replay))
				assert.NoError(t, replay.Departure())
			}
		})
	}
}

func TestALevelsBrainCannotBeSwappedForAGoodOne(t *testing.T) {
	_, err := begin(t, campaign.Levels[1]).SwapBrain(0)
	assert.ErrorContains(t, err, "mended, not swapped")
}

func TestAWinOutlastsTheTimeLimitAndASave(t *testing.T) {
	s := begin(t, campaign.Levels[0])
	solutions[0](t, s)
	require.Equal(t, game.Won, finish(t, s))
	seconds := s.World().Seconds()
	for s.World().Seconds() < s.World().Level().TimeToBeat+1 {
		s.Step()
	}
	saved, err := s.Save()
	require.NoError(t, err)
	loaded, err := session.Load(saved)
	require.NoError(t, err)
	assert.Equal(t, game.Won, loaded.World().Outcome())
	assert.Equal(t, seconds, loaded.World().WinningTime())
}
