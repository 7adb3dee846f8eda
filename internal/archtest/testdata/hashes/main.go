// Hashes prints the hashes of some games, and of the recordings that it is given.
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/gatherer/gatherer/internal/sim/session"
)

func main() {
	for _, options := range []session.Options{
		{Map: "camp", Seed: 7, Footmen: 8},
		{Map: "crowd", Seed: 8, Footmen: 120, Brain: "gatherer-tree"},
		{Map: "arena-ford", Seed: 9, Footmen: 12, Brain: "foxes", Rival: "raiders"},
	} {
		s, err := session.New(options)
		if err != nil {
			log.Fatal(err)
		}
		finish(s, 24000/options.Footmen*2)
	}
	for _, path := range os.Args[1:] {
		data, err := os.ReadFile(path)
		if err != nil {
			log.Fatal(err)
		}
		s, err := session.Load(data)
		if err != nil {
			log.Fatal(err)
		}
		_, end := s.Span()
		finish(s, end)
	}
}

func finish(s *session.Session, ticks int) {
	for range ticks {
		s.Step()
	}
	fmt.Println(s.World().Hash(), s.Departure(), s.OtherRules())
}
