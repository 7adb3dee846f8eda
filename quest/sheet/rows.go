package sheet

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/quest/sheet/internal/spreadsheet"
)

// nearTranslation is a header that was probably meant as text:xx.
var nearTranslation = regexp.MustCompile(`^text\W*_?([a-z]{2}([-_][a-z]{2})?)\W*$`)

// row is one row of a sheet, by meaning.
type row struct {
	number int
	quest  string
	place
	order string
	texts map[string]string // by language, with "" for the source
	stamp *stamp            // nil in a row that was added
}

// columns are the indices of the cells that are read.
type columns struct {
	named     map[string]int
	languages map[string]int
}

func (im *importer) readHeader(record []string, number int) columns {
	c := columns{map[string]int{}, map[string]int{}}
	for i, cell := range record {
		name, into := spreadsheet.Heading(cell), c.named
		if tag, translated := strings.CutPrefix(name, "text:"); translated {
			name, into = questfile.LanguageTag(tag), c.languages
			if name == "" {
				im.fail(number, "the column %q names no language; head it with a tag, such as text:de or text:pt-BR", cell)
				continue
			}
			im.checkLanguage(name, number)
		} else if near := nearTranslation.FindStringSubmatch(name); near != nil {
			im.warn(number, "the column %q is not read; if it is a translation, head it text:%s", cell, near[1])
			continue
		} else if !slices.Contains(spreadsheet.NeededColumns, name) {
			continue
		}
		if _, twice := into[name]; twice {
			im.fail(number, "there are two columns %q; remove or rename one", cell)
		}
		into[name] = i
	}
	for _, name := range spreadsheet.NeededColumns {
		if _, found := c.named[name]; !found {
			im.fail(number, "the column %q is missing; put it back, or copy your changes into a fresh export", name)
		}
	}
	c.languages[""] = c.named["text"]
	return c
}

// checkLanguage refuses a column whose tag is no language, unless a quest has that tag already.
func (im *importer) checkLanguage(tag string, number int) {
	why := questfile.NoLanguage(tag)
	if why == "" {
		return
	}
	report := im.fail
	if slices.ContainsFunc(im.targets, func(t *target) bool { return slices.Contains(t.quest.Languages(), tag) }) {
		report = im.warn
	}
	report(number, "in the column text:%s, %s", tag, why)
}

func (im *importer) readRows(t Table) (rows []*row) {
	if !spreadsheet.HasHeader(t.Rows) {
		im.fail(1, "this is not a dialog sheet: no row has the headers %s; export one, and edit that", strings.Join(spreadsheet.NeededColumns, ", "))
		return nil
	}
	header, _ := spreadsheet.FindHeader(t.Rows)
	c := im.readHeader(t.Rows[header], header+1)
	if len(im.problems) > 0 {
		return nil
	}
	im.languages = slices.Sorted(maps.Keys(c.languages))
	for i, record := range t.Rows[header+1:] {
		if r := im.readRow(c, record, header+2+i); r != nil {
			rows = append(rows, r)
		}
	}
	// Sorting with the header taken for data leaves rows above it. A title is no such row.
	for i, record := range t.Rows[:header] {
		if at := c.named["stamp"]; at < len(record) && strings.HasPrefix(strings.ToLower(spreadsheet.Tidy(record[at])), stampVersion+"_") {
			if r := im.readRow(c, record, i+1); r != nil {
				rows = append(rows, r)
			}
		}
	}
	return rows
}

// readRow returns nil for a row that is empty, repeats the header or has a fault.
func (im *importer) readRow(c columns, record []string, number int) *row {
	cell := func(i int) string {
		if i >= len(record) {
			return ""
		}
		return spreadsheet.Content(record[i])
	}
	named := func(name string) string { return cell(c.named[name]) }
	r := &row{number: number, quest: named("quest"), place: place{named("node"), named("line")}, order: named("order"), texts: map[string]string{}}
	worded := false
	for tag, i := range c.languages {
		r.texts[tag] = cell(i)
		worded = worded || r.texts[tag] != ""
	}
	if !worded && r.line == "" || spreadsheet.Heading(named("stamp")) == "stamp" {
		return nil
	}
	if named("stamp") != "" && r.line != "" {
		var err error
		r.stamp, err = parseStamp(named("stamp"))
		if err != nil {
			im.fail(number, "%v", err)
			return nil
		}
	}
	return r
}

// A spreadsheet shows a number in its locale's way: 1000 as 1,000, and 2.5 as 2,5.
var (
	ungrouped   = strings.NewReplacer(",", "", ".", "", " ", "")
	plainNumber = strings.NewReplacer(",", ".", "−", "-")
)

// position returns a row's order as a number. A row with none keeps its place, or goes last if it is new.
func (r *row) position() (float64, error) {
	if r.stamp != nil {
		exported := r.stamp.index + 1
		if r.order == "" || exported >= 1000 && ungrouped.Replace(r.order) == strconv.Itoa(exported) {
			return float64(exported), nil
		}
	}
	if r.order == "" {
		return math.Inf(1), nil
	}
	x, err := strconv.ParseFloat(plainNumber.Replace(r.order), 64)
	if err != nil || math.IsNaN(x) {
		return 0, fmt.Errorf("the order %q is not a number; use one such as 2 or 2.5, and if the spreadsheet made a date of it, number the lines 1, 2, 3", r.order)
	}
	return x, nil
}
