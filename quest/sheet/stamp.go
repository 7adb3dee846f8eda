package sheet

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/quest/sheet/internal/spreadsheet"
)

const (
	stampVersion = "v1"
	stampTime    = "20060102t1504z"
	consonants   = "bcdfghjklmnpqrstvwxz"
	hashLength   = 8
	markLength   = 4 // each half of a roster's entry
	// neighbours is how many lines before and after its own a row remembers. A
	// deleted row takes its stamp along, so the rows that stay must speak for it.
	neighbours = 10
)

var gluedWords = regexp.MustCompile(`\x{a0}[^!?:;»%]`)

// stamp is what a row held when it was exported.
type stamp struct {
	when   time.Time
	quest  string // hash of all the quest's text
	row    string // hash of the row's ids
	index  int
	dialog string            // hash of the dialog's lines
	roster string            // for each line near it, a hash of its id and one of its text
	texts  map[string]string // hashes by language, with "" for the source
}

// hash returns letters that no spreadsheet takes for a number or a word.
func hash(length int, parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	for i := range length {
		sum[i] = consonants[int(sum[i])%len(consonants)]
	}
	return string(sum[:length])
}

// hashText is "" for no text. It overlooks what pasting does to a text unseen: accents that
// are taken apart, and all spaces made no-break ones. A single one, as in "Oui !", is meant.
func hashText(text string) string {
	text = spreadsheet.Tidy(text)
	if text == "" {
		return ""
	} else if !strings.Contains(text, " ") && gluedWords.MatchString(text) {
		text = strings.ReplaceAll(text, "\u00a0", " ")
	}
	return hash(hashLength, norm.NFC.String(text))
}

func hashRow(questID string, at place) string { return hash(markLength, questID, at.node, at.line) }

func rosterEntry(line questfile.Line) string {
	return hash(markLength, line.ID) + hash(markLength, spreadsheet.Tidy(line.Text.Source))
}

func rosterOf(n *questfile.Node) string {
	var roster strings.Builder
	for _, line := range n.Lines {
		roster.WriteString(rosterEntry(line))
	}
	return roster.String()
}

func hashQuest(passages []questfile.Passage) string {
	var parts []string
	for _, p := range passages {
		parts = append(parts, placeOf(p).String(), spreadsheet.Tidy(p.Source))
		for _, tag := range slices.Sorted(maps.Keys(p.Translations)) {
			parts = append(parts, tag, spreadsheet.Tidy(p.Translations[tag].Text))
		}
	}
	return hash(hashLength, parts...)
}

// stamper stamps a quest's passages in order.
type stamper struct {
	questID string
	shared  stamp
	dialog  *questfile.Node
}

func (st *stamper) stamp(p questfile.Passage) stamp {
	if inDialog(p) && p.Node != st.dialog {
		st.dialog, st.shared.roster = p.Node, rosterOf(p.Node)
		st.shared.dialog = hash(hashLength, st.shared.roster)
	}
	s := st.shared
	s.row, s.index, s.texts = hashRow(st.questID, placeOf(p)), p.Index, map[string]string{"": hashText(p.Source)}
	for tag, translation := range p.Translations {
		s.texts[tag] = hashText(translation.Text)
	}
	if inDialog(p) {
		s.roster = s.roster[max(0, p.Index-neighbours)*2*markLength : min(len(p.Node.Lines), p.Index+neighbours+1)*2*markLength]
	} else {
		s.dialog, s.roster = "", ""
	}
	return s
}

// String ends in a checksum, so that a stamp which is cut short or typed over is never believed.
func (s stamp) String() string {
	fields := []string{stampVersion, s.when.Format(stampTime), s.quest, s.row, strconv.Itoa(s.index), s.dialog, s.roster}
	for _, tag := range slices.Sorted(maps.Keys(s.texts)) {
		fields = append(fields, strings.ToLower(tag)+"."+s.texts[tag])
	}
	return strings.Join(append(fields, hash(markLength, fields...)), "_")
}

func parseStamp(cell string) (*stamp, error) {
	const fixed = 7
	fields := strings.Split(strings.ToLower(cell), "_")
	last := len(fields) - 1
	if last <= fixed || fields[last] != hash(markLength, fields[:last]...) {
		return nil, fmt.Errorf("the stamp %q is damaged, or the row's cells have shifted; copy the stamp from the sheet as it was exported", questfile.Excerpt(cell))
	}
	when, badTime := time.Parse(stampTime, fields[1])
	index, badIndex := strconv.Atoi(fields[4])
	if fields[0] != stampVersion || badTime != nil || badIndex != nil || len(fields[6])%(2*markLength) != 0 {
		return nil, fmt.Errorf("the stamp is of the format %s, and this program reads %s; update the program", fields[0], stampVersion)
	}
	s := &stamp{when, fields[2], fields[3], index, fields[5], fields[6], map[string]string{}}
	for _, field := range fields[fixed:last] {
		tag, sum, _ := strings.Cut(field, ".")
		s.texts[questfile.LanguageTag(tag)] = sum
	}
	return s, nil
}
