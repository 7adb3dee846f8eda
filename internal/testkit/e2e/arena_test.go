//go:build !js

package e2e

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/sim/ladder"
)

// The rival asks for a new path on every tick, so its twenty matches would take minutes.
func TestASeriesInThePageGoesOnDrawingAndCanBeStopped(t *testing.T) {
	link, err := ladder.Link("version: 1\ntree: {parallel: [{do: Roam}, {do: Roam}]}")
	require.NoError(t, err)
	page := OpenBrowser(t, Device{Size: image.Pt(960, 600), Scale: 0.5})
	require.Empty(t, page.Visit(serve(t, site(t))+link))
	Choose(t, page, "The challenger", "Series")
	Expect(t, page, "Playing match 1 of 20")
	Await(t, page)
	Choose(t, page, "Stop")
	match := Expect(t, page, "Fog")
	assert.NotContains(t, match.String(), "Playing match")
	assert.Empty(t, match.Named("Journal"))
}

func TestASkippedMatchInThePageLeadsToItsTurningPoint(t *testing.T) {
	page := OpenBrowser(t, Device{Size: image.Pt(960, 600), Scale: 0.5})
	require.Empty(t, page.Visit(serve(t, site(t))))
	Choose(t, page, "Arena", "1. Idlers", "Skip")
	Expect(t, page, "Playing the match out")
	Expect(t, page, "You lose")
	Choose(t, page, "Turning point")
	Expect(t, page, "Drag to rewind")
}
