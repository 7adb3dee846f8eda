package quest

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/formats/tagged"
	"github.com/gatherer/gatherer/internal/formats/textfile"
)

// description is a game's catalogue file. Package brain writes and reads its behaviours.
type description struct {
	Version    int             `json:"version"`
	Behaviours json.RawMessage `json:"behaviours"`
	Quests     []describedVerb `json:"quests"`
}

type describedVerb struct {
	Name   string           `json:"name"`
	Role   string           `json:"role"` // "check" or "effect"
	Help   string           `json:"help"`
	Params []describedParam `json:"params,omitempty"`
}

type describedParam struct {
	Name     string   `json:"name"`
	Help     string   `json:"help,omitempty"`
	Type     string   `json:"type"`
	Default  string   `json:"default"`
	Required bool     `json:"required,omitempty"`
	Min      *float64 `json:"min,omitempty"`
	Max      *float64 `json:"max,omitempty"`
	Choices  []string `json:"choices,omitempty"`
}

// Describe returns the game's catalogue file: these checks and effects, with the behaviours of a brain.Catalogue
// unless that is nil. Write it to catalogue.json beside your quests, and gatherer's check, quest play and edit know your game.
func (c *Catalogue) Describe(brains interface{ Describe() []byte }) []byte {
	d := description{Version: 1, Behaviours: json.RawMessage("[]")}
	if brains != nil {
		if err := json.Unmarshal(brains.Describe(), &d); err != nil {
			panic("quest: the brains' description is no catalogue file: " + err.Error())
		}
	}
	d.Quests = []describedVerb{}
	for _, v := range c.Verbs() {
		described := describedVerb{Name: v.Name, Role: verbKinds[v.Effect], Help: v.Help}
		for _, p := range v.Params {
			described.Params = append(described.Params, describedParam{p.Name, p.Help, p.Type, p.Default, p.Required, finite(p.Min), finite(p.Max), p.Choices})
		}
		d.Quests = append(d.Quests, described)
	}
	data, _ := json.MarshalIndent(d, "", "  ") // it holds no infinity
	return append(data, '\n')
}

func finite(x float64) *float64 {
	if math.Abs(x) <= math.MaxFloat64 {
		return &x
	}
	return nil
}

// ParseCatalogue reads what [Catalogue.Describe] wrote. With the result, quests can be checked and tried,
// though only the game can run them. It is nil for a file that has only behaviours. The path is only for messages.
func ParseCatalogue(path string, data []byte) (*Catalogue, error) {
	const cure = "write it again with Catalogue.Describe"
	text, fault := textfile.Text(path, data)
	if fault != nil {
		return nil, fault
	}
	var d description
	if err := json.Unmarshal(text, &d); err != nil {
		return nil, problem.At(path, 0, "this is not a catalogue of checks and effects; %s", cure)
	}
	if d.Quests == nil {
		return nil, nil
	}
	c := &Catalogue{}
	for _, described := range d.Quests {
		v, err := described.verb()
		if err != nil {
			return nil, problem.At(path, 0, "the quests' %q %v; %s", described.Name, err, cure)
		}
		c.verbs = append(c.verbs, v)
	}
	return c, nil
}

// anyParam stands in for the game's struct, so that a call is held to its parameters in the same way. Nothing reads it.
type anyParam struct {
	Text   string
	YesNo  bool
	Whole  int
	Number float64
}

func (d describedVerb) verb() (*verb, error) {
	v := &verb{Verb: questfile.Verb{Name: d.Name, Help: d.Help, Effect: d.Role == verbKinds[true]}}
	if d.Name == "" || d.Role != verbKinds[v.Effect] {
		return nil, errors.New("needs a name, and the role check or effect")
	}
	fields := reflect.VisibleFields(reflect.TypeFor[anyParam]())
	for _, p := range d.Params {
		i := slices.IndexFunc(fields, func(f reflect.StructField) bool { return paramTypes[f.Type.Kind()] == p.Type })
		if p.Name == "" || i < 0 {
			return nil, fmt.Errorf("has a parameter %q that lacks a name or a known type", p.Name)
		}
		v.Params = append(v.Params, questfile.Param{Type: p.Type, Default: p.Default, Field: tagged.Field{
			Name: p.Name, Help: p.Help, Required: p.Required, Choices: p.Choices, Index: fields[i].Index,
			Whole: fields[i].Type.Kind() == reflect.Int, Min: limitOr(p.Min, math.Inf(-1)), Max: limitOr(p.Max, math.Inf(1)),
		}})
	}
	v.defaults = reflect.ValueOf(anyParam{})
	v.run = func(reflect.Value, World) (holds, fits bool) { return false, false }
	return v, nil
}

func limitOr(limit *float64, none float64) float64 {
	if limit == nil {
		return none
	}
	return *limit
}
