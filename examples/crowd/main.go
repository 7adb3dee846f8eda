// Crowd is the program of docs/first-crowd.md. It prints the lesson's results, and draws its pictures in a folder.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/gatherer/gatherer/nav"
)

func main() {
	folder := flag.String("out", "docs/img", "the folder for the pictures")
	flag.Parse()
	for name, p := range lesson() {
		check(os.WriteFile(filepath.Join(*folder, name), p.svg(), 0o644))
	}
}

func at(x, y float64) nav.Vec { return nav.Vec{X: x, Y: y} }

func box(left, top, right, bottom float64) nav.Polygon {
	return nav.Rect{Min: at(left, top), Max: at(right, bottom)}.Polygon()
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// run moves a crowd on, and returns each agent's trail.
func run(crowd *nav.Crowd, seconds float64) map[*nav.Agent][]nav.Vec {
	trails := map[*nav.Agent][]nav.Vec{}
	for range int(seconds * 60) {
		crowd.Step(1.0 / 60)
		for agent := range crowd.Agents() {
			trails[agent] = append(trails[agent], agent.Position())
		}
	}
	return trails
}

func lesson() album {
	pictures := album{}

	rock := nav.Polygon{at(3.5, 7), at(5, 5), at(6.5, 6.5), at(6.2, 9.6), at(4.2, 10)}
	land := nav.Terrain{
		Bounds:    nav.Rect{Max: at(30, 14)},
		Obstacles: []nav.Polygon{rock, box(19, 0, 20, 6.3), box(19, 7.7, 20, 10.5), box(19, 13, 20, 14)},
	}
	mesh, err := land.Build(0.35)
	check(err)
	fmt.Println(mesh.Contains(at(19.5, 7)), mesh.Contains(at(19.5, 6.5))) // true false
	pictures.add("mesh", mesh, land.Bounds).polygons(mesh).label(5.1, 7.9, "rock").label(21.3, 7.2, "gate").label(22, 12, "archway").
		disc(at(20.35, 3), 0.35, blue).label(24.7, 3.2, "his centre stays on the mesh")

	from, to := at(1.5, 9), at(28, 1.5)
	shortest, ok := nav.NewQuery(mesh).Path(nil, from, to)
	fmt.Printf("%v %.1f m\n", ok, nav.PathLength(shortest)) // true 28.8 m
	pictures.add("path", mesh, land.Bounds).polygons(mesh).route(shortest, blue).label(1.5, 8.2, "from").label(28.9, 1.7, "to")

	land.Areas = []nav.Area{
		{Outline: box(8, 0, 11, 14), Cost: 3, Kind: "mud"},
		{Outline: box(13, 0.8, 19, 2), Cost: 0.5, Kind: "road"},
	}
	land.Links = []nav.Link{{From: at(18.5, 1.4), To: at(20.5, 1.4), Cost: 2.5, Width: 1, Kind: "ladder"}}
	mesh, err = land.Build(0.35)
	check(err)
	query := nav.NewQuery(mesh)
	cheapest, _ := query.Path(nil, from, to)
	fmt.Printf("%.1f m, cost %.1f\n", nav.PathLength(cheapest), query.Cost()) // 29.2 m, cost 33.0
	pictures.add("costs", mesh, land.Bounds).line(shortest, white, 1.5).route(cheapest, blue).label(9.5, 1.2, "mud: 3").
		label(16, 2.8, "road: 0.5").label(21.4, 0.9, "ladder").label(14, 9.6, "shortest").label(24.5, 2.3, "cheapest")

	crowd := nav.NewCrowd(mesh)
	ann, bob := crowd.Add(at(22, 9), 0.35, 2), crowd.Add(at(29, 9), 0.35, 2)
	ann.MoveTo(bob.Position(), 0.1)
	bob.MoveTo(ann.Position(), 0.1)
	trails := run(crowd, 5)
	fmt.Printf("%v, passed at %.2f m\n", ann.State(), trails[ann][110].Dist(trails[bob][110])) // Arrived, passed at 0.85 m
	pictures.add("meet", mesh, nav.Rect{Min: at(21, 7.6), Max: at(30, 10.4)}).walker(ann, trails[ann], blue).walker(bob, trails[bob], red).
		disc(trails[ann][110], 0.35, blue).disc(trails[bob][110], 0.35, red).label(29, 8.4, "Ann").label(22, 8.4, "Bob").label(25.5, 10.2, "each takes half of the turn")

	crowd = nav.NewCrowd(mesh)
	for i := range 6 {
		x, y := float64(i/3), float64(i%3)
		crowd.Add(at(16-x, 6+y), 0.35, 2).MoveTo(at(26-x, 6+y), 0.1)
		crowd.Add(at(23+x, 6+y), 0.35, 2).MoveTo(at(13+x, 6+y), 0.1)
	}
	trails = run(crowd, 5)
	gate := pictures.add("gate", mesh, nav.Rect{Min: at(12, 3.8), Max: at(27, 10.2)}).label(14.5, 4.6, "blue goes east").label(24.5, 4.6, "red goes west")
	for agent := range crowd.Agents() {
		gate.walker(agent, trails[agent], []string{blue, red}[agent.Index()%2])
	}

	crowd = nav.NewCrowd(mesh)
	footman, ogre := crowd.Add(at(13, 12), 0.35, 2), crowd.Add(at(13, 6), 0.9, 2)
	footman.MoveTo(at(27, 12), 0.1)
	ogre.MoveTo(at(27, 6), 0.1)
	trails = run(crowd, 12)
	pictures.add("ogre", mesh, land.Bounds).polygons(ogre.Mesh()).walker(ogre, trails[ogre], red).walker(footman, trails[footman], blue).
		label(27, 4.6, "ogre").label(27, 11.2, "footman").label(22.6, 7.2, "too narrow")

	door, err := crowd.AddObstacle(box(19.3, 10.5, 19.7, 13))
	check(err)
	footman.MoveTo(at(13, 10), 0.1)
	ogre.MoveTo(at(13, 6), 0.1)
	trails = run(crowd, 12)
	fmt.Println(door.On(), footman.State(), ogre.State()) // true Arrived Unreachable
	pictures.add("door", crowd.Mesh(), land.Bounds).polygons(ogre.Mesh()).shape(box(19.3, 10.5, 19.7, 13), "#e9a23b", ink).
		walker(ogre, trails[ogre], red).walker(footman, trails[footman], blue).label(21.8, 12, "door").label(27, 4.6, "unreachable")

	crowd = nav.NewCrowd(mesh)
	leader := crowd.Add(at(15, 7), 0.35, 2)
	slots := []nav.Vec{at(-1.2, -1), at(-1.2, 1), at(-2.4, -2), at(-2.4, 2)}
	squad := crowd.NewFormation(leader, slots)
	for _, slot := range slots {
		squad.Join(crowd.Add(leader.Position().Add(slot), 0.35, 2))
	}
	leader.MoveTo(at(28.5, 7), 0.1)
	trails = run(crowd, 15)
	march := pictures.add("formation", mesh, nav.Rect{Min: at(11.5, 3.5), Max: at(30, 10.5)}).label(13.6, 10, "a wedge").label(17.8, 10, "a file").label(27, 10, "a wedge again")
	for agent := range crowd.Agents() {
		colour := []string{gold, blue}[min(agent.Index(), 1)]
		march.walker(agent, trails[agent], colour).disc(trails[agent][0], 0.35, colour).disc(trails[agent][270], 0.35, colour)
	}
	return pictures
}
