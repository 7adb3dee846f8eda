// Package brain loads state machines and behavior trees from YAML files, so
// that designers can write and test them without Go. It is generic over your
// agent's type.
//
// A [Catalogue] lists the behaviours that files may name. Each is a struct whose
// tagged fields are its parameters, and the value that you add gives their defaults:
//
//	type Bark struct {
//		Volume float64 `yaml:"volume" help:"How loud, from 0 to 1." min:"0" max:"1"`
//	}
//
//	catalogue := brain.NewCatalogue[*Dog]()
//	brain.AddAction(catalogue, Bark{Volume: 0.5}, "Barks once.")
//	dogBrain, err := catalogue.Load("dog.yaml")
//
// A file then says {do: Bark, with: {volume: 1}}, or reads the parameter from the
// agent's blackboard with {volume: $mood}. From that one line the behaviour also
// appears in [Catalogue.Schema], [Catalogue.Reference] and an editor's palette.
//
// A parameter is a bool, a number of any type, a string, a [time.Duration], an
// [ai.Unit], a struct of X and Y such as [ai.Point], or a slice of one of those. An
// [ai.Key] or [ai.Entry] names a blackboard entry to write to, and an [ai.Value] is a
// value of that entry's type, or of a type that its choices name. An [ai.Factor] is a
// measure. Besides yaml and help, the tags are min, max, choices (separated by commas)
// and required. A quest's checks and effects take the same tags.
//
// [Catalogue.Parse] compiles a text. [Catalogue.Open] reads from anywhere, such
// as an embed.FS, and gives a [File], which can also be checked and run its
// embedded tests. Every [Problem] names the file, the line and the cure.
//
// A team's file is held to [MostTeamNodes] and [MostTeamWork]. A behaviour that is dear says so as a [Costly].
//
// The file format is described in docs/brains.md of this module.
package brain
