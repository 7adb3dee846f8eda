// Package grammar describes the format of brain files as data: the kinds of node, the keys of each
// part, and a catalogue's behaviours. The loader, the schema, the reference and the editor all read it.
package grammar

import "github.com/gatherer/gatherer/ai"

// Version is the newest version of the file format.
const Version = 1

// Grammar is what one catalogue's files may hold.
type Grammar struct {
	Behaviours []Behaviour // the flows and decorators too, by role and then by name
	Kinds      []Kind
	NodeKeys   []Key // all that a node of some kind may have
}

// Role says how a brain file uses a behaviour.
type Role uint8

// The roles.
const (
	Action    Role = iota // after do:
	Condition             // after if: or unless:
	Flow                  // a key that holds a list of children
	Decorator             // a key that holds one child
	Measure               // after of:, in a score
	Finder                // after pick:
)

// String returns the role's name.
func (r Role) String() string { return RoleNames[r] }

// RoleNames are in the order of the roles.
var RoleNames = []string{"action", "condition", "flow", "decorator", "measure", "finder"}

// RoleKeys are the keys that name a behaviour of each role.
var RoleKeys = map[Role]string{Action: "do", Condition: "if", Measure: "of", Finder: "pick"}

// Behaviour describes one thing that a brain file can name.
type Behaviour struct {
	Name   string
	Role   Role
	Help   string
	Params []Param
	Finds  ai.Type // of a finder's candidates
	Stock  bool    // every catalogue begins with it
}

// Kind is a kind of node in a tree. A node has exactly one kind's name as a key.
type Kind struct {
	Name   string
	Holds  Content // what stands under that key
	Help   string
	Params []Param // under with:; a Listed one has a value for each child
	Keys   []Key   // that it may have besides those of every node
	// ChildKeys stand on each of its children, for it to read.
	ChildKeys []Key
	Indexed   bool // a parameter counts its children, from 0
}

// PassesWithOn reports whether with: is for the behaviour or file that the node names, and not for the kind.
func (k Kind) PassesWithOn() bool {
	return k.Holds == HoldsAction || k.Holds == HoldsCondition || k.Holds == HoldsFile || k.Holds == HoldsFinder
}

// Content says what stands under the key that names a node's kind.
type Content uint8

// The contents.
const (
	HoldsChildren   Content = iota // a list of nodes
	HoldsChild                     // one node
	HoldsConditions                // a list of conditions, each a name or a node
	HoldsAction                    // an action's name
	HoldsCondition                 // a condition's name
	HoldsMachine                   // a state machine
	HoldsFile                      // another brain file's name
	HoldsFinder                    // a finder's name
)

// BranchRoles are the roles of the kinds that count as behaviours.
var BranchRoles = map[Content]Role{HoldsChildren: Flow, HoldsConditions: Flow, HoldsChild: Decorator}
