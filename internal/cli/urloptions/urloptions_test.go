package urloptions

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/sim/session"
)

func TestTheAddressSetsTheSameOptionsAsFlags(t *testing.T) {
	for query, want := range map[string]Options{
		"":                       {Options: session.Options{Seed: 1, Footmen: 8}},
		"debug=0&utm_source=web": {Options: session.Options{Seed: 1, Footmen: 8}},
		"utm_source=a;b&utm_campaign=50%&%=&seed=2": {Options: session.Options{Seed: 2, Footmen: 8}},
		"map=campaign%2Ffirst-wood":                 {Options: session.Options{Map: "campaign/first-wood", Seed: 1, Footmen: 8}},
		"seed=5&footmen=0&think=15&brain=gatherer-tree&map=crowd&debug": {
			Options: session.Options{Seed: 5, Think: 15, Brain: "gatherer-tree", Map: "crowd"}, Debug: true},
	} {
		got, err := Parse(query)
		require.NoError(t, err)
		assert.Equal(t, want, got, query)
	}
}

func TestABadOptionIsNamed(t *testing.T) {
	for query, want := range map[string]string{"think=0": "from 1 to 60", "seed=-1": `seed is "-1"`, "footmen=many": `footmen is "many"`, "map=%zz": "cannot be read",
		"map=guard": `no built-in map "guard"; `, "map=mine.tmx": "camp, collector-round", "brain=guerd": `did you mean "guard"?`} {
		_, err := Parse(query)
		assert.ErrorContains(t, err, want)
	}
}

func FuzzAnotherOptionChangesNothing(f *testing.F) {
	f.Add("a;b", "seed=2&debug")
	f.Add("50%", "map=%zz")
	f.Fuzz(func(t *testing.T, value, query string) {
		want, wantErr := Parse(query)
		got, err := Parse("utm_source=" + strings.ReplaceAll(value, "&", "") + "&" + query)
		assert.Equal(t, want, got)
		assert.Equal(t, wantErr == nil, err == nil)
	})
}
