package session

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// watchEvery is how often the brain files are looked at. Asking for a few
// files' times is cheap, and unlike a watch on a file it survives editors that
// save by renaming, folders that are replaced, and network drives.
const watchEvery = 200 * time.Millisecond

// Reloader gives the units a brain again when its file is saved.
type Reloader struct {
	session *Session
	last    time.Time
	watched map[string]*watchedBrain
}

type watchedBrain struct {
	stamps  map[string]stamp
	changed bool // since the last load; it is loaded once the files have stood still
	err     error
}

type stamp struct{ size, modified int64 }

func stampOf(path string) stamp {
	info, err := os.Stat(filepath.FromSlash(path))
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

// NewReloader starts to watch the files of the brains that a session was started with.
func NewReloader(s *Session) *Reloader {
	r := &Reloader{session: s, watched: map[string]*watchedBrain{}}
	for name, source := range s.own.brains {
		if s.library.sources[name] != nil {
			r.watched[name] = &watchedBrain{stamps: map[string]stamp{}}
			r.watched[name].watch(source)
		}
	}
	return r
}

func (w *watchedBrain) watch(source *BrainSource) {
	for path := range source.Files {
		if _, known := w.stamps[path]; !known {
			w.stamps[path] = stampOf(path)
		}
	}
}

// Poll reloads what has been saved, and returns the titles of the brains that
// changed. Call it on every frame, with the wall clock.
func (r *Reloader) Poll(now time.Time) (reloaded []string) {
	if len(r.watched) == 0 || now.Sub(r.last) < watchEvery {
		return nil
	}
	r.last = now
	for _, name := range slices.Sorted(maps.Keys(r.watched)) {
		w, moving := r.watched[name], false
		for path, old := range w.stamps {
			w.stamps[path] = stampOf(path)
			moving = moving || w.stamps[path] != old
		}
		if w.changed && !moving {
			source := newSource(name)
			var differs bool
			differs, w.err = r.session.revise(name, source)
			if differs {
				reloaded = append(reloaded, BrainTitle(name))
			}
			w.watch(source)
		}
		w.changed = moving
	}
	return reloaded
}

// Err returns why a saved brain did not load, for as long as its file stays
// broken. The units keep the brain that they had.
func (r *Reloader) Err() error {
	for _, name := range slices.Sorted(maps.Keys(r.watched)) {
		if err := r.watched[name].err; err != nil {
			return err
		}
	}
	return nil
}
