package game

import "github.com/gatherer/gatherer/nav"

// Stockpile is where wood is brought.
type Stockpile struct {
	at     nav.Vec
	wood   int64 `save:"wood"`
	region int32
}

// Position returns where the stockpile stands.
func (s *Stockpile) Position() nav.Vec { return s.at }

// Wood returns the logs on it.
func (s *Stockpile) Wood() int { return int(s.wood) }

// stockpiles holds them all, with what makes them quick to find.
type stockpiles struct {
	all  []*Stockpile
	grid grid
}

func (s *stockpiles) place(g *ground, places []nav.Vec, size nav.Vec) {
	s.grid = newGrid(size, len(places))
	for i, at := range places {
		at = g.snap(at)
		s.all = append(s.all, &Stockpile{at: at})
		s.grid.add(i, at)
		g.crowd.AddPost(at, StockpileRadius)
	}
}

// locate notes which connected part of the mesh each stands in.
func (s *stockpiles) locate(g *ground) {
	for _, pile := range s.all {
		pile.region = g.regionNear(pile.at)
	}
}

// near returns the nearest within a distance, or nil.
func (s *stockpiles) near(p nav.Vec, within float64) *Stockpile {
	if i, ok := s.grid.first(p, within, anything); ok {
		return s.all[i]
	}
	return nil
}

func (s *stockpiles) wood() (logs int) {
	for _, pile := range s.all {
		logs += pile.Wood()
	}
	return logs
}
