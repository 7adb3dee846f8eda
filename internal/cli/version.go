package cli

import (
	"cmp"
	"runtime/debug"
)

// release is set by the linker in a release build.
var release string

// version is the release's, or else the one that go install or git gave the module.
func version() string {
	built := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		built = cmp.Or(info.Main.Version, built)
	}
	return cmp.Or(release, built)
}
