package editor

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/quest"
	"github.com/gatherer/gatherer/ui/internal/kit/dialog"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// player tries out the open quest.
type player struct {
	workspace
	cast    func() quest.Cast
	dialogs *dialogs
	checker *checker

	starting map[string]*input // the starting values, by label
	trial    *trial            // nil unless one is being played
}

// trial is a quest that is being played in the editor, with no game behind it.
type trial struct {
	*quest.Trial
	box  dialog.Box
	node string // that it stands at
}

// askToPlay asks for the starting values, and plays from the selected node or else from the start.
func (p *player) askToPlay() {
	q, err := quest.Parse(p.file.Path(), p.file.Bytes())
	if err != nil {
		p.dialogs.tell("The quest cannot be played yet", p.checker.explain(err))
		return
	}
	from, title := "", "Play from the start"
	if ids := p.selection.nodes(); len(ids) == 1 && !hasPicture(p.file.View().Node(ids[0])) {
		n := p.file.View().Node(ids[0])
		from, title = n.Name, strings.TrimSpace("Play from "+n.Title+" "+n.Subtitle)
	}
	value := func(label, hint string) *input {
		if p.starting[label] == nil {
			p.starting[label] = &input{label: label, hint: hint}
		}
		return p.starting[label]
	}
	walked := value("Metres walked", "0")
	flags := value("Flags that are set", "none; it has "+strings.Join(q.Flags(), ", "))
	inputs := []*input{walked}
	if len(q.Flags()) > 0 {
		inputs = append(inputs, flags)
	} else {
		flags.text = ""
	}
	items := map[string]*input{}
	for _, name := range q.Items() {
		items[name] = value("Has "+name, "0")
		inputs = append(inputs, items[name])
	}
	numbers, holds := map[string]*input{}, &input{}
	for _, name := range q.Numbers() {
		numbers[name] = value("The number "+name, "")
		numbers[name].hint = strconv.Itoa(q.Begin(nil, quest.Cast{}, 0).Number(name))
		inputs = append(inputs, numbers[name])
	}
	if len(q.Checks()) > 0 {
		holds = value("Checks that hold", "none; it has "+strings.Join(q.Checks(), ", "))
		inputs = append(inputs, holds)
	}
	play := func() {
		setup := quest.Setup{From: from, Seed: 1, Flags: flags.words(), Holds: holds.words()}
		setup.Give, setup.Numbers = map[string]int{}, map[string]int{}
		metres, err := walked.count()
		setup.Walked = float64(metres)
		for name, in := range items {
			n, fault := in.count()
			setup.Give[name], err = n, cmp.Or(err, fault)
		}
		for name, in := range numbers {
			n, fault := in.number()
			setup.Numbers[name], err = n, cmp.Or(err, fault)
		}
		var run *quest.Trial
		if err == nil {
			run, err = q.Try(setup, p.cast())
		}
		if err != nil {
			p.dialogs.ask("A starting value is wrong", widget.Capital(err.Error()), answer{"Mend it", p.askToPlay})
			return
		}
		p.trial = &trial{Trial: run}
		p.selection.clear()
	}
	const text = "These are the starting values. The game itself is not touched."
	p.dialogs.askFor(title, text, inputs, answer{"Play", play})
}

func (in *input) count() (int, error) {
	n, err := strconv.ParseUint(cmp.Or(strings.TrimSpace(in.text), "0"), 10, 30)
	if err != nil {
		return 0, fmt.Errorf("%s is %q; give a whole number from 0", in.label, in.text)
	}
	return int(n), nil
}

// number returns a whole number of either sign, or the hint's if none is typed.
func (in *input) number() (int, error) {
	n, err := strconv.Atoi(cmp.Or(strings.TrimSpace(in.text), in.hint))
	if err != nil {
		return 0, fmt.Errorf("%s is %q; give a whole number", in.label, in.text)
	}
	return n, nil
}

func (in *input) words() (words []string) {
	for word := range strings.FieldsFuncSeq(in.text, func(r rune) bool { return r == ',' }) {
		words = append(words, strings.TrimSpace(word))
	}
	return words
}

func (p *player) stop() { p.trial = nil }

func (p *player) press(key string) {
	if option, ok := dialog.PageOf(p.trial.Run, "").Key(key); ok {
		p.choose(option)
	} else if key == "Esc" {
		p.stop()
	}
}

func (p *player) choose(option int) {
	p.trial.World.Effects = nil
	switch {
	case p.trial.Scene("").Kind == quest.End:
		p.stop()
	case p.trial.Talking():
		p.notice.try(p.trial.Choose(option))
	default:
		p.trial.Travel()
	}
}

// show adds the game's own dialog box, and keeps the node that it shows in view above it.
func (p *player) show() {
	t, room := p.trial, p.camera.Box
	if node := t.Scene("").Node; node != t.node {
		t.node = node
		if b := p.board.find(func(b *box) bool { return b.Name == node }); b != nil {
			p.camera.lookAtTop(b, room.H()*0.6)
		}
	}
	page := dialog.PageOf(t.Run, "")
	if len(page.Tags) > 0 {
		page.Asides = append(page.Asides, "Tags: "+strings.Join(page.Tags, ", "))
	}
	if len(t.World.Effects) > 0 {
		page.Asides = append(page.Asides, "The game would do: "+strings.Join(t.World.Effects, ", "))
	}
	t.box.Show(p.Layer, room, page, p.choose)
}
