package tiled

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
	Name   string `xml:"name,attr" json:"name"`
	Type   string `xml:"type,attr" json:"type"`
	Custom string `xml:"propertytype,attr" json:"propertytype"` // the name of its enum or class
	Value  value  `xml:"value,attr" json:"value"`

	XMLText    string     `xml:",chardata" json:"-"` // a value of several lines
	XMLItems   Properties `xml:"item" json:"-"`
	XMLMembers Properties `xml:"properties>property" json:"-"`
	XMLDefault string     `xml:"default,attr" json:"-"` // in a file of object types
}

// value is a property's value as it was spelt, or the items of a list.
type value struct {
	text  string
	items Properties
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
	for _, items := range []Properties{p.Value.items, p.XMLItems} {
		for i := range items {
			values = append(values, items[i].values()...)
		}
	}
	return values
}

// Properties are the custom properties of a map or an object, with all that it inherits: the first
// to have a name gives it, of the object, its template, its tile, a painted tile's layer and its class.
// Names may be in any letter case. An error says what is wrong with the value; see [Object.Errorf].
type Properties []property

// UnmarshalJSON also takes the object that Tiled wrote before version 1.2, and its plug-in json1 still does.
func (ps *Properties) UnmarshalJSON(data []byte) error {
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
func (ps Properties) rebase(folder string) {
	for i := range ps {
		for _, p := range ps[i].values() {
			if p.Type == "file" && p.text() != "" {
				*p = property{Name: p.Name, Type: p.Type, Value: value{text: within(folder, p.text())}}
			}
		}
	}
}

// find returns the values of a property: none, one, or a list's.
func (ps Properties) find(name string) []*property {
	for i, p := range ps {
		if strings.EqualFold(strings.TrimSpace(p.Name), name) {
			return ps[i].values()
		}
	}
	return nil
}

// single returns a property that must be one plain value, or be missing.
func (ps Properties) single(name string) (property, error) {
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

// Text returns a property of any plain type, or "". An enum is the value that Tiled shows,
// and a file is a path from the map's folder.
func (ps Properties) Text(name string) (string, error) {
	p, err := ps.single(name)
	return p.text(), err
}

// List returns a property that is a list, or text with commas or line ends between its names.
func (ps Properties) List(name string) (names []string, err error) {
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

// Bool returns a property that is true or false, or the fallback if it is not given.
func (ps Properties) Bool(name string, fallback bool) (bool, error) {
	text, err := ps.Text(name)
	if err != nil || text == "" {
		return fallback, err
	}
	set, err := strconv.ParseBool(text)
	if err != nil {
		return false, fmt.Errorf("%s is %q; make it a bool", name, text)
	}
	return set, nil
}

// Float returns a property that is a number, or the fallback if it is not given.
func (ps Properties) Float(name string, fallback float64) (float64, error) {
	text, err := ps.Text(name)
	if err != nil || text == "" {
		return fallback, err
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return 0, fmt.Errorf("%s is %q; make it a number", name, text)
	}
	return number, nil
}

// Int returns a property that is a whole number, or the fallback if it is not given.
func (ps Properties) Int(name string, fallback int) (int, error) {
	number, err := ps.Float(name, float64(fallback))
	if err == nil && (number != math.Trunc(number) || math.Abs(number) > math.MaxInt32) {
		return 0, fmt.Errorf("%s is %v; make it a whole number of at most %d", name, number, math.MaxInt32)
	}
	return int(number), err
}

// Members returns those that are set in a property whose type is a class.
func (ps Properties) Members(name string) (members Properties, err error) {
	values := ps.find(name)
	switch {
	case len(values) == 0:
		return nil, nil
	case len(values) == 1 && values[0].Type == "class" && values[0].text() == "":
		return values[0].XMLMembers, nil
	case len(values) > 1 || json.Unmarshal([]byte(values[0].text()), &members) != nil:
		return nil, fmt.Errorf("%s has no members; make its type a class", name)
	}
	return members, nil
}

// IsReference reports whether a property's type is object. [Map.Object] follows it.
func (ps Properties) IsReference(name string) bool {
	p, _ := ps.single(name) // what is not one plain value is no reference
	return p.Type == "object"
}
