package nav_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/gatherer/gatherer/nav"
)

func Example() {
	field := nav.Rect{Max: nav.Vec{X: 20, Y: 10}}
	wall := nav.Polygon{{X: 8, Y: 0}, {X: 12, Y: 0}, {X: 12, Y: 7}, {X: 8, Y: 7}}
	mesh, err := nav.Build(field, []nav.Polygon{wall}, 0)
	if err != nil {
		log.Fatal(err)
	}

	path, ok := nav.NewQuery(mesh).Path(nil, nav.Vec{X: 4, Y: 4}, nav.Vec{X: 16, Y: 4})
	fmt.Println(ok, path, nav.PathLength(path))
	// Output: true [{4 4} {8 7} {12 7} {16 4}] 14
}

// An index pays on a large map that stays as it is. Make it once, and give it to every query.
func ExampleIndex() {
	wall := nav.Rect{Min: nav.Vec{X: 8}, Max: nav.Vec{X: 12, Y: 7}}.Polygon()
	mesh, err := nav.Build(nav.Rect{Max: nav.Vec{X: 20, Y: 10}}, []nav.Polygon{wall}, 0)
	if err != nil {
		log.Fatal(err)
	}
	index, err := nav.NewIndex(mesh, nav.DefaultIndexBudget)
	if err != nil {
		log.Print(err) // the index is nil, and the query searches
	}

	query := nav.NewQuery(mesh)
	query.SetIndex(index)
	path, _ := query.Path(nil, nav.Vec{X: 4, Y: 4}, nav.Vec{X: 16, Y: 4})
	fmt.Println(query.Indexed(), path)

	opened, err := mesh.Without(wall)
	if err != nil {
		log.Fatal(err)
	}
	query.SetMesh(opened)
	path, _ = query.Path(nil, nav.Vec{X: 4, Y: 4}, nav.Vec{X: 16, Y: 4})
	fmt.Println(query.Indexed(), path)
	// Output:
	// true [{4 4} {8 7} {12 7} {16 4}]
	// false [{4 4} {16 4}]
}

func ExampleMesh_NearestReachable() {
	river := nav.Rect{Min: nav.Vec{X: 8}, Max: nav.Vec{X: 12, Y: 10}}.Polygon()
	mesh, err := nav.Build(nav.Rect{Max: nav.Vec{X: 20, Y: 10}}, []nav.Polygon{river}, 0.5)
	if err != nil {
		log.Fatal(err)
	}

	home, farBank := nav.Vec{X: 2, Y: 2}, nav.Vec{X: 18, Y: 5}
	fmt.Println(mesh.Region(home) == mesh.Region(farBank))
	fmt.Println(mesh.NearestReachable(home, farBank))
	fmt.Println(mesh.Raycast(home, nav.Vec{X: 18, Y: 2}))
	// Output:
	// false
	// {7.5 5} true
	// {7.5 2} true
}

func ExampleCrowd() {
	mesh, err := nav.Build(nav.Rect{Max: nav.Vec{X: 20, Y: 10}}, nil, 0.35)
	if err != nil {
		log.Fatal(err)
	}
	west, east := nav.Vec{X: 2, Y: 5}, nav.Vec{X: 18, Y: 5}

	crowd := nav.NewCrowd(mesh)
	crowd.AddPost(nav.Vec{X: 6, Y: 5}, 0.4) // a tree in the way
	a, b := crowd.Add(west, 0.35, 3.5), crowd.Add(east, 0.35, 3.5)
	a.MoveTo(east, 0)
	b.MoveTo(west, 0)
	for a.State() == nav.Moving || b.State() == nav.Moving {
		crowd.Step(1.0 / 60)
	}
	fmt.Printf("%v at %.0f, %v at %.0f\n", a.State(), a.Position(), b.State(), b.Position())
	// Output: Arrived at {18 5}, Arrived at {2 5}
}

// An obstacle that comes or goes gives a new mesh, which shares nearly all of the old one.
func ExampleCrowd_SetMesh() {
	field := nav.Rect{Max: nav.Vec{X: 20, Y: 10}}
	open, err := nav.Build(field, nil, 0.35)
	if err != nil {
		log.Fatal(err)
	}
	crowd := nav.NewCrowd(open)
	walker := crowd.Add(nav.Vec{X: 2, Y: 5}, 0.35, 3.5)
	walker.MoveTo(nav.Vec{X: 18, Y: 5}, 0)
	crowd.Step(1)
	fmt.Println(walker.State())

	fence := nav.Polygon{{X: 10, Y: 0}, {X: 10, Y: 10}}
	fenced, err := open.With(fence)
	if err != nil {
		log.Fatal(err)
	}
	crowd.SetMesh(fenced)
	crowd.Step(1)
	fmt.Println(walker.State())
	// Output:
	// Moving
	// Unreachable
}

func ExampleTerrain() {
	box := func(left, top, right, bottom float64) nav.Polygon {
		return nav.Rect{Min: nav.Vec{X: left, Y: top}, Max: nav.Vec{X: right, Y: bottom}}.Polygon()
	}
	mesh, err := nav.Terrain{
		Bounds: nav.Rect{Max: nav.Vec{X: 30, Y: 10}},
		Pits:   []nav.Polygon{box(20, 0, 24, 10)},
		Areas:  []nav.Area{{Outline: box(6, 0, 12, 7), Cost: 3, Kind: "mud"}},
		Links:  []nav.Link{{From: nav.Vec{X: 19, Y: 4}, To: nav.Vec{X: 25, Y: 4}, Cost: 8}},
	}.Build(0)
	if err != nil {
		log.Fatal(err)
	}
	from, to := nav.Vec{X: 2, Y: 4}, nav.Vec{X: 28, Y: 4}

	query := nav.NewQuery(mesh)
	path, _ := query.Path(nil, from, to)
	fmt.Printf("%v costs %.1f, by %+v\n", path, query.Cost(), query.Hops())

	if err := query.SetCosts(nav.Costs{"mud": 1}); err != nil { // a frog
		log.Fatal(err)
	}
	path, _ = query.Path(nil, from, to)
	fmt.Printf("%v costs %.1f\n", path, query.Cost())
	// Output:
	// [{2 4} {6 7} {12 7} {19 4} {25 4} {28 4}] costs 29.6, by [{Point:3 Link:0}]
	// [{2 4} {19 4} {25 4} {28 4}] costs 28.0
}

// A game in pixels, with two sizes of walker, that saves and loads.
func ExampleLoadCrowd() {
	terrain := nav.Terrain{Bounds: nav.Rect{Max: nav.Vec{X: 1280, Y: 720}}}
	small, smallErr := terrain.Build(12)
	large, largeErr := terrain.Build(36)
	if err := errors.Join(smallErr, largeErr); err != nil {
		log.Fatal(err)
	}
	crowd := nav.NewCrowd(small)
	crowd.SetUnitsPerMetre(32)
	goblin := crowd.Add(nav.Vec{X: 100, Y: 100}, 12, 200)
	ogre := crowd.AddOn(large, nav.Vec{X: 100, Y: 300}, 36, 90)
	ogre.Follow([]nav.Vec{{X: 400, Y: 300}, {X: 400, Y: 600}})
	crowd.Step(1)
	goblin.Remove()

	save, err := crowd.MarshalBinary()
	if err != nil {
		log.Fatal(err)
	}
	loaded, err := nav.LoadCrowd(save, small, large)
	if err != nil {
		log.Fatal(err)
	}
	loaded.Step(10)
	for agent := range loaded.Agents() {
		fmt.Printf("%d is %v at %.0f\n", agent.Index(), agent.State(), agent.Position())
	}
	// Output: 1 is Arrived at {400 600}
}
