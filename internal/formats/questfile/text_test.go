package questfile_test

import (
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// saying returns a quest of one line, with some of its words replaced.
func saying(t *testing.T, text string, pairs ...string) *questfile.Quest {
	q, problems := questfile.Parse("q.yaml", []byte(strings.NewReplacer(pairs...).Replace(string(questtest.Saying(text)))))
	require.Empty(t, problems)
	return q
}

func TestRenamingAnEntryOutdatesNoTranslation(t *testing.T) {
	q := saying(t, "Hi {who}")
	stamp := q.Fingerprint("Hi {who}")
	assert.Equal(t, stamp, saying(t, "Hi {elf}", "name: who", "name: elf").Fingerprint("Hi {elf}"))
	assert.NotEqual(t, stamp, q.Fingerprint("Ho {who}"))
}

func TestAMissingTranslationFallsBack(t *testing.T) {
	text := saying(t, "Hi", `"Hi"`, "Hi, translations: {PT: Olá, pt_br: Oi}").Node("talk").Lines[0].Text
	assert.Equal(t, []string{"Oi", "Olá", "Hi"}, []string{text.In("pt-BR"), text.In("pt-PT"), text.In("de")})
	assert.Equal(t, []string{"zh-Hant-TW", "zh-Hant", "zh"}, questfile.Fallbacks("zh_hant_tw"))
}

func TestALanguageTagHasOneSpelling(t *testing.T) {
	for typed, want := range map[string]string{"DE": "de", "pt_br": "pt-BR", "ZH-hant-tw": "zh-Hant-TW", "German": "", "": ""} {
		assert.Equal(t, want, questfile.LanguageTag(typed))
	}
}
