package grammar

import (
	"cmp"
	"encoding/json"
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
	MaxItems    int                `json:"maxItems,omitempty"`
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

func typed(types ...string) *schema { return &schema{Type: types} }

func ref(name string) *schema { return &schema{Ref: "#/definitions/" + name} }

func anyOf(choices ...*schema) *schema { return &schema{AnyOf: choices} }

func having(key string) *schema { return &schema{Required: []string{key}} }

func oneOrList(item *schema) *schema {
	return anyOf(&schema{Type: []string{"array", "null"}, Items: item}, item)
}

func namedBy(value *schema) *schema {
	return &schema{Type: []string{"object", "null"}, Patterned: fields{"": value}}
}

func wholeNumber(least, most float64) *schema { return typed("integer").within(least, most) }

func (s *schema) within(least, most float64) *schema {
	if !math.IsInf(least, 0) {
		s.Minimum = &least
	}
	if !math.IsInf(most, 0) {
		s.Maximum = &most
	}
	return s
}

func (s schema) described(help string) *schema {
	s.Description = help
	return &s
}

// object is a map with these keys, and the writer's own that start with x-.
func object(keys []Key) *schema {
	s := &schema{Type: []string{"object"}, Properties: fields{}, Patterned: fields{"^x-": {}}, Additional: new(false)}
	for _, k := range keys {
		s.Properties[k.Name] = cmp.Or(k.value, &schema{Enum: k.Choices}).described(k.Help)
		if k.Required {
			s.Required = append(s.Required, k.Name)
		}
	}
	return s
}

// Schema returns the grammar as a JSON Schema.
func (g Grammar) Schema() []byte {
	behaviours := g.Behaviours
	state, transition := object(StateKeys), object(TransitionKeys)
	state.Type, state.AllOf = []string{"object", "null"}, leafRules(behaviours, Action, "do")
	transition.AllOf = slices.Concat(leafRules(behaviours, Condition, "if"), leafRules(behaviours, Condition, "unless"))

	consideration := object(ConsiderationKeys)
	consideration.AllOf = leafRules(behaviours, Measure, "of")

	root := object(FileKeys)
	root.Schema, root.Title = "http://json-schema.org/draft-07/schema#", "A brain"
	root.OneOf = []*schema{having("tree"), having("machine"), having("team")}
	root.Definitions = fields{
		"node": g.nodeSchema(), "machine": object(MachineKeys), "state": state, "transition": transition,
		"action": nameSchema(behaviours, Action), "condition": nameSchema(behaviours, Condition),
		"measure": nameSchema(behaviours, Measure), "finder": nameSchema(behaviours, Finder), "consideration": consideration,
		"entry": {Type: []string{"string"}, Pattern: `^\$`, Description: "An entry of the blackboard."},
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

var contentSchemas = map[Content]*schema{
	HoldsChildren: oneOrList(ref("node")), HoldsConditions: conditions,
	HoldsChild:  anyOf(&schema{Type: []string{"array"}, Items: ref("node"), MaxItems: 1}, ref("node")),
	HoldsAction: ref("action"), HoldsCondition: ref("condition"), HoldsMachine: ref("machine"), HoldsFile: typed("string"),
	HoldsFinder: ref("finder"),
}

func (g Grammar) nodeSchema() *schema {
	node := object(g.NodeKeys)
	node.Required = nil // only with their own kinds
	for _, k := range g.Kinds {
		node.Properties[k.Name] = contentSchemas[k.Holds].described(k.Help)
		node.OneOf = append(node.OneOf, having(k.Name))
		for _, key := range k.Keys {
			if key.Required {
				node.AllOf = append(node.AllOf, &schema{If: having(k.Name), Then: having(key.Name)})
			}
		}
		for _, key := range k.ChildKeys {
			if !key.Required {
				continue
			}
			child := anyOf(having(key.Name), having("disabled"))
			child.Items = anyOf(child.AnyOf...)
			node.Properties[k.Name].AllOf = append(node.Properties[k.Name].AllOf, child)
		}
		if _, isBranch := BranchRoles[k.Holds]; isBranch {
			node.AllOf = append(node.AllOf, takes(having(k.Name), Behaviour{Name: k.Name, Params: k.Params}))
		}
	}
	for _, key := range g.NodeKeys {
		allowed := anyOf(&schema{Properties: fields{key.Name: {Const: "none"}}}) // which any kind may say
		for _, k := range g.Kinds {
			if HasKey(k.Keys, key.Name) {
				allowed.AnyOf = append(allowed.AnyOf, having(k.Name))
			}
		}
		if len(allowed.AnyOf) > 1 && key.Name != ScoreKey.Name {
			node.AllOf = append(node.AllOf, allowed)
		}
	}
	node.AllOf = slices.Concat(node.AllOf,
		leafRules(g.Behaviours, Action, "do"), leafRules(g.Behaviours, Condition, "if"),
		leafRules(g.Behaviours, Condition, "unless"), leafRules(g.Behaviours, Finder, "pick"))
	return node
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
		if p.Form == ByRole {
			return namedBy(anyOf(wholeNumber(0, math.Inf(1)), ref("entry")))
		}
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
	if text := p.DefaultText(); text != "" {
		help += " The default is " + text + "."
	}
	value := &schema{Type: jsonTypes[p.Type]}
	if p.Type == ai.TextType {
		value.Enum = p.Choices
	}
	if p.Whole {
		value.Type = []string{"integer"}
	}
	if p.Type == ai.NumberType {
		value = value.within(p.Min, p.Max)
	}
	if p.Duration {
		value = anyOf(value, &schema{Type: []string{"string"}, Pattern: `^[-+]?([0-9.]+(ns|us|µs|ms|s|m|h))+$`})
	}
	switch p.Form {
	case Entry, AnyEntry:
		return typed("string").described(help)
	case Measured:
		return anyOf(ref("measure"), ref("consideration")).described(help)
	case AnyValue:
		return typed().described(help)
	case Listed:
		return oneOrList(anyOf(value, ref("entry"))).described(help)
	default:
		return anyOf(value, ref("entry")).described(help)
	}
}
