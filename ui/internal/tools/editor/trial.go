package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/quest"
	"github.com/gatherer/gatherer/ui/internal/kit/dialog"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// trial is a quest that is being played in the editor, with no game behind it.
type trial struct {
	*quest.Trial
	box  dialog.Box
	node string // that it stands at
}

// askToPlay asks for the starting values, and plays from the selected node or else from the start.
func (e *Editor) askToPlay() {
	q, err := quest.Parse(e.file.Path(), e.file.Bytes())
	if err != nil {
		e.dialogs.tell("The quest cannot be played yet", err)
		return
	}
	from, title := "", "Play from the start"
	if ids := e.selectedNodes(); len(ids) == 1 && !hasPicture(e.file.View().Node(ids[0])) {
		n := e.file.View().Node(ids[0])
		from, title = n.Name, strings.TrimSpace("Play from "+n.Title+" "+n.Subtitle)
	}
	value := func(label, hint string) *input {
		if e.starting[label] == nil {
			e.starting[label] = &input{label: label, hint: hint}
		}
		return e.starting[label]
	}
	walked, flags, items := value("Metres walked", "0"), value("Flags that are set", "none; it has "+strings.Join(q.Flags(), ", ")), map[string]*input{}
	inputs := []*input{walked}
	if len(q.Flags()) > 0 {
		inputs = append(inputs, flags)
	} else {
		flags.text = ""
	}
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
		holds = value("Game's checks that hold", "none; it has "+strings.Join(q.Checks(), ", "))
		inputs = append(inputs, holds)
	}
	e.dialogs.askFor(title, "These are the starting values. The game itself is not touched.", inputs, answer{"Play", func() {
		setup := quest.Setup{From: from, Give: map[string]int{}, Numbers: map[string]int{}, Seed: 1, Flags: flags.words(), Holds: holds.words()}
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
			run, err = q.Try(setup, e.host.Cast)
		}
		if err != nil {
			e.dialogs.ask("A starting value is wrong", widget.Capital(err.Error()), answer{"Mend it", e.askToPlay})
			return
		}
		e.trial = &trial{Trial: run}
		e.selectOnly()
	}})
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

func (e *Editor) choose(option int) {
	e.trial.World.Effects = nil
	switch {
	case e.trial.Scene("").Kind == quest.End:
		e.trial = nil
	case e.trial.Talking():
		e.notice.try(e.trial.Choose(option))
	default:
		e.trial.Travel()
	}
}

// showTrial adds the game's own dialog box, and keeps the node that it shows in view above it.
func (e *Editor) showTrial() {
	t, room := e.trial, e.view.Box
	if node := t.Scene("").Node; node != t.node {
		t.node = node
		if i := slices.IndexFunc(e.board.boxes, func(b *box) bool { return b.Name == node }); i >= 0 {
			e.view.LookAt(e.board.boxes[i].rect().Centre().Add(geom.V(0, room.H()*0.2/e.view.Zoom())))
		}
	}
	page := dialog.PageOf(t.Run, "")
	if len(page.Tags) > 0 {
		page.Asides = append(page.Asides, "Tags: "+strings.Join(page.Tags, ", "))
	}
	if len(t.World.Effects) > 0 {
		page.Asides = append(page.Asides, "The game would do: "+strings.Join(t.World.Effects, ", "))
	}
	t.box.Show(e.Layer, room, page, e.choose)
}
