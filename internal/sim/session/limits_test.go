package session_test

import (
	"bytes"
	"compress/gzip"
	"runtime"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/memcap"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASmallFileThatWouldFillMemoryIsRefusedBeforeAnythingIsBuilt(t *testing.T) {
	memcap.Run(t, func() { refuseBombs(t) })
}

func refuseBombs(t *testing.T) {
	route := `{"route":[` + strings.Repeat("{},", 400_000) + `{}]},`
	for name, c := range map[string]struct {
		opening, entry string
		times          int
	}{
		"80 million hashes":   {`"hashes":[`, strings.Repeat("{},", 100_000), 800},
		"20 million trees":    {`"level":{"trees":[`, strings.Repeat("0,", 100_000), 200},
		"many lists in one":   {`"level":{"beasts":[`, route, 20},
		"minds with no nodes": {`"world":{"minds":{"minds":[`, strings.Repeat("null,", 100_000), 100},
	} {
		var packed bytes.Buffer
		packer, err := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
		require.NoError(t, err)
		must := func(_ int, err error) { require.NoError(t, err) }
		must(packer.Write([]byte(`{"format":"gatherer recording","version":2,` + c.opening)))
		for entry := []byte(c.entry); c.times > 0; c.times-- {
			must(packer.Write(entry))
		}
		must(packer.Write([]byte("{}]}}")))
		require.NoError(t, packer.Close())

		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err = session.Load(packed.Bytes())
		runtime.ReadMemStats(&after)
		assert.ErrorContains(t, err, "past the limit", name)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(200<<20), name)
	}
}
