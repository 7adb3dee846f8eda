package graphdoc

import (
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/internal/formats/tagged"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
	"github.com/gatherer/gatherer/internal/grammar"
)

func (b brainDialect) roles() []*yamledit.Node { return b.root().Get("team").Get("roles").Entries() }

// team describes a team's captain and roles, which hang from the file's node for good.
func (v brainViewer) team(file *Node, team *yamledit.Node) {
	file.Title, file.Subtitle = "Team", team.Get("name").String()
	file.add(extraRow(textField(team, "name", "Name")))
	parts := v.b.roles()
	if captain := team.Get(brain.CaptainRole); captain != nil {
		parts = slices.Insert(slices.Clone(parts), 0, captain)
	}
	for _, part := range parts {
		key := "role." + part.Key
		file.add(Row{Out: &Port{Key: key, Type: RolePort, Label: part.Key}})
		v.role(team, part)
		v.wire(file.yaml, key, part, "in")
	}
	file.add(button("add-role", "Add role", func() {
		roles := team.MapAt("roles")
		roles.Set(freeName("role", hasKey(roles)), yamledit.Map().Set("do", yamledit.Text("Wait")))
	}))
	if team.Get(brain.CaptainRole) == nil {
		file.add(button("add-captain", "Add captain", func() { team.Set(brain.CaptainRole, yamledit.Map().Set("do", yamledit.Text("Wait"))) }))
	}
}

func (v brainViewer) role(team, from *yamledit.Node) {
	n := v.node(from, "role", capital(from.Key))
	v.runs(n, RolePort)
	if from == team.Get(brain.CaptainRole) {
		return
	}
	n.Source.Line, n.Source.Column = from.KeyLine, from.KeyColumn
	n.add(extraRow(nameField(from.Key, hasKey(team.Get("roles")), func(to string) {
		team.Get(brain.CaptainRole).Walk(func(owner *yamledit.Node) {
			known, _ := v.b.behaviour(owner.Get("do").String(), grammar.Action)
			if share := owner.Get("with").Get(from.Key); share != nil && takesRoles(known) {
				share.Key = to
			}
		})
		from.Key = to
	})))
}

func takesRoles(known grammar.Behaviour) bool {
	return len(known.Params) == 1 && known.Params[0].Form == grammar.ByRole
}

// roleParams are what a behaviour that takes roles has in this file.
func (b brainDialect) roleParams() (params []grammar.Param) {
	for _, role := range b.roles() {
		field := tagged.Field{Name: role.Key, Help: "How many men get this role."}
		params = append(params, grammar.Param{Field: field, Type: ai.NumberType, Default: ai.ValueOf(0.0)})
	}
	return params
}
