package session

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAGameThatCouldNotBeOpenedAgainIsNotStored(t *testing.T) {
	data, err := record{World: make([]byte, mostUnpacked)}.encode()(func() {})
	assert.ErrorContains(t, err, "the limit is 256 MiB")
	assert.Empty(t, data)
}
