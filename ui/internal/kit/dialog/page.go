package dialog

import (
	"slices"
	"strconv"

	"github.com/gatherer/gatherer/quest"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// Page is a moment of a run, in the words that the box shows.
type Page struct {
	quest.Scene
	Fire string // the bonfire that it is told at
	// Corner, if it has a label, is a small button beside the title.
	Corner widget.Button
	// Asides are small lines under the text, for a designer.
	Asides []string

	given                    int // 1 more than the option that has been taken already, or 0
	language, title, heading string
	paired                   bool // the options stand two abreast, on a low screen
	untranslated             bool
	color                    paint.Color
}

// PageOf returns the page that a run stands at.
func PageOf(run *quest.Run, language string) Page {
	p := Page{Scene: run.Scene(language), Fire: run.LastVisit(), language: language, title: run.Title(language), color: theme.Running}
	p.untranslated = untranslated(run, language)
	p.heading = widget.Capital(p.Speaker.Name)
	only := func(text string) []quest.Option { return []quest.Option{{Number: 1, Text: say(language, text)}} }
	switch {
	case p.Stuck:
		p.heading, p.color = say(language, "The quest cannot go on from here."), theme.Failure
	case p.Kind == quest.End && run.Talking():
		p.heading, p.color, p.Options = say(language, "Quest complete"), theme.Success, only("Close")
	case p.Kind == quest.End:
		p.heading, p.color = say(language, "Quest complete"), theme.Success
	case !run.Talking():
		p.heading, p.Options = whereTo(p.Scene, language), only("Go there")
	case p.Kind == quest.Trade:
		p.Options[0].Text, p.Options[1].Text = say(language, "Trade"), say(language, "No, thanks")
	case len(p.Options) == 0:
		p.Options = only("Continue")
	}
	return p
}

// Answered returns the page as it is shown in a replay, with the option that was taken.
func (p Page) Answered(option int) Page {
	p.given = option + 1
	return p
}

// Key returns the option that a key takes: a digit its own, and Enter or Space the only one.
func (p Page) Key(key string) (option int, ok bool) {
	options := p.Options
	if i := slices.IndexFunc(options, func(o quest.Option) bool { return strconv.Itoa(o.Number) == key }); i >= 0 {
		return i, !options[i].Disabled
	}
	return 0, len(options) == 1 && (key == "Enter" || key == " " || key == "Space")
}
