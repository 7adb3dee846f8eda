//go:build !js

package inspect_test

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/inspect"
)

// served is a den that runs on a goroutine of its own, and listens.
type served struct {
	tb    testing.TB
	url   string
	ticks atomic.Int64
}

func serve(tb testing.TB) *served {
	d := newDen(tb, 3)
	d.hub.Rewinder = d
	address, err := d.hub.Listen("127.0.0.1:0")
	require.NoError(tb, err)
	s := &served{tb: tb, url: address}
	var game sync.WaitGroup
	ctx := tb.Context()
	game.Go(func() {
		for ; ctx.Err() == nil; time.Sleep(200 * time.Microsecond) {
			s.ticks.Add(int64(d.run(1)))
		}
		assert.NoError(tb, d.hub.Close())
	})
	tb.Cleanup(game.Wait)
	return s
}

func (s *served) post(body string, change func(*http.Request)) (status int, reply inspect.Reply) {
	request, err := http.NewRequest(http.MethodPost, s.url, strings.NewReader(body))
	require.NoError(s.tb, err)
	if change != nil {
		change(request)
	}
	response, err := http.DefaultClient.Do(request)
	require.NoError(s.tb, err)
	defer func() { _ = response.Body.Close() }()
	require.NoError(s.tb, json.NewDecoder(response.Body).Decode(&reply))
	return response.StatusCode, reply
}

func (s *served) ask(request inspect.Request) inspect.Reply {
	request.Version = inspect.Version
	body, err := json.Marshal(request)
	require.NoError(s.tb, err)
	_, reply := s.post(string(body), nil)
	return reply
}

// runs waits until the game has taken some more ticks.
func (s *served) runs() {
	goal := s.ticks.Load() + 20
	require.Eventually(s.tb, func() bool { return s.ticks.Load() > goal }, time.Minute, time.Millisecond)
}

const pause = `{"version": 1, "command": {"do": "pause"}}`

func TestListenRefusesAllButLoopback(t *testing.T) {
	for _, address := range []string{":0", "0.0.0.0:0", "[::]:0", "192.0.2.1:0", "example.invalid:0", "127.0.0.1", ""} {
		_, err := inspect.New().Listen(address)
		assert.ErrorContains(t, err, "not a loopback address", address)
	}
}

func TestEachRefusalSaysWhyAndChangesNothing(t *testing.T) {
	s := serve(t)
	for name, c := range map[string]struct {
		body   string
		change func(*http.Request)
		status int
		cause  string
	}{
		"no token":       {pause, func(r *http.Request) { r.URL.Path = "/" }, 403, "token"},
		"wrong token":    {pause, func(r *http.Request) { r.URL.Path = strings.ToLower(r.URL.Path) }, 403, "token"},
		"another origin": {pause, func(r *http.Request) { r.Header.Set("Origin", "http://127.0.0.1:1") }, 403, "another origin"},
		"a sandbox":      {pause, func(r *http.Request) { r.Header.Set("Origin", "null") }, 403, "another origin"},
		"an image":       {pause, func(r *http.Request) { r.Header.Set("Sec-Fetch-Site", "cross-site") }, 403, "another origin"},
		"another host":   {pause, func(r *http.Request) { r.Host = "example.invalid:" + r.URL.Port() }, 403, "another host"},
		"another method": {pause, func(r *http.Request) { r.Method = http.MethodPut }, 405, "post"},
		"too long":       {pause + strings.Repeat(" ", inspect.MostRequestBytes), nil, 413, "limit of 4 MiB"},
		"newer":          {strings.Replace(pause, "1", "2", 1), nil, 400, "update its package"},
		"no version":     {`{"command": {"do": "pause"}}`, nil, 400, "needs the version"},
		"rubbish":        {pause[:20], nil, 400, "not understood"},
	} {
		status, reply := s.post(c.body, c.change)
		assert.Equal(t, c.status, status, name)
		assert.Contains(t, reply.Error, c.cause, name)
		assert.Zero(t, reply.Total, "%s: it learns nothing", name)
		assert.False(t, s.ask(inspect.Request{}).Paused, name)
	}
	_, reply := s.post(pause, nil)
	assert.True(t, reply.Paused)
}

func TestABrainCannotNameAFileOnTheGamesMachine(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	require.NoError(t, os.Mkdir("brains", 0o755))
	for _, name := range []string{"there.yaml", "brains/there.yaml"} {
		require.NoError(t, os.WriteFile(name, []byte(restingBrain), 0o644))
	}
	s := serve(t)
	for _, path := range []string{"there.yaml", "../there.yaml", filepath.Join(folder, "there.yaml")} {
		text := fmt.Sprintf("version: 1\ntree: {use: %q}", path)
		reply := s.ask(inspect.Request{Command: &inspect.Command{Do: inspect.Apply, Path: path + ".user.yaml", Text: text}, Look: inspect.Query{Agent: 1}})
		assert.Contains(t, reply.Error, "reads no file for a debugger", path)
		assert.Equal(t, "wolf", reply.Agent.BrainTitle)
	}
}

func TestAClientThatVanishesLetsTheGameGoAndOneThatStaysHoldsIt(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.ask(inspect.Request{Client: "a", Command: &inspect.Command{Do: inspect.Break, Agent: 1, Node: 1, When: inspect.OnEnter}})
	held := s.ask(inspect.Request{Client: "a", Command: &inspect.Command{Do: inspect.Pause}})
	const patience = 3 * time.Second // as docs/inspect.md says
	for start := time.Now(); time.Since(start) < patience+time.Second/2; time.Sleep(20 * time.Millisecond) {
		require.Equal(t, held.Tick, s.ask(inspect.Request{Client: "a"}).Tick)
	}
	s.runs()
	assert.Empty(t, s.ask(inspect.Request{Look: inspect.Query{Breakpoints: true}}).Breakpoints)
}

func TestClientsThatStallSendRubbishAndVanishNeverHoldTheGame(t *testing.T) {
	t.Parallel()
	s := serve(t)
	address, err := url.Parse(s.url)
	require.NoError(t, err)
	post := func(length int, body string) string {
		return fmt.Sprintf("POST %s HTTP/1.1\r\nHost: %s\r\nContent-Length: %d\r\n\r\n%s", address.Path, address.Host, length, body)
	}
	look := `{"version": 1, "look": {"list": 1000, "agent": 1, "lines": 9999, "text": true, "bands": [0, 99999]}}`
	apply := fmt.Sprintf(`{"version": 1, "command": {"do": "apply", "text": %q}}`, wolfBrain)
	sent := []string{"", "\x00\xff\r\n\r\n", "POST /", post(999, "{"), post(4, "null"), strings.Repeat(post(len(look), look), 50), post(len(apply), apply)}
	for i := range 20 * len(sent) {
		connection, err := net.Dial("tcp", address.Host)
		require.NoError(t, err)
		_, err = connection.Write([]byte(sent[i%len(sent)]))
		require.NoError(t, err)
		if i%2 == 0 {
			require.NoError(t, connection.Close())
		} else { // it never reads
			t.Cleanup(func() { _ = connection.Close() })
		}
	}
	s.runs()
	assert.Equal(t, 3, s.ask(inspect.Request{}).Total)
}

func FuzzRequest(f *testing.F) {
	for _, command := range []string{
		`"pause"`, `"step"`, `"seek", "tick": -3`, `"clear", "breakpoint": 2`, `"force", "agent": 1, "node": 2, "override": 1`,
		`"break", "agent": 2, "all": true, "node": 3, "when": "failure"`, `"set", "name": "wolf 1", "entry": "appetite", "value": "NaN"`,
		`"apply", "path": "../a.yaml", "text": "version: 1\ntree: {use: wolf.yaml}"`,
	} {
		f.Add(`{"version": 1, "command": {"do": ` + command + `}, "look": {"list": 2, "from": -1, "agent": 1, "why": 3, "past": -5, "lines": -1, "bands": [9, 0]}}`)
	}
	s := serve(f)
	f.Fuzz(func(t *testing.T, body string) {
		status, reply := (&served{tb: t, url: s.url}).post(body, nil)
		assert.Equal(t, status == http.StatusOK, reply.Error == "", reply.Error)
		assert.Less(t, status, 500)
	})
}
