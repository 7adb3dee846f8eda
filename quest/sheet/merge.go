package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/quest/sheet/internal/spreadsheet"
)

func (im *importer) merge(t *target) {
	now, seen := hashQuest(t.passages), map[*questfile.Node]bool{}
	var stale *stamp
	for _, p := range t.passages {
		r := t.rows[placeOf(p)]
		if r == nil {
			continue
		}
		if r.stamp != nil && r.stamp.quest != now {
			stale = cmp.Or(stale, r.stamp)
		}
		im.mergeTexts(t, r, p.Text)
		if position, err := r.position(); r.stamp != nil && p.Node != nil && p.Node.Kind == questfile.Choice && !seen[p.Node] && err == nil && position != float64(r.stamp.index+1) {
			seen[p.Node] = true
			im.warn(r.number, "only a dialog's lines can be reordered; the answers of %s keep their order", r.node)
		}
	}
	for _, n := range t.quest.Nodes {
		if rows := t.byDialog[n]; len(rows) > 0 {
			im.mergeDialog(t, n, rows)
		}
	}
	if len(t.rows)+len(t.byDialog) == 0 {
		im.Warnings = append(im.Warnings, "the sheet has no rows for "+t.Path)
	}
	if stale != nil {
		im.Stale = true
		im.Warnings = append(im.Warnings, fmt.Sprintf("%s has changed since the sheet was exported on %s UTC; only what was changed in the sheet is taken", t.Path, stale.when.Format("2006-01-02 15:04")))
	}
}

func columnOf(tag string) string { return strings.TrimSuffix("text:"+tag, ":") }

// mergeTexts takes each of a row's texts that its writer changed.
func (im *importer) mergeTexts(t *target, r *row, current questfile.Text) {
	merged := questfile.Text{Source: current.Source, Translations: map[string]questfile.Translation{}}
	maps.Copy(merged.Translations, current.Translations)
	changed := false
	for _, tag := range im.languages {
		was, now := current.Translations[tag].Text, r.texts[tag]
		if tag == "" {
			was = current.Source
		}
		if !im.takes(t, r, tag, spreadsheet.Tidy(was)) {
			continue
		}
		changed = true
		im.Changes = append(im.Changes, Change{t.Path, r.node, r.line, columnOf(tag), was, now})
		switch {
		case tag == "":
			merged.Source = now
			for other, translation := range merged.Translations { // so that the checker can tell that they are now behind
				merged.Translations[other] = questfile.Translation{Text: translation.Text, Of: cmp.Or(translation.Of, t.quest.Fingerprint(was))}
			}
		case now == "":
			delete(merged.Translations, tag)
		case hashText(r.texts[""]) == hashText(merged.Source):
			merged.Translations[tag] = questfile.Translation{Text: now, Of: t.quest.Fingerprint(merged.Source)}
		default: // it translates a text that has since changed
			merged.Translations[tag] = questfile.Translation{Text: now, Of: t.quest.Fingerprint(r.texts[""])}
		}
	}
	if changed {
		t.edits[r.place] = merged
	}
}

// takes reports whether a cell replaces what the quest has.
func (im *importer) takes(t *target, r *row, tag, was string) bool {
	now := r.texts[tag]
	if now == was {
		return false
	}
	change := Change{t.Path, r.node, r.line, columnOf(tag), was, now}
	switch nowHash, wasHash := hashText(now), hashText(was); {
	case nowHash == wasHash || r.stamp != nil && nowHash == r.stamp.texts[tag]:
		return false
	case !im.fit(t, r, tag, was):
		return false
	case r.stamp == nil:
		return im.sheetWins(r.number, change, "the row has no stamp, so there is no telling whether its %s is newer than the quest's\n    quest: %q\n    sheet: %q", columnOf(tag), was, now)
	case wasHash != r.stamp.texts[tag]:
		return im.sheetWins(r.number, change, "the %s of %s was changed both in the quest and in the sheet\n    quest: %q\n    sheet: %q", columnOf(tag), r.place, was, now)
	case retyped(was, now):
		return im.sheetWins(r.number, change, "the spreadsheet may have taken the %s for a number or a date\n    quest: %q\n    sheet: %q", columnOf(tag), was, now)
	}
	return true
}

// fit reports whether a cell can go into a quest at all.
func (im *importer) fit(t *target, r *row, tag, was string) bool {
	now := r.texts[tag]
	switch fault := damage(was, now, im.charset); {
	case fault != "":
		im.fail(r.number, "%s reads %q: %s", columnOf(tag), questfile.Excerpt(now), fault)
	case tag == "" && now == "":
		im.fail(r.number, "the text is empty; write it, or delete the whole row to remove a line from a dialog")
	default:
		return now == "" || im.wellWorded(t, r, tag, was)
	}
	return false
}

// wellWorded reports whether a cell's braces are sound. An unknown name that the quest has there already is not held against it.
func (im *importer) wellWorded(t *target, r *row, tag, was string) bool {
	now, sound := r.texts[tag], true
	had := t.quest.Faults(r.texts[""], tag, was)
	if tag == "" {
		had = t.quest.Faults(was, "", "")
	}
	for _, fault := range t.quest.Faults(r.texts[""], tag, now) {
		switch {
		case fault.Unknown != "" && slices.Contains(had, fault):
		case fault.Unknown != "":
			sound = false
			im.fail(r.number, "%s names {%s}, which the quest does not have; words in braces are not translated: %s", columnOf(tag), fault.Unknown, im.cures.Cure(fault.Unknown, t.quest.Names()))
		case fault.Warning && (!fault.Lenient || !questfile.HasForms(now)):
			im.warn(r.number, "%s %s", columnOf(tag), fault.Message)
		default:
			sound = false
			im.fail(r.number, "%s %s", columnOf(tag), fault.Message)
		}
	}
	return sound
}
