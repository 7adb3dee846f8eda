package graphdoc

import (
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/quest"
)

// Catalogue is what another game's catalogue file says.
type Catalogue struct {
	Brains *brain.Catalogue[brain.NoAgent]
	Quests *quest.Catalogue // nil if it says nothing of them
}

// ParseCatalogue reads such a file. The path is only for messages.
func ParseCatalogue(path string, data []byte) (c Catalogue, err error) {
	if c.Brains, err = brain.ParseCatalogue(path, data); err == nil {
		c.Quests, err = quest.ParseCatalogue(path, data)
	}
	return c, err
}

// Tools returns those for the game. A file that a brain uses is one of some texts, or else on disk.
func (c Catalogue) Tools(texts map[string]string) Tools {
	check := func(path string, text []byte) brain.Problems {
		return c.Brains.Open(path, func(other string) ([]byte, error) {
			known, ok := texts[other]
			switch {
			case other == path:
				return text, nil
			case ok:
				return []byte(known), nil
			}
			return textfile.Read(other)
		}).Check()
	}
	return Tools{Grammar: c.Brains.Grammar(), CheckBrain: check, Stage: quest.Stage{Catalogue: c.Quests}}
}
