//go:build js

// An Ebitengine game that only fills its screen, to time the page against.
package main

import (
	"image/color"
	"log"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

type game struct{}

func (game) Update() error { return nil }

func (game) Draw(screen *ebiten.Image) {
	screen.Fill(color.White)
	js.Global().Get("gatherer").Call("ready")
}

func (game) Layout(width, height int) (int, int) { return width, height }

func main() { log.Fatal(ebiten.RunGame(game{})) }
