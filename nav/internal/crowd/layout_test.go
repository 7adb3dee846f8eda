package crowd

import (
	"strconv"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
)

func TestWhatACrowdReadsMostFillsWholeLinesOfTheCache(t *testing.T) {
	if strconv.IntSize != 64 {
		t.Skip("the layout is for 64 bits")
	}
	const line = 64
	assert.EqualValues(t, line, unsafe.Sizeof(front{}))
	assert.EqualValues(t, line, unsafe.Sizeof(manner{}))
	assert.Zero(t, unsafe.Sizeof(Agent{})%line, "change the padding at its end")
}
