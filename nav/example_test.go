package nav_test

import (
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

// To add or remove an obstacle while the game runs, build a new mesh.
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
	fenced, err := nav.Build(field, []nav.Polygon{fence}, 0.35)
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
