package inspect_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/inspect"
)

const (
	eatingBrain = "version: 1\ntree: {do: Eat}\n"
	usingBrain  = "version: 1\ntree: {use: parts/habit}\n"
)

// lair is a den whose wolves are spawned from files.
type lair struct {
	*den
	folder string
	brains *inspect.Brains[*wolf]
}

var lairFiles = map[string]string{"old.yaml": usingBrain, "young.yaml": usingBrain, "cub.yaml": restingBrain, "parts/habit.yaml": restingBrain}

func newLair(t *testing.T, onDisk bool) *lair {
	l, builtIn := &lair{den: newDen(t, 0), folder: t.TempDir()}, fstest.MapFS{}
	for name, text := range lairFiles {
		builtIn[name] = &fstest.MapFile{Data: []byte(text)}
		if onDisk {
			l.write(name, text)
		}
	}
	l.brains = inspect.WatchBrains(l.hub, l.catalogue, l.folder, builtIn)
	for _, name := range []string{"old", "young", "cub"} {
		l.spawn(name)
	}
	return l
}

func (l *lair) write(name, text string) {
	path := filepath.Join(l.folder, name)
	require.NoError(l.tb, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(l.tb, os.WriteFile(path, []byte(text), 0o644))
}

func (l *lair) spawn(name string) {
	latest, err := l.brains.Latest(name + ".yaml")
	require.NoError(l.tb, err)
	w := &wolf{mind: latest.NewMind(1)}
	l.wolves, l.stops = append(l.wolves, w), append(l.stops, inspect.Watch(l.hub, name, w.mind, w))
}

func (d *den) doings() (all []string) {
	d.run(1)
	for _, a := range d.hub.Look(inspect.Query{List: 99}).Agents {
		all = append(all, a.Doing)
	}
	return all
}

func TestAChangeToAUsedFileReachesAllWhoRunItAndLaterSpawns(t *testing.T) {
	l := newLair(t, true)
	l.write("parts/habit.yaml", eatingBrain)
	for start := time.Now(); l.doings()[0] != "Eat"; time.Sleep(10 * time.Millisecond) {
		require.Less(t, time.Since(start), 10*time.Second, "a step notices the change")
	}
	l.spawn("young")
	assert.Equal(t, []string{"Eat", "Eat", "Rest", "Eat"}, l.doings())
	assert.Contains(t, l.story(1), "was given the brain old.yaml")
}

func TestABrokenEditKeepsTheOldBrainAndSaysWhy(t *testing.T) {
	l := newLair(t, true)
	l.write("cub.yaml", "version: 1\ntree: {do: Fly}\n")
	assert.ErrorContains(t, l.brains.Reload(), "cub.yaml:2")
	assert.Contains(t, l.hub.Look(inspect.Query{}).Fault, `unknown action "Fly"`)
	l.spawn("cub")
	assert.Equal(t, []string{"Rest", "Rest", "Rest", "Rest"}, l.doings())

	l.write("cub.yaml", "version: 1\ntree: {use: meal}\n")
	assert.ErrorContains(t, l.brains.Reload(), "meal")
	l.write("meal.yaml", eatingBrain)
	assert.NoError(t, l.brains.Reload())
	assert.Empty(t, l.hub.Look(inspect.Query{}).Fault)
	assert.Equal(t, []string{"Rest", "Rest", "Eat", "Eat"}, l.doings())

	_, err := l.brains.Latest("fox.yaml")
	assert.ErrorIs(t, err, os.ErrNotExist)
}

func TestLaterSpawnsGetWhatWasAppliedToAll(t *testing.T) {
	for _, onDisk := range []bool{true, false} {
		l := newLair(t, onDisk)
		assert.Equal(t, "2 agents", l.do(inspect.Command{Do: inspect.Apply, Path: "habit.yaml", Text: eatingBrain}))
		l.do(inspect.Command{Do: inspect.Apply, Name: "cub", Path: "cub.yaml", Text: eatingBrain})
		require.NoError(t, l.brains.Reload())
		l.spawn("old")
		l.spawn("cub")
		assert.Equal(t, []string{"Eat", "Eat", "Eat", "Eat", "Rest"}, l.doings(), "the cub's edit was his alone")

		l.do(inspect.Command{Do: inspect.Apply, Name: "cub", All: true, Path: "cub.yaml", Text: eatingBrain})
		l.spawn("cub")
		assert.Equal(t, []string{"Eat", "Eat"}, l.doings()[4:])
	}
}

func TestAnAppliedTextHoldsUntilItsOwnFileChanges(t *testing.T) {
	l := newLair(t, true)
	l.do(inspect.Command{Do: inspect.Apply, Path: "habit.yaml", Text: eatingBrain})
	l.write("old.yaml", usingBrain+"# a remark\n")
	require.NoError(t, l.brains.Reload())
	assert.Equal(t, []string{"Eat", "Eat", "Rest"}, l.doings())
	l.write("parts/habit.yaml", "version: 1\ntree: {do: Wait}\n")
	require.NoError(t, l.brains.Reload())
	assert.Equal(t, []string{"Wait", "Wait", "Rest"}, l.doings())
}

func TestAnApplyWithNoNameReachesOnlyThoseWhoRunThatFile(t *testing.T) {
	l := newLair(t, false)
	assert.Equal(t, "young", l.do(inspect.Command{Do: inspect.Apply, Path: "young.yaml", Text: eatingBrain}))
	_, err := l.hub.Do(inspect.Command{Do: inspect.Apply, Path: "fox.yaml", Text: eatingBrain})
	assert.ErrorContains(t, err, "name one agent")
	assert.Equal(t, []string{"Rest", "Eat", "Rest"}, l.doings())
}

func TestTheFileOfADeadBossIsNotGivenToTheRest(t *testing.T) {
	d := newDen(t, 2)
	boss, err := d.catalogue.Parse("boss.yaml", []byte(restingBrain))
	require.NoError(t, err)
	inspect.Watch(d.hub, "boss", boss.NewMind(1), &wolf{})()
	_, err = d.hub.Do(inspect.Command{Do: inspect.Apply, Path: "boss.yaml", Text: eatingBrain})
	assert.ErrorContains(t, err, "nobody in the game runs boss.yaml")
	assert.Equal(t, []string{"Rest", "Rest"}, d.doings())
}
