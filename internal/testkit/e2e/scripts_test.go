//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// sample is a line of dialog that needs two rows, and a short answer.
type sample struct {
	line, answer string
	rightToLeft  bool
}

var samples = map[string]sample{
	"Japanese": {
		line:   "こんばんは、旅の人。森の奥には虎が住んでいます。Miraが薪を25本集めるまで、この焚き火のそばで待っていてください。",
		answer: "待ちましょう",
	},
	"Arabic": {
		line:   "مساء الخير أيها المسافر. يعيش نمر في أعماق الغابة (قرب البركة)، فانتظر هنا عند النار حتى تجمع Mira لنا 25 قطعة من الحطب ثم نمضي معًا إلى المخيم.",
		answer: "سأنتظر هنا", rightToLeft: true,
	},
	"Hindi": {
		line:   "नमस्ते यात्री। जंगल के भीतर एक बाघ रहता है, इसलिए जब तक Mira हमारे लिए 25 लकड़ियाँ इकट्ठी नहीं कर लेती, कृपया इसी अग्नि के पास प्रतीक्षा कीजिए।",
		answer: "प्रतीक्षा करूँगी",
	},
}

func (s sample) quest(t *testing.T) (file string) {
	const quest = `version: 2
quest: {id: qwait, title: Waiting}
blackboard:
  emira: {name: mira, type: character, builtin: narrator}
nodes:
  nstart: {kind: start, next: ntalk}
  nmira: {kind: property, entry: emira}
  ntalk: {kind: dialog, speaker: nmira, lines: [{id: lone, text: %[1]q}], next: nask}
  nask: {kind: choice, answers: [{id: ayes, text: %[2]q, next: nend}, {id: ano, text: Never, next: nend}]}
  nend: {kind: end, outcome: Done}
`
	file = filepath.Join(t.TempDir(), "wait.yaml")
	require.NoError(t, os.WriteFile(file, fmt.Appendf(nil, quest, s.line, s.answer), 0o644))
	return file
}

// ends returns a place just inside the end of a word where reading starts, and one at the other.
func (s sample) ends(w Word) (start, end image.Point) {
	left, right := image.Pt(w.Box.Min.X+1, w.At().Y), image.Pt(w.Box.Max.X-1, w.At().Y)
	if s.rightToLeft {
		return right, left
	}
	return left, right
}

// edit takes an editor that has the sample's quest open.
func (s sample) edit(t *testing.T, player Player) {
	Find(t, player, s.answer)
	Choose(t, player, "Frame all")
	start, _ := s.ends(Find(t, player, s.answer))
	player.Click(start)
	Await(t, player)
	player.Type("7")
	_, end := s.ends(Find(t, player, "7"+s.answer))

	player.Drag(start.Add(end).Div(2), end)
	player.Type("8")
	typed := regexp.MustCompile(`7(\PN+)8`)
	words := Until(t, player, "the second half replaced", func(w Words) bool { return typed.MatchString(w.String()) })
	kept := typed.FindStringSubmatch(words.String())[1]
	assert.True(t, strings.HasPrefix(s.answer, kept), kept)
	assert.InDelta(t, 0.5, float64(len(kept))/float64(len(s.answer)), 0.25, kept)
	press(t, player, "Return")
}

func (s sample) play(t *testing.T, player Player) {
	Choose(t, player, "Play from here", "Play", "Go there")
	words, foot := player.Read().All, image.Rect(400, 400, 1280, 720)
	speaker := slices.IndexFunc(words, func(w Word) bool { return w.Text == "Narrator" && w.At().In(foot) })
	first, second := words[speaker+1], words[speaker+2]
	assert.Equal(t, strings.ReplaceAll(s.line, " ", ""), strings.ReplaceAll(first.Text+second.Text, " ", ""))
	firstStart, _ := s.ends(first)
	secondStart, _ := s.ends(second)
	assert.InDelta(t, firstStart.X, secondStart.X, 1, "both rows start at the side where reading does")
	const ink = 0xf3efe4
	See(t, player, "the second row drawn", func(p Picture) bool { return p.Count(second.Box, ink) > 10 })
}

func TestScriptsAreWrappedAlignedAndEdited(t *testing.T) {
	for name, s := range samples {
		t.Run(name+" in a window", func(t *testing.T) {
			w := OpenWindow(t, desktop, program(t), "edit", s.quest(t))
			s.edit(t, w)
			s.play(t, w)
		})
		t.Run(name+" in a browser", func(t *testing.T) {
			p := OpenBrowser(t, Device{Size: desktop, Scale: 1})
			require.Empty(t, p.Visit(serve(t, site(t))+"?edit=soup"))
			Choose(t, p, "Open", "A file…")
			p.Upload(s.quest(t))
			s.edit(t, p)
			s.play(t, p)
		})
	}
}
