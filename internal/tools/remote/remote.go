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
