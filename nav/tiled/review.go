package tiled

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/gatherer/gatherer/internal/formats/suggest"
)

// review warns where an object, or a painted tile, surely means something that is not read.
func (l *loader) review(o *object, in layer) {
	if l.warnings.Full() {
		return
	}
	for typed, meant := range misspelt(o.Properties, slices.Concat(groundProperties[o.class], l.reader.Classes[o.class])) {
		l.warnOf(o, "its property %q is not read; did you mean %q?", typed, meant)
	}
	var collision []shape
	if o.tile != nil {
		collision = o.tile.collisionShapes(o.tileSize)
	}
	for _, s := range collision {
		if l.isUnknown(s.class) {
			l.warnOf(o, "its collision shape's class %q is unknown, so it is ignored; %s", s.class, l.warnings.CureIn(s.class, groundClasses))
		}
	}
	if l.isUnknown(o.class) {
		l.warnOf(o, "its class %q is unknown, so it is ignored; %s", o.class, l.warnings.CureIn(o.class, l.known))
	}
	switch {
	case o.class != "":
	case slices.ContainsFunc(collision, func(s shape) bool { return isArea(s.class) }):
	case o.Text != nil: // a note to oneself
	case (o.Polygon != nil || o.Polyline != nil) && cmp.Or(l.classNamed(o.name()), l.classNamed(in.Name), className(in.class)) == "route": // it can be referred to all the same
	case l.classNamed(in.Name) != "" && in.chunks() != nil:
		l.warnOf(o, "its name is a class, but only Class counts, so its tiles are only a picture; set the layer's Class to %s", l.classNamed(in.Name))
	case l.classNamed(o.name()) != "":
		l.warnOf(o, "its name is a class, but it has no Class, so it is ignored; set its Class to %s", l.classNamed(o.name()))
	case collision != nil:
		l.warnOf(o, "a tile here has collision shapes and no class, so it blocks nothing; in its tileset, set the tile's Class to obstacle or water")
	case slices.Contains(l.known, className(in.class)) || l.classNamed(in.Name) != "":
		l.warnOf(o, "it has no Class, and does not take one from its layer, so it is ignored; set its Class to %s", cmp.Or(l.classNamed(in.class), l.classNamed(in.Name)))
	}
}

// isUnknown reports whether a class is a mistake. Unless the game has listed its own, only a slip of the pen is.
func (l *loader) isUnknown(class string) bool {
	if class == "" || slices.Contains(l.known, class) {
		return false
	}
	return l.reader.Classes != nil || oneSlipApart(class, "obstacle") || oneSlipApart(class, "water")
}

// classNamed returns the class that a name is, in the singular or the plural, or "".
func (l *loader) classNamed(name string) string {
	if singular := strings.TrimSuffix(className(name), "s"); slices.Contains(l.known, singular) {
		return singular
	}
	return ""
}

// misspelt yields each property whose name is one slip from one that is read.
func misspelt(given Properties, known []string) iter.Seq2[string, string] {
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

func (l *loader) checkNeeds() error {
	for _, class := range slices.Sorted(maps.Keys(l.reader.Needs)) {
		for _, name := range l.reader.Needs[class] {
			if l.Named(class, name) != nil {
				continue
			}
			var names []string
			for _, o := range l.OfClass(class) {
				names = append(names, o.Name)
			}
			cure := "add one"
			if closest, ok := suggest.Closest(name, names); ok {
				cure += fmt.Sprintf(", or rename %q", closest)
			}
			return fmt.Errorf("%s: the game needs an object of the class %s that is named %q; %s", l.path, class, name, cure)
		}
	}
	return nil
}
