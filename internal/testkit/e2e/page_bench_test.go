//go:build linux

package e2e

import (
	"bytes"
	"compress/gzip"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// BenchmarkFirstFrame times the page from asking for it to its first frame, beside an empty Ebitengine game in the same page.
func BenchmarkFirstFrame(b *testing.B) {
	file := filepath.Join(b.TempDir(), "empty.wasm")
	build := exec.Command(need(b, "go"), "build", "-ldflags=-s -w", "-o", file, "./testdata/empty")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := build.CombinedOutput()
	require.NoError(b, err, "%s", output)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	must(packer.Write(must(os.ReadFile(file))))
	require.NoError(b, packer.Close())
	empty := maps.Clone(site(b))
	empty["game.wasm.gz"] = packed.Bytes()
	race(b, empty, func(page *Page) string { return page.Run(`firstFrame.then(String)`) })
}

// noteFirstFrame reads the page's clock when the browser asks for the frame after the first. A
// question from outside would have to wait for whatever the game does next.
const noteFirstFrame = `var firstFrame = new Promise(done => new MutationObserver(() => {
	if (document.getElementById("cover")?.hidden) requestAnimationFrame(() => done(performance.now()))
}).observe(document, {subtree: true, attributeFilter: ["hidden"]}))`

// BenchmarkFirstCamp goes on until the camp has faded in behind the title, beside the
// site in the folder GATHERER_OTHER_SITE, as "gatherer web --out" of another version writes it.
func BenchmarkFirstCamp(b *testing.B) {
	folder := os.Getenv("GATHERER_OTHER_SITE")
	if folder == "" {
		b.Skip("this benchmark needs GATHERER_OTHER_SITE")
	}
	race(b, http.FileServer(http.Dir(folder)), func(page *Page) string {
		for picture := page.Look(); picture.Count(field(picture), water) == 0; picture = page.Look() {
			page.awaitFrames()
		}
		return page.Run(`String(performance.now())`)
	})
}

// race visits the site and another by turns, each time in a new browser, and reports their medians.
// Await returns the milliseconds since the page was asked for.
func race(b *testing.B, other http.Handler, await func(*Page) string) {
	addresses, seconds := [2]string{serve(b, site(b)), serve(b, other)}, [2][]float64{}
	for b.Loop() {
		for i, address := range addresses {
			page := OpenBrowser(b, laptop)
			page.Before(noteFirstFrame)
			time.Sleep(time.Second) // a browser goes on starting after it has answered
			require.Empty(b, page.Visit(address))
			seconds[i] = append(seconds[i], must(strconv.ParseFloat(await(page), 64))/1000)
			page.Visit("about:blank") // or it would play on beside the next
		}
	}
	median := func(times []float64) float64 { return slices.Sorted(slices.Values(times))[len(times)/2] }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(seconds[0]), "s")
	b.ReportMetric(median(seconds[0])/median(seconds[1]), "times-the-other")
}
