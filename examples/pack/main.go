// Pack is a game with no screen: wolves grow hungry, hunt and rest. It prints a
// URL, and "gatherer attach URL" then shows what they are thinking.
package main

import (
	_ "embed"
	"flag"
	"fmt"
	"log"
	"os"
	"time"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/inspect"
)

const ticksPerSecond = 30

//go:embed wolf.yaml
var wolfBrain []byte

// Wolf is the agent.
type Wolf struct {
	mind   *ai.Mind[*Wolf]
	at     ai.Point
	hunger float64
}

// Where implements [inspect.Locator], so the debugger has a map.
func (w *Wolf) Where() ai.Point { return w.at }

// Facts implements [inspect.Describer].
func (w *Wolf) Facts() string { return fmt.Sprintf("hunger %.1f", w.hunger) }

// Hungry is a condition with a parameter.
type Hungry struct {
	Above float64 `yaml:"above" help:"The hunger that it can bear." min:"0"`
}

// Holds implements [ai.Condition].
func (h Hungry) Holds(w *Wolf, c *ai.Context) bool {
	c.Explain(w.Facts)
	return w.hunger > h.Above
}

// Hunt roams until, by chance, the wolf finds a meal.
type Hunt struct {
	Luck float64 `yaml:"luck" help:"The chance of a meal in a second." min:"0" max:"1"`
}

// Tick implements [ai.Action].
func (h Hunt) Tick(w *Wolf, c *ai.Context) ai.Status {
	w.at.X += c.Rand().NormFloat64()
	w.at.Y += c.Rand().NormFloat64()
	if !c.Chance(h.Luck / ticksPerSecond) {
		return c.Continue("on a trail")
	}
	w.hunger = 0
	return c.Succeed("caught a hare")
}

// Rest lies still.
type Rest struct{}

// Tick implements [ai.Action].
func (Rest) Tick(*Wolf, *ai.Context) ai.Status { return ai.Running }

func newCatalogue() *brain.Catalogue[*Wolf] {
	catalogue := brain.NewCatalogue[*Wolf]()
	brain.AddCondition(catalogue, Hungry{Above: 5}, "The wolf has not eaten for a while.")
	brain.AddAction(catalogue, Hunt{Luck: 0.4}, "Roams until it finds a meal.")
	brain.AddAction(catalogue, Rest{}, "Lies still.")
	return catalogue
}

func main() {
	describe := flag.Bool("describe", false, "print the catalogue, for catalogue.json")
	count := flag.Int("wolves", 6, "how many there are")
	flag.Parse()
	catalogue := newCatalogue()
	if *describe {
		_, _ = os.Stdout.Write(catalogue.Describe())
		return
	}
	shared, err := catalogue.Parse("wolf.yaml", wolfBrain)
	if err != nil {
		log.Fatal(err)
	}

	hub := inspect.New()
	inspect.Offer(hub, catalogue)
	wolves := make([]*Wolf, *count)
	for i := range wolves {
		wolves[i] = &Wolf{mind: shared.NewMind(uint64(i)), at: ai.Point{X: float64(i)}, hunger: float64(i % 5)}
		inspect.Watch(hub, fmt.Sprint("wolf ", i+1), wolves[i].mind, wolves[i])
	}
	url, err := hub.Listen("127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("gatherer attach", url)

	for range time.Tick(time.Second / ticksPerSecond) {
		if hub.Step() {
			for _, w := range wolves {
				w.hunger += 1.0 / ticksPerSecond
				w.mind.Tick(w, 1.0/ticksPerSecond)
			}
		}
	}
}
