package level

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// property is a custom property, or an item of one that is a list.
type property struct {
	Name  string `xml:"name,attr" json:"name"`
	Type  string `xml:"type,attr" json:"type"`
	Value value  `xml:"value,attr" json:"value"`

	XMLText    string     `xml:",chardata" json:"-"` // a value of several lines
	XMLItems   properties `xml:"item" json:"-"`
	XMLDefault string     `xml:"default,attr" json:"-"` // in a file of object types
}

// value is a property's value as it was spelt, or the items of a list.
type value struct {
	text  string
	items properties
}

func (v *value) UnmarshalXMLAttr(attribute xml.Attr) error {
	v.text = attribute.Value
	return nil
}

func (v *value) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, &v.text)
	case '[':
		if json.Unmarshal(data, &v.items) == nil {
			return nil
		}
	}
	v.text = string(data)
	return nil
}

func (p property) text() string { return strings.TrimSpace(p.Value.text + p.XMLText + p.XMLDefault) }

// values returns the items of a list, or else the property itself.
func (p *property) values() (values []*property) {
	if p.Type != "list" && p.Value.items == nil {
		return []*property{p}
	}
	for _, items := range []properties{p.Value.items, p.XMLItems} {
		for i := range items {
			values = append(values, items[i].values()...)
		}
	}
	return values
}

// properties are in order of precedence: an object's, its template's, its tile's, its class's.
type properties []property

// UnmarshalJSON also takes the object that Tiled wrote before version 1.2, and its plug-in json1 still does.
func (ps *properties) UnmarshalJSON(data []byte) error {
	var byName map[string]value
	if data[0] != '{' || json.Unmarshal(data, &byName) != nil {
		if json.Unmarshal(data, (*[]property)(ps)) != nil {
			return errors.New("its properties must be a list, each with a name and a value")
		}
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		*ps = append(*ps, property{Name: name, Value: byName[name]})
	}
	return nil
}

// rebase makes the file properties of a file in another folder count from the map's.
func (ps properties) rebase(folder string) {
	for i := range ps {
		for _, p := range ps[i].values() {
			if p.Type == "file" && p.text() != "" {
				*p = property{Name: p.Name, Type: p.Type, Value: value{text: within(folder, p.text())}}
			}
		}
	}
}

// find returns the values of a property: none, one, or a list's.
func (ps properties) find(name string) []*property {
	for i, p := range ps {
		if strings.EqualFold(strings.TrimSpace(p.Name), name) {
			return ps[i].values()
		}
	}
	return nil
}

// single returns a property that must be one plain value, or be missing.
func (ps properties) single(name string) (property, error) {
	switch values := ps.find(name); {
	case len(values) == 0:
		return property{}, nil
	case len(values) > 1:
		return property{}, fmt.Errorf("%s is a list of %d; give it one value", name, len(values))
	case values[0].Type == "class":
		return property{}, fmt.Errorf("%s is a class with members; make it a plain value", name)
	default:
		return *values[0], nil
	}
}

func (ps properties) text(name string) (string, error) {
	p, err := ps.single(name)
	return p.text(), err
}

// names returns a property that is a list, or text with commas or line ends between its names.
func (ps properties) names(name string) (names []string, err error) {
	for _, p := range ps.find(name) {
		if p.Type == "class" {
			return nil, fmt.Errorf("%s holds a class with members; give it names or files", name)
		}
		isSeparator := func(r rune) bool { return p.Type != "file" && (r == ',' || r == '\n') }
		for part := range strings.FieldsFuncSeq(p.text(), isSeparator) {
			names = append(names, strings.TrimSpace(part))
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" }), nil
}

// number returns a property that is a number from 0 to MaxAmount.
func (ps properties) number(name string, fallback float64) (float64, error) {
	p, err := ps.single(name)
	if err != nil || p.text() == "" {
		return fallback, err
	}
	number, err := strconv.ParseFloat(p.text(), 64)
	if err != nil || !(number >= 0 && number <= MaxAmount) {
		return 0, fmt.Errorf("%s is %q; make it a number from 0 to %d", name, p.text(), MaxAmount)
	}
	return number, nil
}

func (ps properties) wholeNumber(name string, fallback int) (int, error) {
	p, err := ps.single(name)
	if err != nil {
		return 0, err
	}
	number, err := ps.number(name, float64(fallback))
	if err != nil || number != math.Trunc(number) {
		return 0, fmt.Errorf("%s is %q; make it a whole number from 0 to %d", name, p.text(), MaxAmount)
	}
	return int(number), nil
}

// flag returns a property that is true or false.
func (ps properties) flag(name string, fallback bool) (bool, error) {
	text, err := ps.text(name)
	if err != nil || text == "" {
		return fallback, err
	}
	set, err := strconv.ParseBool(text)
	if err != nil {
		return false, fmt.Errorf("%s is %q; make it a bool", name, text)
	}
	return set, nil
}
