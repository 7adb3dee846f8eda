package wasm

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDataSegmentsAreJoinedWithZerosBetween(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x02\x01x"
	const pieces = "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
	joined, err := joinSegments([]byte(before + pieces + after))
	require.NoError(t, err)
	assert.Equal(t, before+"\x0b\x0c\x01"+"\x00\x41\x00\x0b\x06\x00ab\x00\x00c"+after, string(joined))

	_, err = joinSegments([]byte(before + pieces[:9]))
	assert.ErrorIs(t, err, errModule)
	_, err = joinSegments([]byte(before + "\x0b\x04\x01\x01\x01a"))
	assert.ErrorIs(t, err, errModule, "a passive segment has no place")
}
