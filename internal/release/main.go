// Release builds the archives for Linux, Windows and macOS, and the static site.
// Run it from the project's root:
//
//	go run ./internal/release -version v1.0.0
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/wasm"
)

const module = "github.com/gatherer/gatherer"

func main() {
	version := flag.String("version", "dev", "what --version prints, and the archives are named after")
	out := flag.String("out", "dist", "the folder to write to")
	targets := flag.String("targets", "linux/amd64,linux/arm64,windows/amd64,darwin/amd64,darwin/arm64", "the systems to build for")
	flag.Parse()
	log.SetFlags(0)
	if err := release(*version, *out, strings.Split(*targets, ",")); err != nil {
		log.Fatal(err)
	}
}

func release(version, out string, targets []string) (err error) {
	work, err := os.MkdirTemp("", "gatherer-release-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(work)) }()
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	site, err := buildSite()
	if err != nil {
		return err
	}
	if err := publish(out, "gatherer-"+version+"-site.zip", site); err != nil {
		return err
	}
	overlay, err := carry(work, site)
	if err != nil {
		return err
	}
	for _, target := range targets {
		name, archive, err := buildProgram(work, overlay, version, target)
		if err != nil {
			return err
		}
		if err := publish(out, name, archive); err != nil {
			return err
		}
	}
	return nil
}

func publish(out, name string, archive []byte) error {
	path := filepath.Join(out, name)
	fmt.Printf("%s, %.1f MB\n", path, float64(len(archive))/1e6)
	return atomicfile.Write(path, archive)
}

func buildSite() ([]byte, error) {
	site, err := wasm.Build(context.Background())
	if err != nil {
		return nil, err
	}
	site["licences.txt"], err = licences("js/wasm")
	if err != nil {
		return nil, err
	}
	return zipped(inFolder(".", site))
}

// carry returns the overlay file that makes the compiler embed the site.
func carry(work string, site []byte) (string, error) {
	placeholder, err := filepath.Abs(filepath.Join("wasm", "carried.zip"))
	if err != nil {
		return "", err
	}
	sitePath, overlayPath := filepath.Join(work, "site.zip"), filepath.Join(work, "overlay.json")
	overlay, err := json.Marshal(map[string]map[string]string{"Replace": {placeholder: sitePath}})
	return overlayPath, errors.Join(err, os.WriteFile(sitePath, site, 0o644), os.WriteFile(overlayPath, overlay, 0o644))
}

func buildProgram(work, overlay, version, target string) (name string, archive []byte, err error) {
	program, pack, ending := "gatherer", tarred, ".tar.gz"
	if strings.HasPrefix(target, "windows/") {
		program, pack, ending = "gatherer.exe", zipped, ".zip"
	}
	binary := filepath.Join(work, program)
	flags := fmt.Sprintf("-ldflags=-s -w -X %s/internal/cli.release=%s", module, version)
	if _, err := goFor(target, "build", "-trimpath", "-overlay", overlay, flags, "-o", binary, module); err != nil {
		return "", nil, err
	}
	files := map[string][]byte{}
	files["licences.txt"], err = licences(target, "js/wasm")
	if err != nil {
		return "", nil, err
	}
	for name, path := range map[string]string{program: binary, "README.md": "README.md", "LICENSE": "LICENSE"} {
		files[name], err = os.ReadFile(path)
		if err != nil {
			return "", nil, err
		}
	}
	folder := "gatherer-" + version + "-" + strings.ReplaceAll(target, "/", "-")
	archive, err = pack(inFolder(folder, files))
	return folder + ending, archive, err
}

func goFor(target string, args ...string) (string, error) {
	system, processor, _ := strings.Cut(target, "/")
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor), os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s: %w", args[0], target, err)
	}
	return strings.TrimSpace(string(output)), nil
}
