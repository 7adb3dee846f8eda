package screens

import (
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/platform/sound"
)

const (
	secondsBetweenRoars = 6
	earshot             = 1.6 // how far a sound carries, where 1 is the edge of the view
	stereoWidth         = 0.7
	fireLoudness        = 0.35
)

// audio turns what happens in view into sound.
type audio struct {
	sound.Player
	roaredAt      float64 // in game seconds
	fire, firePan float64 // of the nearest bonfire, in this update
}

// heard returns how loud a place is, and on which side. What is off the screen fades away.
func heard(view geom.Rect, at geom.Vec) (loudness, pan float64) {
	offset := at.Sub(view.Centre()).Scale(2 / max(view.W(), view.H(), 1))
	return max(0, 1-offset.Len()/earshot), stereoWidth * offset.X
}

// hear plays the sounds of a tick's events.
func (a *audio) hear(w *game.World, view geom.Rect, events []game.Event) {
	for _, e := range events {
		loudness, pan := heard(view, e.At)
		switch {
		case e.Kind == game.Chopped:
			a.Play(sound.Chop, 0.5*loudness, pan)
		case e.Kind == game.Dropped, e.Kind == game.Felled, e.Kind == game.KnockedOut:
			a.Play(sound.Drop, 0.9*loudness, pan)
		case e.Kind == game.Stockpiled && w.Unit(e.Unit).Carried() == 0:
			a.Play(sound.Drop, 0.6*loudness, pan)
		case e.Kind == game.Alarm:
			a.Play(sound.Alarm, 0.9, pan) // wherever it is
		case e.Kind == game.Hurt && w.Teams() != nil:
			a.Play(sound.Chop, 0.9*loudness, pan)
		case e.Kind == game.Fled:
			a.Play(sound.Alarm, 0.6*loudness, pan)
		case e.Kind == game.EnemyEntered && loudness > 0 && (w.Seconds() > a.roaredAt+secondsBetweenRoars || w.Seconds() < a.roaredAt || a.roaredAt == 0):
			a.roaredAt = w.Seconds()
			a.Play(sound.Roar, loudness, pan)
		}
	}
}

// hearFires lets the nearest bonfire crackle through this update.
func (a *audio) hearFires(w *game.World, view geom.Rect) {
	for _, fire := range w.Bonfires() {
		if loudness, pan := heard(view, fire.At); loudness > a.fire {
			a.fire, a.firePan = loudness, pan
		}
	}
}

// mix ends an update.
func (a *audio) mix(volume float64) {
	a.SetFire(fireLoudness*a.fire*a.fire, a.firePan)
	a.SetVolume(volume)
	a.fire = 0
}
