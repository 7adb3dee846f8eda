//go:build !js

package e2e

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// need returns the path of the first of some programs that is installed.
func need(t testing.TB, names ...string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out the tests that start the whole game")
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	stop := t.Skipf
	if os.Getenv("CI") == "true" {
		stop = t.Fatalf
	}
	stop("this test needs %s on the PATH", strings.Join(names, " or "))
	return ""
}
