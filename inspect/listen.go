//go:build !js

package inspect

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"time"
)

const (
	stepTimeout = 5 * time.Second // for the game to come to a request
	ioTimeout   = 10 * time.Second
)

// Listen serves the hub to gatherer attach, on a loopback address such as
// "127.0.0.1:0", and refuses any other. Whoever has the URL can change what the
// agents do, so show it only to the developer. It lasts until [Hub.Close].
func (h *Hub) Listen(address string) (url string, err error) {
	host, port, err := net.SplitHostPort(address)
	if host == "localhost" {
		host = "127.0.0.1"
	}
	if ip, notIP := netip.ParseAddr(host); err != nil || notIP != nil || !ip.IsLoopback() {
		return "", fmt.Errorf(`the debugger listens only on this machine, and %q is not a loopback address with a port; use "127.0.0.1:0"`, address)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return "", err
	}
	if h.remote.jobs == nil {
		h.remote.jobs, h.remote.heard = make(chan *job, mostWaiting), map[string]time.Time{}
	}
	handler := &handler{hub: h, jobs: h.remote.jobs, host: listener.Addr().String(), path: "/" + rand.Text(), compiling: make(chan struct{}, 1)}
	server := &http.Server{
		Handler: handler, MaxHeaderBytes: 8 << 10, ErrorLog: slog.NewLogLogger(slog.DiscardHandler, slog.LevelError),
		ReadTimeout: ioTimeout, WriteTimeout: ioTimeout + 2*stepTimeout, IdleTimeout: ioTimeout,
	}
	go func() { _ = server.Serve(listener) }() // which ends with Close
	h.remote.closers = append(h.remote.closers, func() error {
		_ = listener.Close() // at once, also if Serve has yet to begin
		if err := server.Close(); !errors.Is(err, net.ErrClosed) {
			return err
		}
		return nil
	})
	return "http://" + handler.host + handler.path, nil
}

// handler answers clients, on goroutines of its own. It touches the hub only through jobs.
type handler struct {
	hub        *Hub
	jobs       chan *job
	host, path string
	compiling  chan struct{} // one brain at a time
}

func (s *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	reply := Reply{Version: Version}
	request, status, err := s.read(w, r)
	if err == nil {
		status, err = s.answer(r.Context(), request, &reply)
	}
	if err != nil {
		reply.Error = err.Error()
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(reply) // the client may have gone
}

func (s *handler) read(w http.ResponseWriter, r *http.Request) (request Request, status int, err error) {
	_, port, _ := net.SplitHostPort(s.host)
	origin := r.Header.Get("Origin")
	switch {
	case r.Host != s.host && r.Host != "localhost:"+port:
		return request, http.StatusForbidden, errors.New("the request is for another host; use the URL that the game gave")
	case origin != "" && origin != "http://"+r.Host, r.Header.Get("Sec-Fetch-Site") == "cross-site", r.Header.Get("Sec-Fetch-Site") == "same-site":
		return request, http.StatusForbidden, errors.New("a web page of another origin may not use the debugger")
	case subtle.ConstantTimeCompare([]byte(r.URL.Path), []byte(s.path)) != 1:
		return request, http.StatusForbidden, errors.New("the token is missing or wrong; use the whole URL that this run of the game gave")
	case r.Method == http.MethodGet:
		return Request{Version: Version, Look: Query{List: MostListed}}, http.StatusOK, nil
	case r.Method != http.MethodPost:
		return request, http.StatusMethodNotAllowed, errors.New("post a request, as JSON")
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, MostRequestBytes))
	if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
		return request, http.StatusRequestEntityTooLarge, fmt.Errorf("the request is past the limit of %d MiB", MostRequestBytes>>20)
	}
	err = errors.Join(err, json.Unmarshal(body, &request))
	switch {
	case request.Version > Version:
		return request, http.StatusBadRequest, fmt.Errorf("the game speaks version %d of the protocol, not %d; update its package inspect", Version, request.Version)
	case err != nil:
		return request, http.StatusBadRequest, fmt.Errorf("the request is not understood: %w", err)
	case request.Version != Version || len(request.Client) > 100:
		return request, http.StatusBadRequest, fmt.Errorf("a request needs the version %d, and a client of at most 100 bytes", Version)
	}
	return request, http.StatusOK, nil
}

func (s *handler) answer(ctx context.Context, request Request, reply *Reply) (status int, err error) {
	h, client := s.hub, "client "+request.Client // never the name of the game's own panel
	var commit func() string
	var refusal error
	if c := request.Command; c != nil && c.Do == Apply {
		commit, refusal, err = s.compile(ctx, *c)
	}
	if err == nil {
		err = s.inGame(ctx, func() {
			_, known := h.remote.heard[client]
			if known || len(h.remote.heard) < mostClients {
				h.remote.heard[client] = time.Now()
			} else if request.Command != nil {
				refusal = errors.New("the game has too many clients; try again in a moment")
			}
			switch {
			case refusal != nil || request.Command == nil:
			case commit != nil:
				reply.Said = commit()
			default:
				refusal = h.do(*request.Command, client)
			}
			reply.View = h.Look(request.Look)
		})
	}
	switch {
	case err != nil:
		return http.StatusServiceUnavailable, err
	case refusal != nil:
		return http.StatusUnprocessableEntity, refusal
	}
	return http.StatusOK, nil
}

// compile checks a brain here, so that the game does not wait for it.
func (s *handler) compile(ctx context.Context, c Command) (commit func() string, refusal, err error) {
	var compile func() (func() string, error)
	err = s.inGame(ctx, func() { compile, refusal = s.hub.prepareApply(c) })
	if err == nil && refusal == nil {
		s.compiling <- struct{}{}
		commit, refusal = compile()
		<-s.compiling
	}
	return commit, refusal, err
}

// inGame has the next [Hub.Step] do some work, and waits for it. After an error it is never done.
func (s *handler) inGame(ctx context.Context, work func()) error {
	ctx, cancel := context.WithTimeout(ctx, stepTimeout)
	defer cancel()
	j := &job{work: work, done: make(chan struct{})}
	select {
	case s.jobs <- j:
	case <-ctx.Done():
	}
	select {
	case <-j.done:
	case <-ctx.Done():
		if j.taken.CompareAndSwap(false, true) {
			return errors.New("the game does not answer; it must call Hub.Step on every tick, also while that says false")
		}
		<-j.done
	}
	return nil
}
