// Package remote is the client of a game's hub, in another program on this machine.
package remote

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/gatherer/gatherer/inspect"
)

const (
	timeout      = 20 * time.Second
	longestReply = 256 << 20
)

// Client speaks to one hub. Any number of goroutines may use it.
type Client struct {
	url, name string
	http      http.Client
}

// New returns a client for the URL that [inspect.Hub.Listen] gave. It asks nothing yet.
func New(address string) (*Client, error) {
	parsed, err := url.Parse(strings.TrimSpace(address))
	if err != nil || parsed.Scheme != "http" {
		return nil, fmt.Errorf("%q is not a debugger's URL; use the one that the game got from Hub.Listen", address)
	}
	ip, _ := netip.ParseAddr(parsed.Hostname()) // a name is no loopback address
	if !ip.IsLoopback() && parsed.Hostname() != "localhost" {
		return nil, fmt.Errorf("%s is not on this machine, and a game listens nowhere else; forward its port, and use 127.0.0.1", parsed.Host)
	}
	noRedirect := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	// A transport of its own uses no proxy, which would see the token.
	return &Client{parsed.String(), rand.Text(), http.Client{Transport: &http.Transport{}, Timeout: timeout, CheckRedirect: noRedirect}}, nil
}

// Ask has the game carry out a command, unless that is nil, and then looks at it.
func (c *Client) Ask(ctx context.Context, command *inspect.Command, look inspect.Query) (reply inspect.Reply, err error) {
	body, err := json.Marshal(inspect.Request{Version: inspect.Version, Client: c.name, Command: command, Look: look})
	if err != nil {
		return reply, err
	}
	if len(body) > inspect.MostRequestBytes {
		return reply, fmt.Errorf("that is past the limit of %d MiB for a request; make the brain smaller", inspect.MostRequestBytes>>20)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url, bytes.NewReader(body))
	if err != nil {
		return reply, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := c.http.Do(request)
	if err != nil {
		return reply, fmt.Errorf("the game has gone, or is not at that address (%w); start it, and use the URL that it gives then", errors.Unwrap(err))
	}
	defer func() { _ = response.Body.Close() }()
	err = json.NewDecoder(io.LimitReader(response.Body, longestReply)).Decode(&reply)
	switch {
	case reply.Error != "":
		return reply, errors.New(reply.Error)
	case err != nil || reply.Version != inspect.Version:
		return inspect.Reply{}, errors.New("what answers at that address is no game's debugger, or a newer one; check the URL, or update gatherer")
	}
	return reply, nil
}

// Poller looks at a game again and again, so that a window never waits for it,
// and so that the game knows that the window is still there.
type Poller struct {
	client *Client
	ctx    context.Context

	mu    sync.Mutex
	query inspect.Query
	view  inspect.View
	err   error
}

// Poll starts a poller, which lasts as long as the context. It fails if the game does not answer.
func (c *Client) Poll(ctx context.Context) (*Poller, error) {
	const pause = 25 * time.Millisecond
	reply, err := c.Ask(ctx, nil, inspect.Query{})
	if err != nil {
		return nil, err
	}
	p := &Poller{client: c, ctx: ctx, view: reply.View}
	go func() {
		for ; ctx.Err() == nil; time.Sleep(pause) {
			p.poll()
		}
	}()
	return p, nil
}

func (p *Poller) poll() {
	p.mu.Lock()
	query := p.query
	p.mu.Unlock()
	reply, err := p.client.Ask(p.ctx, nil, query)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.err = err
	if err == nil {
		p.view = reply.View
	}
}

// Look returns the latest view, and has the next answer this query.
func (p *Poller) Look(query inspect.Query) inspect.View {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.query = query
	return p.view
}

// Ask is [Client.Ask]. It waits for the game's next step.
func (p *Poller) Ask(command *inspect.Command, query inspect.Query) (inspect.Reply, error) {
	if err := p.Err(); err != nil {
		return inspect.Reply{}, err
	}
	return p.client.Ask(p.ctx, command, query)
}

// Err returns why the latest view is out of date, or nil.
func (p *Poller) Err() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.err
}
