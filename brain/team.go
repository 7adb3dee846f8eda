package brain

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/tagged"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/grammar"
)

// A team file compiles to one brain, which all of the team run: a machine with a
// state for each role and one for the captain. A text entry says which is whose.
const (
	// RoleEntry is that entry's name. It starts as the first role.
	RoleEntry = "role"
	// CaptainRole is what a game sets it to in the mind that is to run the captain.
	CaptainRole = "captain"

	noRole = "no role"
)

// Shares is a parameter that takes all of a behaviour's with: map, as a number for some of a team's roles,
// in the order of its roles. With a tag max, the checker warns of numbers that add up to more.
type Shares []Share

// Share is one role's number.
type Share struct {
	Role  string
	count operand
}

// Count returns the number, which may be from the blackboard.
func (s Share) Count(c *ai.Context) int {
	value := s.count.value
	if s.count.bound {
		value = s.count.entry.Get(c)
	}
	if count := ai.As[float64](value); count > 0 {
		return int(min(count, math.MaxInt32))
	}
	return 0
}

func (b *builder[A]) team(n *yamldoc.Node) ai.Node[A] {
	if b.scope.caller != nil {
		b.Errorf(n, "a team cannot be used as part of a brain; use a file with a tree: or a machine:")
		return standIn[A]()
	}
	if !b.isMap(n, "a team", grammar.TeamKeys) {
		return standIn[A]()
	}
	parts := b.Pairs(n.Get("roles"), "roles")
	for _, role := range parts {
		b.roles = append(b.roles, role.Key.Text)
		if role.Key.Text == CaptainRole || role.Key.Text == noRole {
			b.Errorf(role.Key, "a role cannot be named %s; choose another name", role.Key.Text)
		}
	}
	if _, taken := b.scope.entries[RoleEntry]; taken || len(parts) == 0 {
		b.Errorf(n, "a team needs at least one role under roles:, and no entry of its own named %s", RoleEntry)
		return standIn[A]()
	}
	b.declare(RoleEntry, ai.ValueOf(b.roles[0]))
	b.declareShared(n)
	if captain := n.Get(CaptainRole); !captain.Empty() {
		parts = append(slices.Clip(parts), yamldoc.Pair{Key: &yamldoc.Node{Text: CaptainRole, Line: captain.Line, Column: captain.Column}, Value: captain})
	}
	machine, role := ai.NewMachine[A](), ai.Key[string]{Entry: b.scope.entries[RoleEntry]}
	machine.SetCaption(b.caption(n))
	machine.AddState(noRole, nil)
	b.spendOnOneOf(parts, func(part yamldoc.Pair) {
		name, body := part.Key.Text, part.Value
		if !body.Empty() && !b.isMap(body, "the role "+name, grammar.RoleBodyKeys) {
			return
		}
		b.Position(body)
		b.nodes++
		machine.AddState(name, b.stateBody(name, body)).SetCaption(ai.Caption{Source: ai.Source{File: b.Path, Line: part.Key.Line, Column: part.Key.Column}})
		machine.AddAnyTransition(name, ai.IfFunc("Role", func(_ A, c *ai.Context) bool { return role.Get(c) == name }).Captioned(ai.Caption{Detail: name}))
	})
	return machine
}

// shares reads a with: map whose keys are roles. The parameter's max is how many there are to deal out.
func (b *builder[A]) shares(at, with *yamldoc.Node, owner string, most float64) (shares Shares) {
	if b.roles == nil {
		b.Errorf(at, "%s deals out a team's roles; put it under the captain: of a team file", owner)
		return nil
	}
	for _, pair := range b.Pairs(with, "with") {
		role := pair.Key.Text
		b.spend(pair.Key, 1)
		if !slices.Contains(b.roles, role) {
			b.Errorf(pair.Key, "the team has no role %q; %s", role, b.Cure(role, slices.Values(b.roles)))
		}
		count := amounts(tagged.Field{Name: role, Whole: true})[0]
		shares = append(shares, Share{role, b.plain(pair.Value, count)})
	}
	// An editor lists them as the team does, whichever was typed first.
	slices.SortStableFunc(shares, func(x, y Share) int { return slices.Index(b.roles, x.Role) - slices.Index(b.roles, y.Role) })
	asked := 0.0
	for _, share := range shares {
		if !share.count.bound {
			asked += float64(share.Count(nil))
		}
	}
	if most > 0 && asked > most {
		b.Warnf(at, "%s asks for %.0f of %.0f men, so the team's last roles go short; lower a number", owner, asked, most)
	}
	return shares
}
