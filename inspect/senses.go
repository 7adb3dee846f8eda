package inspect

import (
	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/nav/sense"
)

// A Senser is an agent with senses. The debugger draws his cone, the noises, and the places that he remembers.
type Senser interface {
	Eyes() *sense.Eyes
}

// Senses is what an agent can sense and what he knows, in the world's units.
type Senses struct {
	At nav.Vec `json:"at"`
	// Cone is the outline of what he sees, cut off by obstacles. All of it can be seen from At.
	Cone     []nav.Vec     `json:"cone,omitempty"`
	Touch    float64       `json:"touch,omitempty"`
	Noises   []sense.Noise `json:"noises,omitempty"`
	Contacts []Contact     `json:"contacts,omitempty"`
}

// Contact is where an agent last sensed another.
type Contact struct {
	At  nav.Vec `json:"at"`
	Age float64 `json:"age"`
	By  string  `json:"by"` // "seen", "heard", "felt" or "told of"
}

func sensesOf(eyes *sense.Eyes) *Senses {
	const most = 200 // noises, and contacts
	if eyes == nil {
		return nil
	}
	s := &Senses{At: eyes.Agent().Position(), Cone: eyes.Cone(nil), Touch: eyes.Config().Touch}
	noises, contacts := eyes.Senses().Noises(), eyes.Contacts()
	s.Noises = append(s.Noises, noises[max(len(noises)-most, 0):]...)
	for _, c := range contacts[:min(len(contacts), most)] {
		s.Contacts = append(s.Contacts, Contact{c.At, c.Age, c.By.String()})
	}
	return s
}
