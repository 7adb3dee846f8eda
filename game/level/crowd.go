package level

import (
	"math"
	"math/rand/v2"

	"github.com/gatherer/gatherer/nav"
)

// The crowd level gives each footman a square plot with a tree on it. The other
// things come one to so many footmen.
const (
	plotSide        = 5.0
	footmenPerRock  = 10
	footmenPerPile  = 50
	footmenPerTiger = 100
	crowdRegrow     = 8.0 // seconds; any slower, and the footmen cut wood faster than it grows
	minPlots        = 16
)

// Crowd generates a level that fits so many footmen: 25 m² and a tree for each,
// a rock for every 10, a stockpile for every 50 and a tiger for every 100.
func Crowd(footmen int) *Level {
	plots := max(footmen, minPlots)
	across := int(math.Ceil(math.Sqrt(float64(plots))))
	side := float64(math.Sqrt(float64(plots)) * plotSide)
	step := side / float64(across)
	level := &Level{Name: "crowd", Size: nav.Vec{X: side, Y: side}, Regrow: crowdRegrow}
	random := rand.New(rand.NewPCG(1, uint64(footmen)))
	jitter := func(reach float64) nav.Vec {
		const steps = 100 // to either side
		return nav.Vec{X: float64(random.IntN(2*steps+1) - steps), Y: float64(random.IntN(2*steps+1) - steps)}.Scale(reach / steps)
	}
	corner := func(plot int) nav.Vec {
		return nav.Vec{X: float64(plot % across), Y: float64(plot / across)}.Scale(step)
	}

	// Trees stand near the middles of plots, and rocks and stockpiles where
	// four plots meet, so there is always room to pass between them.
	for i := range plots {
		plot := corner(i * across * across / plots)
		level.Trees = append(level.Trees, Tree{At: plot.Add(nav.Vec{X: step, Y: step}.Scale(0.5)).Add(jitter(0.5)), Wood: DefaultWood})
		level.Spawns = append(level.Spawns, plot.Add(nav.Vec{X: float64(step / 2), Y: 0.5}).Add(jitter(0.1)))
	}
	taken := map[int]bool{}
	for _, plot := range spread(max(1, footmen/footmenPerPile), across) {
		taken[plot] = true
		level.Stockpiles = append(level.Stockpiles, corner(plot))
	}
	var free []nav.Vec
	for _, plot := range random.Perm(across * across) {
		if !taken[plot] && plot%across > 0 && plot >= across {
			free = append(free, corner(plot))
		}
	}
	rocks := footmen / footmenPerRock
	for _, at := range free[:rocks] {
		level.Obstacles = append(level.Obstacles, rockAt(at, random))
	}
	for _, at := range free[rocks:][:footmen/footmenPerTiger] {
		level.Beasts = append(level.Beasts, Actor{At: at})
	}
	return level
}

// spread picks count plots, in rows that cover a square evenly.
func spread(count, across int) []int {
	rows := int(math.Round(math.Sqrt(float64(count))))
	var plots []int
	for row := range rows {
		inRow := (row+1)*count/rows - row*count/rows
		for i := range inRow {
			plots = append(plots, (2*row+1)*across/(2*rows)*across+(2*i+1)*across/(2*inRow))
		}
	}
	return plots
}

func rockAt(centre nav.Vec, random *rand.Rand) Area {
	rock := Area{Look: "rock"}
	const minSides, minCentimetres, maxCentimetres = 5, 70, 100 // from its centre to a corner
	sides, turn := minSides+random.IntN(2), random.IntN(360)
	for i := range sides {
		reach := float64(minCentimetres+random.IntN(maxCentimetres-minCentimetres)) / 100
		rock.Outline = append(rock.Outline, centre.Add(nav.Vec{X: reach}.Rotate(float64(turn+i*360/sides))))
	}
	return rock
}
