package brain

import (
	"encoding/json"
	"maps"
	"math"
	"slices"

	"github.com/gatherer/gatherer/ai"
)

// schema is the part of JSON Schema, draft 7, that brain files need.
type schema struct {
	Schema      string             `json:"$schema,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Const       string             `json:"const,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	Minimum     *float64           `json:"minimum,omitempty"`
	Maximum     *float64           `json:"maximum,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Patterned   map[string]*schema `json:"patternProperties,omitempty"`
	Additional  *bool              `json:"additionalProperties,omitempty"`
	Required    []string           `json:"required,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	OneOf       []*schema          `json:"oneOf,omitempty"`
	AllOf       []*schema          `json:"allOf,omitempty"`
	If          *schema            `json:"if,omitempty"`
	Then        *schema            `json:"then,omitempty"`
	Definitions map[string]*schema `json:"definitions,omitempty"`
}

type fields = map[string]*schema

func typed(help string, types ...string) *schema { return &schema{Description: help, Type: types} }

func ref(name string) *schema { return &schema{Ref: "#/definitions/" + name} }

func described(help string, s ...*schema) *schema { return &schema{Description: help, AnyOf: s} }

func oneOrList(help string, item *schema) *schema {
	return described(help, &schema{Type: []string{"array", "null"}, Items: item}, item)
}

// object is a map with these keys, and the writer's own that start with x-.
func object(properties fields, required ...string) *schema {
	return &schema{Type: []string{"object"}, Properties: properties, Patterned: fields{"^x-": {}}, Additional: new(false), Required: required}
}

func namedBy(help string, value *schema) *schema {
	return &schema{Description: help, Type: []string{"object", "null"}, Patterned: fields{"": value}}
}

// Schema returns a JSON Schema of the brain files that this catalogue accepts.
// With it, a text editor completes names and parameters and shows their help.
func (c *Catalogue[A]) Schema() []byte {
	behaviours := c.Behaviours()
	root := object(fields{
		"version":    {Description: "The version of the file format.", Type: []string{"integer"}, Minimum: new(1.0), Maximum: new(float64(version))},
		"about":      typed("What the brain is for.", "string"),
		"blackboard": namedBy("Each agent's own entries, with their defaults.", &schema{}),
		"machine":    ref("machine"),
		"at":         ref("place"), "group": ref("group"),
		"groups": namedBy("The editor's titled frames, by id.", typed("", "object")),
		"loose":  oneOrList("Nodes that are connected to nothing, and do not run.", typed("", "object")),
		"tests":  oneOrList("Tests that need no Go.", testSchema()),
	})
	maps.Copy(root.Properties, treeFields())
	root.Schema, root.Title = "http://json-schema.org/draft-07/schema#", "A brain"
	root.OneOf = []*schema{{Required: []string{"tree"}}, {Required: []string{"machine"}}}
	root.Definitions = fields{
		"node": nodeSchema(behaviours), "machine": machineSchema(behaviours),
		"action": nameSchema(behaviours, Action), "condition": nameSchema(behaviours, Condition),
		"entry": {Type: []string{"string"}, Pattern: `^\$`, Description: "An entry of the blackboard."},
		"group": typed("The id of its group in the editor.", "string"),
		"place": typed("Its place in the editor.", "array", "object"),
	}
	for _, b := range behaviours {
		root.Definitions["with-"+b.Name] = withSchema(b)
	}
	data, err := json.MarshalIndent(root, "", " ")
	if err != nil {
		panic(err) // every value above is one that JSON can hold
	}
	return append(data, '\n')
}

func treeFields() fields {
	handler := object(fields{
		"of":  typed("The name of the node whose interrupt wakes the handler.", "string"),
		"run": ref("node"), "disabled": typed("", "boolean"),
	}, "of", "run")
	return fields{
		"tree":         ref("node"),
		"budget":       {Description: "The most leaves that one tick may start.", Type: []string{"integer"}, Minimum: new(1.0)},
		"on-interrupt": oneOrList("Branches that run when an abort interrupts a node.", handler),
	}
}

// itemFields are what nodes and states share.
func itemFields() fields {
	return fields{
		"do": ref("action"), "machine": ref("machine"), "at": ref("place"), "group": ref("group"),
		"use":      typed("Another brain file, as a subtree.", "string"),
		"name":     typed("A name for people, and for interrupt handlers.", "string"),
		"with":     typed("Parameters. $x reads the blackboard.", "object", "null"),
		"disabled": typed("As if it were not there.", "boolean"),
	}
}

func nodeSchema(behaviours []Behaviour) *schema {
	node := object(itemFields())
	node.Properties["if"] = ref("condition")
	node.Properties["abort"] = &schema{Description: "When a sequence or selector keeps asking its conditions.", Enum: abortNames}
	kinds := []string{"do", "if", "use", "machine"}
	for _, b := range behaviours {
		if b.Role == Flow || b.Role == Decorator {
			child := ref("node")
			if b.Name == "all" || b.Name == "any" {
				child = described("", ref("condition"), child)
			}
			node.Properties[b.Name], kinds = oneOrList(b.Help, child), append(kinds, b.Name)
			node.AllOf = append(node.AllOf, takes(&schema{Required: []string{b.Name}}, b))
		}
	}
	for _, kind := range kinds {
		node.OneOf = append(node.OneOf, &schema{Required: []string{kind}})
	}
	node.AllOf = slices.Concat(node.AllOf, leafRules(behaviours, Action, "do"), leafRules(behaviours, Condition, "if"))
	return node
}

func machineSchema(behaviours []Behaviour) *schema {
	guard := described("", ref("condition"), ref("node"))
	transition := object(fields{
		"to": typed("The state to go to.", "string"), "if": oneOrList("All of these must hold.", guard), "unless": oneOrList("None of these may hold.", guard),
		"with": itemFields()["with"], "name": itemFields()["name"], "disabled": itemFields()["disabled"],
		"restart": typed("Leave and enter the state even if it is the current one.", "boolean"),
	}, "to")
	transition.AllOf = slices.Concat(leafRules(behaviours, Condition, "if"), leafRules(behaviours, Condition, "unless"))
	state := object(itemFields())
	maps.Copy(state.Properties, treeFields())
	state.Type, state.AllOf = []string{"object", "null"}, leafRules(behaviours, Action, "do")
	state.Properties["next"] = oneOrList("Its transitions, asked in order.", transition)
	state.Properties["end"] = &schema{Description: "The machine finishes when it gets here.", Enum: []string{"success", "failure"}}
	return object(fields{
		"start": typed("The first state.", "string"), "at": ref("place"), "group": ref("group"),
		"any":    oneOrList("Transitions from every state, asked first.", transition),
		"states": namedBy("The states, by name.", state),
	}, "states")
}

func testSchema() *schema {
	result := described("", &schema{Enum: []string{"success", "failure", "running"}}, typed("", "boolean"))
	return object(fields{
		"name":       typed("What the test shows.", "string"),
		"script":     namedBy("Each leaf's results, one for each tick. The last repeats.", oneOrList("", result)),
		"blackboard": namedBy("Entries that start at other values.", &schema{}),
		"expect":     oneOrList("One line for each tick.", typed("", "string", "array", "null")),
	}, "expect")
}

func nameSchema(behaviours []Behaviour, role Role) *schema {
	names := &schema{}
	for _, b := range behaviours {
		if b.Role == role {
			names.AnyOf = append(names.AnyOf, &schema{Const: b.Name, Description: b.Help})
		}
	}
	return names
}

// leafRules tie with: to the behaviour that a key names.
func leafRules(behaviours []Behaviour, role Role, key string) []*schema {
	var rules []*schema
	for _, b := range behaviours {
		if b.Role == role {
			rules = append(rules, takes(&schema{Type: []string{"object"}, Properties: fields{key: {Const: b.Name}}, Required: []string{key}}, b))
		}
	}
	return rules
}

func takes(when *schema, b Behaviour) *schema {
	then := &schema{Properties: fields{"with": ref("with-" + b.Name)}}
	if slices.ContainsFunc(b.Params, func(p Param) bool { return p.Required }) {
		then.Required = []string{"with"}
	}
	return &schema{If: when, Then: then}
}

func withSchema(b Behaviour) *schema {
	with := &schema{Properties: fields{}, Additional: new(false)}
	for _, p := range b.Params {
		with.Properties[p.Name] = paramSchema(p)
		if p.Required {
			with.Required = append(with.Required, p.Name)
		}
	}
	return with
}

var jsonTypes = map[ai.Type][]string{
	ai.BoolType: {"boolean"}, ai.NumberType: {"number"}, ai.TextType: {"string"},
	ai.PointType: {"array", "object"}, ai.UnitType: {"integer", "string"},
}

func paramSchema(p Param) *schema {
	help := p.Help
	if text := p.defaultText(); text != "" {
		help += " The default is " + text + "."
	}
	value := &schema{Type: jsonTypes[p.Type], Enum: p.Choices}
	if p.Whole {
		value.Type = []string{"integer"}
	}
	if p.Type == ai.NumberType && !math.IsInf(p.Min, 0) {
		value.Minimum = &p.Min
	}
	if p.Type == ai.NumberType && !math.IsInf(p.Max, 0) {
		value.Maximum = &p.Max
	}
	switch p.Form {
	case Entry, AnyEntry:
		return typed(help, "string")
	case AnyValue:
		return typed(help)
	case Listed:
		return oneOrList(help, described("", value, ref("entry")))
	default:
		return described(help, value, ref("entry"))
	}
}
