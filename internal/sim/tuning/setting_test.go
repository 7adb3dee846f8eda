package tuning_test

import (
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/sim/tuning"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const file = `# load: 12 is a guess
version: 1
blackboard:
  load:   12   # logs
  chase: {type: number, default: 3}
  calm: true
  post: [1, 2]
  word: hello

team:
  shared: {raids: 0,  alarm: 12}
  roles: {chop: {do: Wait, with: {seconds: 12}}}
`

func TestASettingChangesItsValueAndNothingElse(t *testing.T) {
	for setting, change := range map[tuning.Setting][2]string{
		{"load", "17.2"}: {"12   #", "17.2   #"}, {"chase", "-1"}: {"default: 3", "default: -1"}, {"alarm", "4"}: {"alarm: 12", "alarm: 4"},
		{"calm", "false"}: {"true", "false"}, {"post", "3,4"}: {"[1, 2]", "[3, 4]"}, {"word", "7"}: {"hello", `"7"`},
	} {
		for _, text := range []string{file, "\ufeff" + strings.ReplaceAll(file, "\n", "\r\n"), strings.TrimSpace(file)} {
			changed, err := tuning.Apply([]byte(text), []tuning.Setting{setting})
			require.NoError(t, err)
			assert.Equal(t, strings.Replace(text, change[0], change[1], 1), string(changed))
		}
	}
}

func TestASettingThatDoesNotFitSaysWhy(t *testing.T) {
	for setting, cause := range map[tuning.Setting]string{
		{"lod", "1"}: `did you mean "load"`, {"load", "many"}: "holds a number", {"load", ".inf"}: "holds a number",
		{"load", "1\ncalm: 2"}: "holds a number", {"calm", "3"}: "holds a bool", {"post", "]["}: "holds a point",
	} {
		_, err := tuning.Apply([]byte(file), []tuning.Setting{setting})
		assert.ErrorContains(t, err, cause)
	}
}
