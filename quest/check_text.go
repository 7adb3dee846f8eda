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
	told := map[string]bool{}
	for _, p := range c.q.Passages() {
		if strings.TrimSpace(p.Source) == "" {
			c.warn(p.Node, p.Line, "this text is empty; write it")
			continue
		}
		c.checkWording(p, "")
		for _, tag := range slices.Sorted(maps.Keys(p.Translations)) {
			translation := p.Translations[tag]
			if why := questfile.NoLanguage(tag); why != "" && !told[tag] {
				told[tag] = true
				c.warn(p.Node, p.Line, "%s", why)
			}
			c.checkWording(p, tag)
			if translation.Of != "" && translation.Of != c.q.Fingerprint(p.Source) {
				c.warn(p.Node, p.Line, "the %s translation is older than its source %s; translate it again, or remove its key of if it still fits", tag, excerpt(p.Source))
			}
		}
		if missing := slices.DeleteFunc(slices.Clone(languages), func(tag string) bool { return p.Translations[tag].Text != "" }); len(missing) > 0 {
			c.warn(p.Node, p.Line, "the %s translation of %s is missing; add it in the dialog sheet", strings.Join(missing, ", "), excerpt(p.Source))
		}
	}
}

func (c *checker) checkWording(p questfile.Passage, tag string) {
	text, what := p.Source, "the text"
	if tag != "" {
		text, what = p.Translations[tag].Text, "the "+tag+" translation"
	}
	for _, fault := range c.q.Faults(p.Source, tag, text) {
		if fault.Unknown != "" {
			fault.Message += "; " + c.Cure(fault.Unknown, c.q.Names())
		}
		if fault.Warning {
			c.warn(p.Node, p.Line, "%s %s", what, fault.Message)
		} else {
			c.fail(p.Node, p.Line, "%s %s", what, fault.Message)
		}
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
