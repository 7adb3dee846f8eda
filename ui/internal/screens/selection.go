package screens

import "github.com/gatherer/gatherer/game"

// selection is the unit that the player has chosen.
type selection struct {
	play      *play
	selected  *game.Unit // or nil
	following bool       // with the camera
}

func (s *selection) choose(u *game.Unit) {
	s.selected, s.following = u, s.following && u != nil
}

// inspect selects a unit, and brings him into view. The debugger leaves so little room that he is always followed.
func (s *selection) inspect(u *game.Unit) {
	s.selected, s.following = u, s.following || s.play.debugger.Open || !s.play.scene.InView(u)
}

func (s *selection) selectNext() {
	units, after := s.play.world.Units(), 0
	if s.selected != nil {
		after = s.selected.ID()
	}
	for i := range units {
		if u := units[(after+i)%len(units)]; u.On() {
			s.inspect(u)
			return
		}
	}
}

func (s *selection) toggleFollow() {
	follow := !s.following
	if s.selected == nil {
		s.selectNext()
	}
	s.following = follow && s.selected != nil
}
