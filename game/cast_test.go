package game_test

import (
	"bytes"
	"testing"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/gatherer/gatherer/quest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestALineAgreesWithEveryGeneratedCharacter(t *testing.T) {
	said := func(file []byte) map[string]bool {
		q, err := quest.Parse("q.yaml", file)
		require.NoError(t, err)
		hints := map[string]bool{}
		for seed := range uint64(200) {
			hints[q.Begin(nil, game.Cast(), seed).Scene("").Text] = true
		}
		return hints
	}
	file := questtest.WithNumbers(`start: {kind: start, hint: "{who, select, female {She} male {He} other {They}} waits."}`)
	assert.Equal(t, map[string]bool{"She waits.": true, "He waits.": true}, said(file))

	file = questtest.With(`start: {kind: start, hint: "{who}"}`)
	for name := range said(bytes.Replace(file, []byte("type: character"), []byte("type: character, gender: female"), 1)) {
		assert.Equal(t, "female", game.Cast().Genders[name], name)
	}
}
