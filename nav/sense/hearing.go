package sense

import (
	"fmt"
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav"
)

// Noise is one that has been made.
type Noise struct {
	At      nav.Vec `json:"at"`
	Carries float64 `json:"carries"`
	Age     float64 `json:"age"`
}

type noise struct {
	Noise
	Maker int `json:"maker"` // an agent's index, or nobody
}

// hearing is the noises, and the ways that they take.
type hearing struct {
	waiting []noise
	recent  []Noise

	walls     *nav.Mesh // of the obstacles alone, for a thing with no size
	wallsOf   *nav.Mesh // the crowd's, as it was then
	obstacles map[string]nav.Polygon
	query     *nav.Query
	way       []nav.Vec
}

// Noise makes one, which those of other sides hear in the next step if the way to them is no longer than it
// carries. That way goes round obstacles and shut doors, and over water. To them it is a contact with who, at that
// place, which need not be his own. A noise that is nobody's, with nil, is heard by every side.
func (s *Senses) Noise(who *nav.Agent, at nav.Vec, carries float64) {
	made := noise{Noise{At: at, Carries: sane(carries)}, nobody}
	if who != nil {
		made.Maker = who.Index()
	}
	if at.Finite() && made.Carries > 0 {
		s.waiting = append(s.waiting, made)
	}
}

// Noises returns those of the last second, for drawing. The slice is good until the next step.
func (s *Senses) Noises() []Noise { return s.recent }

func (s *Senses) hear() {
	const shown = 1 // second
	for i := range s.recent {
		s.recent[i].Age += s.seconds
	}
	s.recent = slices.DeleteFunc(s.recent, func(n Noise) bool { return n.Age > shown })
	for _, n := range s.waiting {
		s.recent = append(s.recent, n.Noise)
		s.spread(n)
	}
	s.waiting = s.waiting[:0]
}

func (s *Senses) spread(n noise) {
	maker, hasSide := s.find(n.Maker)
	for row := range s.grid.rows(nav.Rect{Min: n.At, Max: n.At}.Grow(n.Carries)) {
		for _, listener := range row {
			if hasSide && listener.side == s.members[maker].config.Side || !s.reaches(n.Noise, listener.at) {
				continue
			}
			t := listener.known.trace(n.Maker, s, listener.config.Forget, &s.spare)
			if t.Step < s.steps || t.By == Sound { // what he sees or feels is surer
				t.news = news{At: n.At, When: s.now, Step: s.steps, By: Sound}
			}
		}
	}
}

func (s *Senses) reaches(n Noise, ear nav.Vec) bool {
	if n.At.Dist(ear) > n.Carries {
		return false
	}
	if _, blocked := s.crowd.Mesh().Sight(n.At, ear); !blocked {
		return true
	}
	return s.wayLength(n.At, ear) <= n.Carries
}

// wayLength takes a noise that is made inside an obstacle to come from its nearest side.
func (s *Senses) wayLength(from, to nav.Vec) float64 {
	if s.wallsOf != s.crowd.Mesh() && s.followWalls() != nil {
		return math.Inf(1)
	}
	from, _ = s.walls.Nearest(from)
	to, _ = s.walls.Nearest(to)
	var found bool
	s.way, found = s.query.Path(s.way[:0], from, to)
	if !found {
		return math.Inf(1)
	}
	return nav.PathLength(s.way)
}

// followWalls changes the walls as the crowd's obstacles have changed.
func (s *Senses) followWalls() error {
	terrain, now := s.crowd.Mesh().Terrain(), map[string]nav.Polygon{}
	if s.walls != nil && s.walls.Bounds() != terrain.Bounds {
		s.walls, s.obstacles = nil, nil
	}
	var come, gone []nav.Polygon
	for _, outline := range terrain.Obstacles {
		key := fmt.Sprint(outline)
		if now[key] == nil && s.obstacles[key] == nil {
			come = append(come, outline)
		}
		now[key] = outline
	}
	for key, outline := range s.obstacles {
		if now[key] == nil {
			gone = append(gone, outline)
		}
	}
	walls, err := s.changedWalls(terrain.Bounds, come, gone)
	if err != nil {
		return err
	}
	s.walls, s.wallsOf, s.obstacles = walls, s.crowd.Mesh(), now
	if s.query == nil {
		s.query = nav.NewQuery(walls)
	}
	s.query.SetMesh(walls)
	return nil
}

func (s *Senses) changedWalls(bounds nav.Rect, come, gone []nav.Polygon) (*nav.Mesh, error) {
	if s.walls == nil {
		return nav.Build(bounds, come, 0)
	}
	walls, err := s.walls.Without(gone...)
	if err != nil {
		return nil, err
	}
	return walls.With(come...)
}
