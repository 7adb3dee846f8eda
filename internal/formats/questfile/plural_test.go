package questfile

import (
	"encoding/json"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// askNode prints the forms of each language that Node has rules for.
const askNode = `
const letters = [..."abcdefghijklmnopqrstuvwxyz"], counts = [...Array(1201).keys(), 1e6], forms = {}
const tags = letters.flatMap(a => letters.flatMap(b => ["", ...letters].map(c => a + b + c)))
for (const tag of Intl.PluralRules.supportedLocalesOf([...tags, "pt-PT", "pt-BR", "pt-AO"])) {
	const of = type => { const rules = new Intl.PluralRules(tag, {type}); return counts.map(n => rules.select(n)) }
	forms[tag] = {plural: of("cardinal"), selectordinal: of("ordinal")}
}
console.log(JSON.stringify({CLDR: process.versions.cldr, counts, forms}))`

func TestFormsAgreeWithNode(t *testing.T) {
	node, err := exec.LookPath("node")
	if err != nil {
		t.Skip("this test needs node on the PATH")
	}
	printed, err := exec.Command(node, "-e", askNode).Output()
	require.NoError(t, err)
	var theirs struct {
		CLDR   string
		Counts []int
		Forms  map[string]map[branching][]string
	}
	require.NoError(t, json.Unmarshal(printed, &theirs))
	if theirs.CLDR != "48.0" {
		t.Skipf("this test knows the differences from CLDR 48, and node has %s", theirs.CLDR)
	}
	differ := map[branching][]string{}
	for tag, kinds := range theirs.Forms {
		for kind, forms := range kinds {
			for i, count := range theirs.Counts {
				if ours := rulesOf(tag).selectors(kind, count)[1]; ours != forms[i] {
					t.Logf("%s %s of %d: %s, and in Node %s", tag, kind, count, ours, forms[i])
					differ[kind] = append(differ[kind], tag)
					break
				}
			}
		}
	}
	t.Log(len(theirs.Forms), "languages")
	assert.Empty(t, differ[byCount])
	assert.ElementsMatch(t, append([]string{"az"}, newerOrdinals...), differ[byRank], "x/text misses the hundreds of az from 1,100 on")
}
