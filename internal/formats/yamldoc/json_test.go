package yamldoc_test

import (
	"fmt"
	"testing"

	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func spelt(n *yamldoc.Node) string {
	text := fmt.Sprintf("(%v %q %v", n.Kind, n.Text, n.Quoted)
	for _, item := range n.Items {
		text += spelt(item)
	}
	for _, pair := range n.Pairs {
		text += spelt(pair.Key) + spelt(pair.Value)
	}
	return text + ")"
}

func TestJSONReadsAsItDoesInYAML(t *testing.T) {
	for _, text := range []string{`7`, `"a"`, `{"a": [1, -2.5e3, [], {}, [[null]]], "b\"\\": {"<<": true, "c": "x, ]} \n\u00e9"}}`} {
		file, fault := yamldoc.Parse("f", []byte(text))
		require.Nil(t, fault)
		root, fault := yamldoc.ParseJSON("f", []byte(text))
		require.Nil(t, fault)
		assert.Equal(t, spelt(file.Root), spelt(root))
	}
	root, _ := yamldoc.ParseJSON("f", []byte(`"\ud83d\ude00\/"`))
	assert.Equal(t, "😀/", root.Text)
	for text, cause := range map[string]string{"": "not JSON", "[1,": "not JSON", `{"a": 1, "a": 2}`: "twice"} {
		_, fault := yamldoc.ParseJSON("f", []byte(text))
		assert.ErrorContains(t, fault, cause)
	}
}
