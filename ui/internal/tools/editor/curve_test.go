package editor

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

func TestACurveIsBentByItsPointsInOneStep(t *testing.T) {
	d := open(t, "worth-the-walk")
	before := d.text()
	middle, last := d.find("Point 2, 0.9"), d.find("Point 20, 1")
	d.drag(middle, geom.V(middle.X+(last.X-middle.X)*15/18, middle.Y))
	assert.Contains(t, d.text(), "curve: [[0, 0], [17, 0.9], [20, 1]]")
	d.keys("Ctrl+z")
	assert.Equal(t, before, d.text())
	d.drag(middle, last.Add(geom.V(20, 0)))
	assert.Regexp(t, `curve: \[\[0, 0\], \[1?\d, 1\], \[20, 1\]\]`, d.text(), "it does not pass its neighbour")
}
