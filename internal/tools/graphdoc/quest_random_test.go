package graphdoc_test

import (
	"testing"

	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/gatherer/gatherer/internal/testkit/sweep"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/stretchr/testify/require"
)

func TestLoadingThenSavingARandomQuestChangesNoByte(t *testing.T) {
	tools := gameTools()
	for seed := range sweep.Seeds(150) {
		file := questtest.Random(seed)
		document, err := graphdoc.Open("q.yaml", file, tools)
		require.NoError(t, err)
		require.Equal(t, string(file), string(document.Bytes()))
	}
}
