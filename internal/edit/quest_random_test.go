package edit_test

import (
	"testing"

	"github.com/gatherer/gatherer/internal/edit"
	"github.com/gatherer/gatherer/internal/edit/gametools"
	"github.com/gatherer/gatherer/internal/questtest"
	"github.com/stretchr/testify/require"
)

func TestLoadingThenSavingARandomQuestChangesNoByte(t *testing.T) {
	tools := gametools.Tools()
	for seed := range uint64(150) {
		file := questtest.Random(seed)
		document, err := edit.Open("q.yaml", file, tools)
		require.NoError(t, err)
		require.Equal(t, string(file), string(document.Bytes()))
	}
}
