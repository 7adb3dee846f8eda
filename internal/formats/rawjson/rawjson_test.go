package rawjson_test

import (
	"encoding/json"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/formats/rawjson"
)

// FuzzSplit holds the package to what encoding/json finds.
func FuzzSplit(f *testing.F) {
	for _, text := range []string{
		`{}`, ` { "a" : [1, {"b": "]"}] , "big":"x\\\"}\\" ,"\u0063": null } `, `{"big":{"a":1},"big":2}`,
		``, `}`, `{"a":}`, `{"a":1,}`, `{"a":1]`, `{"a":"\`, `{"big":1}{`, `{"big":1,"a":x}`, `[1]`,
	} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		var want, rest rawjson.Object
		var big json.RawMessage
		got, ok := rawjson.Split(text)
		err := rawjson.Unmarshal(text, &rest, rawjson.Parts{"big": &big})
		if json.Unmarshal(text, &want) != nil {
			require.True(t, err != nil || big != nil, "only a part goes unchecked")
		} else if want != nil && utf8.Valid(text) {
			require.True(t, ok)
			require.Equal(t, want, got)
			require.NoError(t, err)
			require.Equal(t, want["big"], big)
			require.Equal(t, want["a"], rest["a"])
		}
	})
}
