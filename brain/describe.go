package brain

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/tagged"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/internal/grammar"
)

const catalogueVersion = 1

// description is a catalogue as a file.
type description struct {
	Version    int                  `json:"version"`
	Behaviours []describedBehaviour `json:"behaviours"`
}

type describedBehaviour struct {
	Name    string           `json:"name"`
	Role    string           `json:"role"`
	Help    string           `json:"help"`
	Finds   string           `json:"finds,omitempty"`
	BuiltIn bool             `json:"built_in,omitempty"` // every catalogue has it
	Params  []describedParam `json:"params,omitempty"`
}

type describedParam struct {
	Name     string   `json:"name"`
	Help     string   `json:"help,omitempty"`
	Form     string   `json:"form"`
	Type     string   `json:"type"`
	Default  *string  `json:"default,omitempty"` // as a person would type it
	Required bool     `json:"required,omitempty"`
	Duration bool     `json:"duration,omitempty"`
	Whole    bool     `json:"whole,omitempty"`
	Min      *float64 `json:"min,omitempty"`
	Max      *float64 `json:"max,omitempty"`
	Choices  []string `json:"choices,omitempty"`
}

// formNames are what a description calls the forms, in the order of their constants.
var formNames = []string{"plain", "list", "entry", "any entry", "any value", "measure", "by role"}

// Describe returns the catalogue as JSON: every behaviour, with its parameters,
// limits and help. Write it to catalogue.json beside your brain files, and
// gatherer's check, test, graph and edit know your game.
func (c *Catalogue[A]) Describe() []byte {
	d := description{Version: catalogueVersion}
	for _, b := range c.Grammar().Behaviours {
		described := describedBehaviour{Name: b.Name, Role: b.Role.String(), Help: b.Help, BuiltIn: b.Stock}
		if b.Role == grammar.Finder {
			described.Finds = b.Finds.String()
		}
		for _, p := range b.Params {
			described.Params = append(described.Params, describeParam(p))
		}
		d.Behaviours = append(d.Behaviours, described)
	}
	data, _ := json.MarshalIndent(d, "", "  ") // it holds no infinity
	return append(data, '\n')
}

func (c *Catalogue[A]) has(name string, role grammar.Role) bool {
	if grammar.RoleKeys[role] != "" {
		return c.leaves[name] != nil
	}
	return grammar.HasKey(c.nodeKeys, name)
}

func describeParam(p grammar.Param) describedParam {
	d := describedParam{Name: p.Name, Help: p.Help, Form: formNames[p.Form], Type: p.Type.String(), Required: p.Required, Duration: p.Duration, Whole: p.Whole, Choices: p.Choices}
	text, _ := p.Default.MarshalText() // which cannot fail
	_, content, _ := strings.Cut(string(text), " ")
	if _, err := p.Type.Parse(content); err == nil && !p.Required {
		d.Default = &content
	}
	if math.Abs(p.Min) <= math.MaxFloat64 {
		d.Min = &p.Min
	}
	if math.Abs(p.Max) <= math.MaxFloat64 {
		d.Max = &p.Max
	}
	return d
}

// NoAgent is the agent of a catalogue that was read from its description.
type NoAgent struct{}

// ParseCatalogue reads what [Catalogue.Describe] wrote. With the result, brain
// files can be checked, tested and drawn, though only the game can run its own
// behaviours. The path is only for messages.
func ParseCatalogue(path string, data []byte) (*Catalogue[NoAgent], error) {
	const cure = "write it again with Catalogue.Describe"
	text, fault := textfile.Text(path, data)
	if fault != nil {
		return nil, fault
	}
	var d description
	err := json.Unmarshal(text, &d)
	switch syntax, broken := errors.AsType[*json.SyntaxError](err); {
	case d.Version > catalogueVersion:
		return nil, problem.At(path, 0, "the catalogue has version %d, and this program reads version %d; get a newer one", d.Version, catalogueVersion)
	case broken:
		return nil, problem.At(path, textfile.LineAt(text, int(syntax.Offset)), "%v; %s", err, cure)
	case err != nil || d.Version < 1 || d.Behaviours == nil:
		return nil, problem.At(path, 0, "this is not a catalogue of behaviours; %s", cure)
	case len(d.Behaviours) > mostDescribed:
		return nil, problem.At(path, 0, "the catalogue is past the limit of %d behaviours; split it", mostDescribed)
	}
	c := NewCatalogue[NoAgent]()
	c.described = true
	for _, b := range d.Behaviours {
		if err := addDescribed(c, b); err != nil {
			return nil, problem.At(path, textfile.LineAt(text, strings.LastIndex(string(text), `"`+b.Name+`"`)), "the behaviour %q %v; %s", b.Name, err, cure)
		}
	}
	return c, nil
}

const mostDescribed = 10_000

func addDescribed(c *Catalogue[NoAgent], b describedBehaviour) error {
	role := grammar.Role(slices.Index(grammar.RoleNames, b.Role))
	switch {
	case b.BuiltIn && c.has(b.Name, role):
		return nil
	case role == grammar.Flow && grammar.HasKey(grammar.NodeKeys, b.Name):
		return errors.New("has a name that is taken by a key of every node")
	case strings.TrimSpace(b.Name) == "" || role != grammar.Flow && grammar.RoleKeys[role] == "":
		return errors.New("needs a name, and the role action, condition, flow, measure or finder")
	case role == grammar.Finder && !slices.Contains(typeNames, b.Finds):
		return errors.New("does not say what type it finds")
	case role == grammar.Flow:
		c.addKind(flow(grammar.Kind{Name: b.Name, Help: b.Help}, source[NoAgent].standInFlow))
		return nil
	}
	l := &leaf[NoAgent]{Behaviour: grammar.Behaviour{Name: b.Name, Role: role, Help: b.Help}}
	l.Finds = ai.Type(max(slices.Index(typeNames, b.Finds), 0))
	for _, described := range b.Params {
		p, err := described.param()
		if err != nil {
			return fmt.Errorf("has a parameter %q that %w", described.Name, err)
		}
		l.Params = append(l.Params, p)
	}
	l.task = func(arguments) ai.Task[NoAgent] {
		return ai.DoFunc(b.Name, func(_ NoAgent, c *ai.Context) ai.Status { return c.Fail("only the game can run it") })
	}
	l.question = func(arguments) ai.Question[NoAgent] {
		return ai.IfFunc(b.Name, func(NoAgent, *ai.Context) bool { return false })
	}
	l.measure = func(arguments) ai.Measure[NoAgent] { return unmeasured{} }
	l.picker = func(_ arguments, into ai.Entry, score ai.Score[NoAgent]) ai.Picker[NoAgent] {
		return ai.PickFunc(b.Name, func(_ NoAgent, _ *ai.Context, none []ai.Value) []ai.Value { return none }, into, score...)
	}
	c.leaves[b.Name] = l
	return nil
}

type unmeasured struct{}

func (unmeasured) Measure(NoAgent, *ai.Context) float64 { return 0 }

func (d describedParam) param() (grammar.Param, error) {
	form, typ := slices.Index(formNames, d.Form), slices.Index(typeNames, d.Type)
	if d.Name == "" || form < 0 || typ < 0 {
		return grammar.Param{}, errors.New("lacks a name, or a known form or type")
	}
	p := grammar.Param{Form: grammar.Form(form), Type: ai.Type(typ), Duration: d.Duration, Field: tagged.Field{
		Name: d.Name, Help: d.Help, Required: d.Required, Whole: d.Whole,
		Min: math.Inf(-1), Max: math.Inf(1), Choices: d.Choices,
	}}
	if d.Min != nil {
		p.Min = *d.Min
	}
	if d.Max != nil {
		p.Max = *d.Max
	}
	if d.Default == nil {
		p.Default = zeros[typ]
		return p, nil
	}
	var err error
	p.Default, err = p.Type.Parse(*d.Default)
	if err != nil {
		return p, fmt.Errorf("has a wrong default: %w", err)
	}
	return p, nil
}
