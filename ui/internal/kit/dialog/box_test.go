package dialog

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/quest"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

func TestALowRoomIsFilledBeforeAnAnswerIsHidden(t *testing.T) {
	c, err := paint.NewCanvas()
	require.NoError(t, err)
	var drawn []string
	c.OnText = func(line string, _ geom.Rect) { drawn = append(drawn, line) }
	c.Begin(ebiten.NewImage(844, 314), paint.View{Scale: 1})

	page := Page{heading: "Juna"}
	page.Text = "Tiger trouble?"
	page.Options = slices.Repeat([]quest.Option{{ID: "answer", Text: "Yes"}}, 6)
	layer := &widget.Layer{Canvas: c}
	new(Box).Show(layer, geom.Box(0, 0, 844, 314), page, func(int) {})
	layer.Draw(c)
	assert.Len(t, slices.DeleteFunc(drawn, func(line string) bool { return line != "Yes" }), 6)
}
