package cli_test

import (
	"encoding/json"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/inspect"
)

type owl struct{}

type Hoot struct {
	Volume float64 `yaml:"volume" help:"How loud." max:"11"`
}

func (Hoot) Tick(owl, *ai.Context) ai.Status { return ai.Running }

func owls() *brain.Catalogue[owl] {
	catalogue := brain.NewCatalogue[owl]()
	brain.AddAction(catalogue, Hoot{Volume: 3}, "Calls into the night.")
	return catalogue
}

const (
	hooting = "version: 1\nblackboard: {sight: 6}\ntree: {do: Hoot}\n"
	waiting = "version: 1\ntree: {do: Wait, with: {seconds: 9999}}\n"
)

// runOwls starts a game of some owls, and returns its URL and how to end it.
func runOwls(t *testing.T, count int) (url string, end func()) {
	hub, catalogue := inspect.New(), owls()
	inspect.Offer(hub, catalogue)
	shared, err := catalogue.Parse("owl.yaml", []byte(hooting))
	require.NoError(t, err)
	minds := make([]*ai.Mind[owl], count)
	for i := range minds {
		minds[i] = shared.NewMind(1)
		inspect.Watch(hub, fmt.Sprint("owl", i+1), minds[i], owl{})
	}
	url, err = hub.Listen("127.0.0.1:0")
	require.NoError(t, err)
	over := make(chan struct{})
	var game sync.WaitGroup
	game.Go(func() {
		for {
			hub.Step()
			for _, mind := range minds {
				mind.Tick(owl{}, 0.1)
			}
			select {
			case <-over:
				assert.NoError(t, hub.Close())
				return
			case <-time.After(time.Millisecond):
			}
		}
	})
	end = sync.OnceFunc(func() { close(over); game.Wait() })
	t.Cleanup(end)
	return url, end
}

func doings(t *testing.T, url string) (doing []string) {
	var game struct{ Agents []inspect.Summary }
	require.NoError(t, json.Unmarshal([]byte(output(t, "attach --json "+url)), &game))
	for _, agent := range game.Agents {
		doing = append(doing, agent.Doing)
	}
	return doing
}

func TestAttachListsTellsAndApplies(t *testing.T) {
	among(t, map[string]string{"wait.yaml": waiting, "owl.yaml": "\ufeff" + hooting})
	url, _ := runOwls(t, 2)
	assert.Contains(t, output(t, "attach --why owl2 "+url), "started Hoot")
	listing := output(t, "attach --json "+url)
	assert.ElementsMatch(t, []string{"tick", "paused", "agents"}, keysOf(t, listing))
	assert.Regexp(t, `(?s)"name": "owl1",\s+"doing": "Hoot",\s+"reason": "",\s+"blackboard": {\s+"sight": 6`, listing)

	assert.Contains(t, output(t, "attach --apply wait.yaml --to owl2 "+url), "applied to owl2")
	assert.Equal(t, []string{"Hoot", "Wait"}, doings(t, url))
	assert.Contains(t, output(t, "attach --apply owl.yaml "+url), "applied to owl1", "the other runs another file now")
	assert.Equal(t, []string{"Hoot", "Wait"}, doings(t, url))
	output(t, "attach --apply owl.yaml --to owl2 "+url)
	assert.Contains(t, output(t, "attach --apply owl.yaml "+url), "applied to 2 agents")
	assert.Equal(t, []string{"Hoot", "Hoot"}, doings(t, url))
}

func TestAttachListsAllOfACrowd(t *testing.T) {
	url, _ := runOwls(t, 2*inspect.MostListed+1)
	assert.Len(t, doings(t, url), 2*inspect.MostListed+1)
}

func TestAttachFailsWithTheCauseAndChangesNothing(t *testing.T) {
	among(t, map[string]string{"wait.yaml": waiting, "loud.yaml": "version: 1\ntree: {do: Hoot, with: {volume: 12}}\n"})
	url, end := runOwls(t, 1)
	fails := func(line, cause string) {
		code, out, complaint := gatherer("attach " + line)
		assert.Equal(t, 1, code, line)
		assert.Empty(t, out, line)
		assert.Contains(t, complaint, cause, line)
	}
	fails("--apply wait.yaml "+url+"x", "token")
	fails("--apply loud.yaml "+url, "loud.yaml:2")
	fails("--apply wait.yaml --to hawk "+url, `no agent named "hawk"`)
	fails("--why hawk "+url, `no agent named "hawk"`)
	fails("--json owl.yaml", "not a debugger's URL")
	assert.Equal(t, []string{"Hoot"}, doings(t, url))
	end()
	fails("--json "+url, "the game has gone")
}

func TestEveryCommandThatReadsABrainTakesAnotherGamesCatalogue(t *testing.T) {
	const tests = "tests:\n  - {name: scripted, script: {Hoot: [running]}, expect: ['enter Hoot, Hoot running']}\n"
	among(t, map[string]string{
		"game/catalogue.json": string(owls().Describe()), "game/brains/owl.yaml": hooting + tests, "owl.yaml": hooting,
		"game/bare.yaml": hooting + "tests:\n  - {name: bare, expect: ['enter Hoot, Hoot running']}\n",
		"game/flee.yaml": "version: 1\ntree: {do: Flee}\n", "broken.json": "{\n\"version\": 1,,",
	})
	for _, line := range []string{"check owl.yaml", "graph owl.yaml"} {
		code, _, complaint := gatherer(line)
		assert.Equal(t, 1, code, line)
		assert.Contains(t, complaint, `unknown action "Hoot"`)
		output(t, line+" --catalogue game/catalogue.json")
	}
	output(t, "test game/brains/owl.yaml --catalogue game/catalogue.json")
	for _, command := range []string{"schema", "reference"} {
		page := output(t, command+" --catalogue game/catalogue.json")
		assert.Contains(t, page, "Calls into the night.")
		assert.NotContains(t, page, "HarvestResource")
	}
	code, _, complaint := gatherer("check game/brains/owl.yaml")
	assert.Zero(t, code)
	assert.Regexp(t, `^using the behaviours in game.catalogue.json\n$`, complaint)
	for line, cause := range map[string]string{
		"check game/flee.yaml": "Flee", "test game/bare.yaml": "only the game can run", "check owl.yaml --catalogue broken.json": "broken.json:2",
	} {
		code, out, complaint := gatherer(line)
		assert.Equal(t, 1, code, line)
		assert.Contains(t, out+complaint, cause, line)
	}
}
