// Package memcap runs a test in a process of its own, whose memory is capped.
package memcap

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"testing"
)

const (
	capKilobytes = 1 << 20
	insideChild  = "GATHERER_MEMCAP"
)

// Run runs the body of a top-level test under a cap of 1 GB. Call it as the test's only statement.
func Run(t *testing.T, body func()) {
	t.Helper()
	if os.Getenv(insideChild) == t.Name() {
		body()
		return
	}
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("a cap on memory needs Linux, and -short leaves it out")
	}
	// The cap is on data, since Go reserves far more address space than it uses.
	script := fmt.Sprintf(`ulimit -d %d && exec "$@"`, capKilobytes)
	child := exec.Command("sh", "-c", script, "sh", os.Args[0], "-test.run=^"+regexp.QuoteMeta(t.Name())+"$")
	child.Env = append(os.Environ(), insideChild+"="+t.Name())
	if output, err := child.CombinedOutput(); err != nil {
		t.Fatalf("under a cap of 1 GB: %v\n%.3000s", err, output)
	}
}
