package brain

import (
	"runtime"
	"weak"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/textfile"
)

// Origin is the text that a brain was compiled from.
type Origin struct {
	Path  string
	Files map[string]string // by path: its own, and those that it uses
}

// Origin returns the text of a brain that this catalogue has compiled, for an editor. Do not change it.
func (c *Catalogue[A]) Origin(brain *ai.Brain[A]) (Origin, bool) {
	origin, ok := c.origins.Load(weak.Make(brain))
	if !ok {
		return Origin{}, false
	}
	return origin.(Origin), true
}

// keepOrigin remembers the file's text for as long as its brain lives.
func (f *File[A]) keepOrigin(brain *ai.Brain[A]) {
	origin, key := Origin{f.path, map[string]string{}}, weak.Make(brain)
	for path, doc := range f.documents {
		origin.Files[path] = string(textfile.Decode(doc.data))
	}
	f.catalogue.origins.Store(key, origin)
	runtime.AddCleanup(brain, f.catalogue.origins.Delete, any(key))
}
