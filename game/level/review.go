package level

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/gatherer/gatherer/internal/formats/suggest"
)

// classProperties are the properties that each class reads.
var classProperties = map[string][]string{
	"stockpile": {"team"}, "spawn": {"team"}, "tree": {"wood"}, "beast": {"brain", "route"}, "guard": {"brain", "route"}, "area": {"cost", "width"}, "link": {"cost", "one-way", "width"},
}

// review warns where an object, or a painted tile, surely means something that is not read.
func (l *loader) review(o *object, in layer) {
	if l.warnings.Full() {
		return
	}
	for typed, meant := range misspelt(o.Properties, classProperties[o.Class]) {
		l.warnOf(o, "its property %q is not read; did you mean %q?", typed, meant)
	}
	if o.Class != "" {
		if !slices.Contains(classes, o.Class) {
			l.warnOf(o, "its class %q is unknown, so it is ignored; %s", o.Class, suggest.Cure(o.Class, classes))
		}
		return
	}
	var collision []shape
	if o.tile != nil {
		collision = o.tile.collisionShapes(o.tileSize)
	}
	switch {
	case slices.ContainsFunc(collision, func(s shape) bool { return isArea(s.class) }):
	case o.Text != nil: // a note to oneself
	case (o.Polygon != nil || o.Polyline != nil) && cmp.Or(classNamed(o.name()), classNamed(in.Name), in.class) == "route": // it can be referred to all the same
	case classNamed(in.Name) != "" && in.chunks() != nil:
		l.warnOf(o, "its name is a class, but only Class counts, so its tiles are only a picture; set the layer's Class to %s", classNamed(in.Name))
	case classNamed(o.name()) != "":
		l.warnOf(o, "its name is a class, but it has no Class, so it is ignored; set its Class to %s", classNamed(o.name()))
	case collision != nil:
		l.warnOf(o, "a tile here has collision shapes and no class, so it blocks nothing; in its tileset, set the tile's Class to obstacle or water")
	case slices.Contains(classes, in.class) || classNamed(in.Name) != "":
		l.warnOf(o, "it has no Class, and does not take one from its layer, so it is ignored; set its Class to %s", cmp.Or(classNamed(in.class), classNamed(in.Name)))
	}
}

// classNamed returns the class that a name is, in the singular or the plural, or "".
func classNamed(name string) string {
	if singular := strings.TrimSuffix(className(name), "s"); slices.Contains(classes, singular) {
		return singular
	}
	return ""
}

// misspelt yields each property whose name is one slip from one that is read.
func misspelt(given properties, known []string) iter.Seq2[string, string] {
	return func(yield func(typed, meant string) bool) {
		for _, p := range given {
			typed := className(p.Name)
			for _, meant := range known {
				if !slices.Contains(known, typed) && oneSlipApart(typed, meant) && !yield(p.Name, meant) {
					return
				}
			}
		}
	}
}

var wordSeparators = strings.NewReplacer("-", "", "_", "", " ", "")

// oneSlipApart allows one letter added, lost or changed, or two that change places, however the words are joined.
func oneSlipApart(a, b string) bool {
	a, b = wordSeparators.Replace(a), wordSeparators.Replace(b)
	distance := levenshtein.ComputeDistance(a, b)
	return distance <= 1 || distance == 2 && slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}
