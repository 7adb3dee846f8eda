// Package sprite names the pictures of the atlas and says where each lies in it.
package sprite

import "fmt"

// The atlas's measures.
const (
	IndexVersion = 1
	Density      = 3        // pixels to an SVG unit
	Unit         = 1.0 / 32 // metres to an SVG unit
	Margin       = 4        // clear pixels round each sprite
	Alignment    = 8        // every frame starts and ends on a multiple of this
)

// Frame is a sprite's box in the atlas, in pixels.
type Frame struct {
	X       int `json:"x"`
	Y       int `json:"y"`
	W       int `json:"w"`
	H       int `json:"h"`
	OriginX int `json:"origin_x"` // from the box's corner
	OriginY int `json:"origin_y"`
}

// Index is the content of atlas.json.
type Index struct {
	Version int              `json:"version"`
	Sources string           `json:"sources"` // hash of the SVG files that were baked
	Frames  map[string]Frame `json:"frames"`
}

// Named returns a sprite that the code relies on. It is meant for package
// variables, so that a missing one fails every test at once.
func Named(name string) *Frame {
	frame, ok := frames[name]
	if !ok {
		panic(fmt.Sprintf("the atlas has no sprite %q; draw it in assets/art and run go generate ./assets", name))
	}
	return &frame
}

// Find returns a sprite whose name comes from a user, or nil.
func Find(name string) *Frame {
	if frame, ok := frames[name]; ok {
		return &frame
	}
	return nil
}

// Family returns the sprites whose names are prefix and each of the endings.
func Family(prefix string, endings ...string) []*Frame {
	family := make([]*Frame, len(endings))
	for i, ending := range endings {
		family[i] = Named(prefix + ending)
	}
	return family
}
