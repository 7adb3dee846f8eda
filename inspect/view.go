package inspect

import (
	"encoding/json"
	"fmt"

	"github.com/gatherer/gatherer/ai"
)

// Query says what a [View] should hold besides the game's time. What it leaves out costs nothing.
type Query struct {
	// List asks for so many agents, up to [MostListed], from the one with the index
	// From among those whose name or action holds Search.
	List   int    `json:"list,omitempty"`
	From   int    `json:"from,omitempty"`
	Search string `json:"search,omitempty"`

	// Agent, or else Name, asks for all about one agent, who is followed from now on.
	Agent     int        `json:"agent,omitempty"`
	Name      string     `json:"name,omitempty"`
	Animation bool       `json:"animation,omitempty"` // its animation's mind in place of its brain's
	Brain     int        `json:"brain,omitempty"`     // the brain whose outline the client has already
	Lines     int        `json:"lines,omitempty"`     // how many of the story's latest
	Why       *ai.NodeID `json:"why,omitempty"`
	Text      bool       `json:"text,omitempty"` // the brain's file and catalogue
	// Scores asks for its candidates and readings. They are of the pick that Why names, or else of the last that ran.
	Scores bool `json:"scores,omitempty"`
	Senses bool `json:"senses,omitempty"` // of a [Senser]
	// Past asks for the agent as it was at a tick, in a game that cannot be rewound.
	Past *int `json:"past,omitempty"`

	// Bands asks for the timeline between two ticks.
	Bands       *[2]int `json:"bands,omitempty"`
	Breakpoints bool    `json:"breakpoints,omitempty"`
}

// MostListed is the most agents that one [View] lists.
const MostListed = 1000

// View is the game as a debugger shows it. It shares nothing that changes with the hub.
type View struct {
	Tick        int     `json:"tick"`
	First       int     `json:"first"` // the timeline's ends
	Last        int     `json:"last"`
	TickSeconds float64 `json:"tick_seconds"`
	Rewinds     bool    `json:"rewinds"` // whether [Seek] can take the game back
	Paused      bool    `json:"paused"`
	Hit         *Hit    `json:"hit,omitempty"`   // the breakpoint that it stands at
	Fault       string  `json:"fault,omitempty"` // why a watched brain file was not reloaded

	Total       int          `json:"total"`   // agents
	Matches     int          `json:"matches"` // of those, for the search
	From        int          `json:"from"`    // the index of the first that is listed
	Agents      []Summary    `json:"agents,omitempty"`
	Agent       *Detail      `json:"agent,omitempty"`
	Rows        []Row        `json:"rows,omitempty"`
	Breakpoints []Breakpoint `json:"breakpoints,omitempty"`
}

// Summary is one agent in a list.
type Summary struct {
	ID         int                        `json:"id"`
	Name       string                     `json:"name"`
	Doing      string                     `json:"doing"`
	Reason     string                     `json:"reason"`
	Blackboard map[string]json.RawMessage `json:"blackboard"`
	Where      *[2]float64                `json:"where,omitempty"`
}

// Detail is all that is shown of one agent.
type Detail struct {
	Summary
	Facts    string `json:"facts,omitempty"`
	Animated bool   `json:"animated,omitempty"`
	Gone     bool   `json:"gone,omitempty"` // he has left the game, and this is the last that was seen of him

	Brain      int        `json:"brain"` // a number for this very brain
	BrainTitle string     `json:"brain_title"`
	Outline    ai.Outline `json:"outline,omitempty"` // unless the query had that number
	Text       *Text      `json:"text,omitempty"`    // if it is known

	AsOf       int       `json:"as_of"` // the tick of the nodes and the entries
	Nodes      []Node    `json:"nodes"`
	Active     ai.NodeID `json:"active"` // the action that ran last
	Entries    []Entry   `json:"entries,omitempty"`
	Transition Step      `json:"transition"` // the last ones
	Abort      Step      `json:"abort"`
	Why        string    `json:"why,omitempty"`

	Candidates []Candidate `json:"candidates,omitempty"` // highest first
	Readings   []Reading   `json:"readings,omitempty"`
	Senses     *Senses     `json:"senses,omitempty"`

	Lines []Line `json:"lines,omitempty"`
	Since int    `json:"since"` // nothing is known of it before this tick
}

// Text is what an editor needs to work on an agent's brain.
type Text struct {
	Path      string            `json:"path"`  // empty for a brain that was made in Go
	Files     map[string]string `json:"files"` // by path: its own, and those that it uses
	Catalogue json.RawMessage   `json:"catalogue"`
}

// Node is how one node of a brain stands.
type Node struct {
	Status      ai.Status   `json:"status"`
	Forced      ai.Override `json:"forced,omitempty"`
	Holds       bool        `json:"holds,omitempty"`  // what a condition, or all of a transition's, would say now; a fact's last answer
	Weight      *Weight     `json:"weight,omitempty"` // of a child of a best or a plan
	Tone        Tone        `json:"tone"`
	Text        string      `json:"text"`
	Stale       bool        `json:"stale,omitempty"`       // that is from an earlier pass
	Evaluations int         `json:"evaluations,omitempty"` // while it was followed
	Aborted     bool        `json:"aborted,omitempty"`     // the last abort stopped it, a moment ago
}

// Entry is one line of a blackboard.
type Entry struct {
	Name   string `json:"name"`
	Type   string `json:"type"`
	Value  string `json:"value"`
	Shared bool   `json:"shared,omitempty"`
}

// Step is a transition that was taken, or a condition that caused an abort.
type Step struct {
	Node ai.NodeID `json:"node"`
	Tick int       `json:"tick"` // 0 if there has been none
}

// Tone is the sort of news that a line or a node brings, for its icon.
type Tone string

// The tones. More may be added.
const (
	Note        Tone = "note" // something happened to the agent, or nothing to the node
	Started     Tone = "started"
	Succeeded   Tone = "succeeded"
	Failed      Tone = "failed"
	Interrupted Tone = "interrupted"
	Left        Tone = "left" // by an ordinary transition
)

// Line is one sentence of an agent's story.
type Line struct {
	Tick    int       `json:"tick"`
	Seconds float64   `json:"seconds"`
	Tone    Tone      `json:"tone"`
	Node    ai.NodeID `json:"node"` // in the brain that it had then, or ai.NoNode
	Text    string    `json:"text"`
}

// String returns the line with its time: "12.4 s: stopped …".
func (l Line) String() string { return fmt.Sprintf("%.1f s: %s", l.Seconds, l.Text) }

// Row is the timeline of one agent that is followed.
type Row struct {
	ID    int    `json:"id"`
	Name  string `json:"name"`
	Bands []Band `json:"bands"`
	Gone  bool   `json:"gone,omitempty"`
}

// AndAlso stands between the actions of a [Band] that run at once.
const AndAlso = " + "

// Band is a stretch of one activity. It lasts until the next band.
type Band struct {
	From    int    `json:"from"`
	Doing   string `json:"doing"`
	Resting bool   `json:"resting,omitempty"` // no action gets anywhere
}

// Breakpoint is one that is set.
type Breakpoint struct {
	ID    int       `json:"id"`
	Whose string    `json:"whose"`
	All   bool      `json:"all,omitempty"`
	Title string    `json:"title"` // its node's
	When  When      `json:"when"`
	Node  ai.NodeID `json:"node"`            // in the brain of the query's agent, or ai.NoNode
	Lost  bool      `json:"lost,omitempty"`  // its agent's brain has no such node now
	Waits bool      `json:"waits,omitempty"` // for its agent's name to be watched again
}

// Hit is a breakpoint that was reached.
type Hit struct {
	Breakpoint int    `json:"breakpoint"`
	Agent      int    `json:"agent"`
	Tick       int    `json:"tick"`
	Text       string `json:"text"` // such as "wolf 3: entered Flee, because …"
}
