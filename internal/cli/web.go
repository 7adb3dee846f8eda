package cli

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/gatherer/gatherer/wasm"
)

type webCommand struct {
	Addr string `placeholder:"A" default:"localhost:8080" help:"The address to serve on; ${default} unless given."`
	Out  string `placeholder:"DIR" help:"Write a static site to this folder, and serve nothing."`
}

func (c *webCommand) Run(streams Streams) error {
	if c.Out != "" {
		return c.write(streams)
	}
	// Listen first, so that a busy port is known before the wait for the build.
	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return fmt.Errorf("cannot serve on %s (%w); choose another, as with --addr localhost:8081", c.Addr, err)
	}
	defer func() { _ = listener.Close() }()
	site, err := buildSite(streams)
	if err != nil {
		return err
	}
	fmt.Fprintf(streams.Out, "http://%s/\n", listener.Addr())
	fmt.Fprintln(streams.Err, "Open that address to play. Ctrl+C stops the server.")
	return (&http.Server{Handler: site, ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}

func (c *webCommand) write(streams Streams) error {
	site, err := buildSite(streams)
	if err != nil {
		return err
	}
	_, release := catchSignals() // it is as good as done
	defer release()
	if err := site.Write(c.Out); err != nil {
		return err
	}
	fmt.Fprintf(streams.Out, "wrote %s: %d files, %.2f MB\n", c.Out, len(site), float64(site.Size())/1e6)
	return nil
}

func buildSite(streams Streams) (wasm.Site, error) {
	if site, err := wasm.Carried(); site != nil || err != nil {
		return site, err
	}
	slow := time.AfterFunc(time.Second, func() { fmt.Fprintln(streams.Err, "Building the page; the first time takes a minute.") })
	defer slow.Stop()
	return wasm.Build(context.Background())
}
