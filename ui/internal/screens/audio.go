package screens

import (
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/platform/sound"
)

const secondsBetweenRoars = 6

// OpenSound starts to use the machine's sound device, if it has one.
func (a *App) OpenSound() { a.sound.Open() }

// heard returns how loud a place is, and on which side. What is off the screen fades away.
func (a *App) heard(at geom.Vec) (loudness, pan float64) {
	room := a.worldRoom()
	offset := a.camera.ToScreen(at).Sub(room.Centre()).Scale(2 / max(room.W(), room.H(), 1))
	return max(0, 1-offset.Len()/1.6), 0.7 * offset.X
}

// hear plays the sounds of a tick's events.
func (a *App) hear(events []game.Event) {
	play := func(effect sound.Effect, at geom.Vec, strength float64) {
		loudness, pan := a.heard(at)
		a.sound.Play(effect, loudness*strength, pan)
	}
	for _, e := range events {
		switch e.Kind {
		case game.Chopped:
			play(sound.Chop, e.At, 0.5)
		case game.Dropped, game.Felled, game.KnockedOut:
			play(sound.Drop, e.At, 0.9)
		case game.Stockpiled:
			if a.world.Unit(e.Unit).Carried() == 0 {
				play(sound.Drop, e.At, 0.6)
			}
		case game.Fled:
			play(sound.Alarm, e.At, 0.6)
		case game.EnemyEntered:
			if loudness, _ := a.heard(e.At); loudness > 0 && (a.world.Seconds() > a.nextRoar || a.world.Seconds() < a.nextRoar-secondsBetweenRoars) {
				a.nextRoar = a.world.Seconds() + secondsBetweenRoars
				play(sound.Roar, e.At, 1)
			}
		}
	}
}

// mix sets what goes on sounding: the nearest fire, for as long as the world runs.
func (a *App) mix() {
	loudest, side := 0.0, 0.0
	if state := a.flow.State(); state == playing || state == title {
		for _, fire := range a.world.Bonfires() {
			if loudness, pan := a.heard(fire.At); loudness > loudest {
				loudest, side = loudness, pan
			}
		}
	}
	a.sound.SetFire(0.35*loudest*loudest, side)
	a.sound.SetVolume(a.settings.share())
}
