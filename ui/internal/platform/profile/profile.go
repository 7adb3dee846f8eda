// Package profile owns all that a player has made or won: his games, his drafts and his progress.
//
// Several windows or tabs share one store, so there is one rule: a window changes only what
// it holds. A new game or draft gets a new name, and is held for as long as it is open. What
// all windows share is changed with [Profile.Update], on top of what the others have done.
package profile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// ErrInUse is the error of a change to what another window holds.
var ErrInUse = errors.New("it is open in another window or tab; close it there first")

// labelEnding marks the small record beside each item, which lists are made from.
const labelEnding = ".label"

// Profile is one window's way to a store.
type Profile struct {
	store store.Store
	held  map[string]func()
}

// Label is what a list says of an item. An item that an earlier version stored has none.
type Label struct {
	Title  string    `json:"title"`
	Detail string    `json:"detail,omitempty"`
	When   time.Time `json:"when"`
}

// Date returns when the item was written, for the player to read.
func (l Label) Date() string {
	if l.When.IsZero() {
		return "from an earlier version"
	}
	return l.When.Local().Format("2 Jan 2006, 15:04")
}

// Item is a stored game or draft.
type Item struct {
	Name string
	Label
}

// Open returns a window's way to a store.
func Open(s store.Store) *Profile { return &Profile{store: s, held: map[string]func(){}} }

// NewID returns a part of a name that no other window will come up with.
func NewID() string { return fmt.Sprintf("%016x", rand.Uint64()) }

// List returns the items whose names have one of some beginnings, newest first.
func (p *Profile) List(beginnings ...string) (items []Item) {
	names, _ := p.store.Names() // a store that does not work says so when it is written to
	for _, name := range names {
		wanted := slices.ContainsFunc(beginnings, func(beginning string) bool { return strings.HasPrefix(name, beginning) })
		if wanted && !strings.HasSuffix(name, labelEnding) {
			item := Item{Name: name}
			if data, err := p.store.Read(name + labelEnding); err == nil {
				_ = json.Unmarshal(data, &item.Label) // with a damaged label, it is listed without one
			}
			items = append(items, item)
		}
	}
	slices.SortStableFunc(items, func(a, b Item) int { return b.When.Compare(a.When) })
	return items
}

// Read returns an item's data, whoever holds it.
func (p *Profile) Read(name string) ([]byte, error) { return p.store.Read(name) }

// Hold makes a name this window's, unless it is another's.
func (p *Profile) Hold(name string) error {
	if p.held[name] != nil {
		return nil
	}
	unlock, ok := p.store.Lock(name)
	if !ok {
		return ErrInUse
	}
	p.held[name] = unlock
	return nil
}

// Release lets other windows have some names.
func (p *Profile) Release(names ...string) {
	for _, name := range names {
		if unlock := p.held[name]; unlock != nil {
			delete(p.held, name)
			unlock()
		}
	}
}

// Close releases everything, as the end of the program does.
func (p *Profile) Close() { p.Release(slices.Collect(maps.Keys(p.held))...) }

// Free reports whether no window holds a name, not even this one.
func (p *Profile) Free(name string) bool {
	unlock, ok := p.store.Lock(name)
	if ok {
		unlock()
	}
	return ok && p.held[name] == nil
}

// Write stores an item, and holds it from then on.
func (p *Profile) Write(name, title, detail string, data []byte) error {
	if err := p.Hold(name); err != nil {
		return err
	}
	store.AskToKeep()
	return p.put(name, Label{title, detail, time.Now()}, data)
}

// Share stores what any window may replace, since none of the player's work is in it.
func (p *Profile) Share(name, title string, data []byte) error {
	return p.put(name, Label{Title: title, When: time.Now()}, data)
}

func (p *Profile) put(name string, label Label, data []byte) error {
	if err := p.store.Write(name, data); err != nil {
		return err
	}
	text, _ := json.Marshal(label) // words and a time that was read or is now cannot fail
	return p.store.Write(name+labelEnding, text)
}

// Delete removes an item for good. Call it only when the player has said so, or when its work is safe elsewhere.
func (p *Profile) Delete(name string) error {
	if p.held[name] == nil {
		defer p.Release(name)
	}
	if err := p.Hold(name); err != nil {
		return err
	}
	if err := p.store.Remove(name); err != nil {
		return err
	}
	return p.store.Remove(name + labelEnding)
}

// Update changes data that all windows share. Change gets it as it is now, or nil if there is none.
func (p *Profile) Update(name string, change func(stored []byte) ([]byte, error)) error {
	const tries, pause = 50, 10 * time.Millisecond // another window holds it for one write only
	err := p.Hold(name)
	for try := 0; err != nil && try < tries; try++ {
		time.Sleep(pause)
		err = p.Hold(name)
	}
	if err != nil {
		return err
	}
	defer p.Release(name)
	data, err := p.store.Read(name)
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		data, err = change(data)
	}
	if err != nil {
		return err
	}
	return p.store.Write(name, data)
}
