package main

import (
	"os"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAMouseThatKeepsRunningForTheCheeseSometimesGetsItAndIsSometimesCaught(t *testing.T) {
	g, err := newGame()
	require.NoError(t, err)
	for range 5 * 3600 {
		g.mouse.MoveTo(cheese, 0.1)
		require.NoError(t, g.Update())
	}
	g.Draw(ebiten.NewImage(g.Layout(0, 0)))
	assert.Positive(t, g.eaten)
	assert.Positive(t, g.caught)
}

func TestTheGameIsUnder150Lines(t *testing.T) {
	source, err := os.ReadFile("main.go")
	require.NoError(t, err)
	assert.Less(t, strings.Count(string(source), "\n"), 150)
}
