package game

import (
	"errors"
	"fmt"

	"github.com/gatherer/gatherer/ai"
)

// Instruct is the [Command] by which a program plays in the arena: it has a man run one node of the
// brain format in place of his team's brain, until that ends or he is knocked out. No node takes that back.
type Instruct struct {
	Unit int    `json:"unit"`
	Node string `json:"node,omitempty"` // in JSON
}

// instruction is a man's last. While it runs his mind has its brain, with the entries of his team's.
type instruction struct {
	Node   string    `json:"node,omitempty"` // while it runs
	Status ai.Status `json:"status"`
}

// Instruction returns how a man's last [Instruct] stands, and its node while it runs. With none it is [ai.Idle].
func (u *Unit) Instruction() (status ai.Status, node string) {
	return u.instruction.Status, u.instruction.Node
}

// Check returns why a world would refuse the command, or nil.
func (c Instruct) Check(w *World) error {
	_, err := c.brain(w)
	return err
}

func (c Instruct) brain(w *World) (*Brain, error) {
	switch u := w.Unit(c.Unit); {
	case u == nil || u.team == nil || u.IsCaptain():
		return nil, fmt.Errorf("unit %d is no team's man; in the arena their ids are 1 to %d", c.Unit, 2*TeamSize)
	case c.Node == "":
		return w.brains[u.brain], nil
	case w.setup.Nodes == nil:
		return nil, errors.New("this world takes no instructions; give its Setup Nodes")
	default:
		return w.setup.Nodes(w.brains[u.brain], c.Node)
	}
}

func (c Instruct) apply(w *World) error {
	brain, err := c.brain(w)
	if err != nil {
		return err
	}
	u := w.Unit(c.Unit)
	u.Wake()
	if c.Node == "" {
		u.endInstruction(ai.Idle)
		u.instruction = instruction{}
		return nil
	}
	u.instruction = instruction{c.Node, ai.Running}
	u.mind.Swap(u, brain)
	return nil
}

func finishInstruction(d deed) { d.unit.endInstruction(ai.Status(d.index)) }

// endInstruction gives a man who has one his team's brain again.
func (u *Unit) endInstruction(status ai.Status) {
	if u.instruction.Status == ai.Running {
		u.instruction = instruction{Status: status}
		u.mind.Swap(u, u.world.brains[u.brain])
		u.Wake()
	}
}

func (w *World) storeInstructions() map[int]instruction {
	saved := map[int]instruction{}
	for _, team := range w.teams {
		for _, u := range team.members {
			if u.instruction != (instruction{}) {
				saved[u.id] = u.instruction
			}
		}
	}
	return saved
}

// restoreInstructions gives each mind the brain that it had, so that it can be restored.
func (w *World) restoreInstructions(saved map[int]instruction) error {
	for _, team := range w.teams {
		for _, u := range team.members {
			was := saved[u.id]
			if (was.Node != "") != (was.Status == ai.Running) {
				return errOtherWorld
			}
			if err := (Instruct{u.id, was.Node}).apply(w); err != nil {
				return err
			}
			u.instruction = was
		}
	}
	return nil
}
