package quest

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

func (c *checker) checkTexts() {
	languages := c.q.Languages()
	for _, p := range c.q.Passages() {
		if strings.TrimSpace(p.Source) == "" {
			c.warn(p.Node, p.Line, "this text is empty; write it")
			continue
		}
		c.checkWording(p, p.Source, "the text")
		for _, tag := range slices.Sorted(maps.Keys(p.Translations)) {
			translation := p.Translations[tag]
			c.checkWording(p, translation.Text, "the "+tag+" translation")
			if translation.Of != "" && translation.Of != c.q.Fingerprint(p.Source) {
				c.warn(p.Node, p.Line, "the %s translation is older than its source %s; translate it again, or remove its key of if it still fits", tag, excerpt(p.Source))
			}
		}
		if missing := slices.DeleteFunc(slices.Clone(languages), func(tag string) bool { return p.Translations[tag].Text != "" }); len(missing) > 0 {
			c.warn(p.Node, p.Line, "the %s translation of %s is missing; add it in the dialog sheet", strings.Join(missing, ", "), excerpt(p.Source))
		}
	}
}

func (c *checker) checkWording(p questfile.Passage, text, what string) {
	for _, name := range c.q.Unknown(text) {
		c.fail(p.Node, p.Line, "%s names {%s}, which is not on the blackboard; %s", what, name, c.Cure(name, c.q.Names()))
	}
	for _, mention := range c.q.Unreplaced(text) {
		c.warn(p.Node, p.Line, "%s has %s, which is shown as it is, since a name has no spaces; write the entry's name exactly", what, mention)
	}
	if c.stage.CanDraw == nil {
		return
	}
	for _, r := range text {
		if !unicode.IsSpace(r) && !unicode.Is(unicode.Cf, r) && !c.stage.CanDraw(r) {
			c.warn(p.Node, p.Line, "the font cannot draw %q (%U) in %s; use another character, or a font that has it", r, r, what)
			return
		}
	}
}

func excerpt(text string) string { return strconv.Quote(questfile.Excerpt(text)) }
