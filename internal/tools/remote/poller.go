package remote

import (
	"context"
	"sync"
	"time"

	"github.com/gatherer/gatherer/inspect"
)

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
