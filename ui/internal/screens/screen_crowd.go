package screens

import (
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

const (
	crowdSize = 10_000
	hostThink = 15 // times a second, in the largest crowd
	// mostAutosaved is the largest crowd that is saved unasked. A save of more stops the game for seconds.
	mostAutosaved = 20_000
)

// offerHost tells what the largest crowd takes, since starting it does too.
func (s *shared) offerHost(back func()) {
	start := s.choice("Start", func() {
		options := s.first
		options.Map, options.Footmen, options.Think = session.CrowdMap, s.crowd*(game.MaxFootmen/crowdSize), hostThink
		s.startGame(options)
	})
	s.confirm(hud.News{
		Heading: "A crowd of 100,000",
		Text: "Each footman thinks 15 times a second. They take some seconds to muster, and a gigabyte of memory. " +
			"So many cannot be rewound, and are saved only when you ask.",
		Buttons: []widget.Button{{Label: "Back", Tap: back}, start},
	})
}

// isHost reports whether the game has too many footmen to be saved unasked.
func (p *play) isHost() bool { return p.session.Options().Footmen > mostAutosaved }
