package assets

import _ "embed" // for the go:embed lines

//go:generate go run ../ui/cmd/bake art

// AtlasImage is every sprite in one PNG, baked from the SVG files beside it.
//
//go:embed art/atlas.png
var AtlasImage []byte

// AtlasIndex says where each sprite lies in [AtlasImage].
//
//go:embed art/atlas.json
var AtlasIndex []byte

// RegularFont is a TrueType font that covers Latin, Greek and Cyrillic.
//
//go:embed fonts/OpenSans-Regular.ttf
var RegularFont []byte

// BoldFont is the bold weight of [RegularFont].
//
//go:embed fonts/OpenSans-Bold.ttf
var BoldFont []byte

// FontLicence goes with every copy of the fonts.
//
//go:embed fonts/LICENSE.txt
var FontLicence []byte
