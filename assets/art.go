package assets

import (
	"github.com/gatherer/gatherer/assets/art"
	"github.com/gatherer/gatherer/assets/fonts"
)

//go:generate go run ../ui/cmd/bake art ../ui/internal/kit/sprite/frames.go

// The art and the fonts: see packages art and fonts.
var (
	AtlasImage  = art.AtlasImage
	AtlasIndex  = art.AtlasIndex
	RegularFont = fonts.Regular
	BoldFont    = fonts.Bold
	FontLicence = fonts.Licence
)
