// Package wasm builds the game for the browser, as a static site, and serves it.
package wasm

import (
	"bytes"
	"compress/gzip"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/assets/fonts"
	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/internal/formats/pagescript"
)

const (
	module = "github.com/gatherer/gatherer"

	// gameFile is packed here and unpacked by the page, so it is small on hosts that compress nothing.
	gameFile = "game.wasm.gz"
)

//go:embed page
var page embed.FS

// seldomRun are the packages that have no inner loop of a frame or a tick. They are
// compiled with no inlining, which makes the page about 600 kB smaller.
var seldomRun = []string{
	"go/...", "text/...", "net/...", "archive/...", "regexp/...", "log/...", "encoding/json", "encoding/gob", "encoding/xml", "encoding/csv",
	"go.yaml.in/...", "github.com/hajimehoshi/ebiten/v2/internal/shader...", "github.com/hajimehoshi/ebiten/v2/internal/vm...",
	"golang.org/x/text/...", "github.com/klauspost/...", "math/big", module + "/internal/cli/...", module + "/ui/internal/platform/...",
	module + "/internal/formats/...", module + "/quest/...", module + "/game/level", module + "/brain",
	module + "/inspect/...", module + "/ui/internal/tools/editor", module + "/ui/internal/tools/debugger", module + "/ui/internal/screens/...",
	"golang.org/x/image/font/...", "github.com/hajimehoshi/ebiten/v2/exp/...", module + "/ui/internal/kit/dialog", module + "/ui/internal/kit/textbuffer",
	module + "/internal/tools/...", module + "/internal/sim/...", "github.com/go-text/...", module + "/ui/internal/kit/typeset",
}

// Site is the files of the page, by name.
type Site map[string][]byte

// Build compiles the game with the go command. It must run inside the game's source tree.
func Build(ctx context.Context) (Site, error) {
	if _, err := goCommand(ctx, "list", "-m", module); err != nil {
		return nil, errors.New(`this program does not carry the page, which is built from the source; use a release archive, or with Go installed run "git clone https://` +
			module + `" and there "go run . web"`)
	}
	root, err := goCommand(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	game, err := compile(ctx, root)
	if err != nil {
		return nil, err
	}
	support, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js")) // it must match the compiler
	if err != nil {
		return nil, err
	}
	site := Site{gameFile: game, "wasm_exec.js": support, "storage.js": []byte(pagescript.Storage), "font-licence.txt": fonts.Licence}
	own, _ := fs.Sub(page, "page") // which is there
	names, _ := fs.Glob(own, "*")  // the pattern is well formed
	for _, name := range names {
		site[name], err = fs.ReadFile(own, name)
		if err != nil {
			return nil, err
		}
	}
	name, nameErr := lettering("Gatherer", fonts.Bold)
	motto, mottoErr := lettering("See what your footmen think", fonts.Regular)
	if err := errors.Join(nameErr, mottoErr); err != nil {
		return nil, err
	}
	blanks := strings.NewReplacer("GAME_BYTES", strconv.Itoa(len(game)), "NAME_PATH", name, "MOTTO_PATH", motto)
	site["index.html"] = []byte(blanks.Replace(string(site["index.html"])))
	return site, nil
}

func compile(ctx context.Context, root string) (packed []byte, err error) {
	folder, err := os.MkdirTemp("", "gatherer-web-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	output := filepath.Join(folder, "game.wasm")
	overlay, err := withoutMethodsByName(ctx, root, folder)
	if err != nil {
		return nil, err
	}
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-overlay=" + overlay, "-o", output}
	for _, packages := range seldomRun {
		args = append(args, "-gcflags="+packages+"=-l")
	}
	if _, err := goCommand(ctx, append(args, module)...); err != nil {
		return nil, err
	}
	game, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	game, err = joinSegments(game)
	if err != nil {
		return nil, err
	}
	var buffer bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&buffer, gzip.BestCompression) // only a wrong level fails
	_, err = packer.Write(game)
	err = errors.Join(err, packer.Close())
	return buffer.Bytes(), err
}

func goCommand(ctx context.Context, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	var complaints strings.Builder
	cmd.Stderr = &complaints
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, strings.TrimSpace(complaints.String()))
	}
	return strings.TrimSpace(string(output)), nil
}

// Size returns how many bytes the site's files have.
func (s Site) Size() (size int) {
	for _, content := range s {
		size += len(content)
	}
	return size
}

// Write puts the site in a folder, which it makes if need be. It leaves other files there alone.
func (s Site) Write(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, content := range s {
		if err := atomicfile.Write(filepath.Join(folder, name), content); err != nil {
			return err
		}
	}
	return nil
}
