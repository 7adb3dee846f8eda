// Bake rebuilds the sprite atlas from its SVG sources:
//
//	go generate ./assets
//
// Every group with an id, outside <defs>, becomes a sprite of that name. It is
// drawn about its own origin, so the group around it is free to lay the sheet
// out. Bake needs rsvg-convert and pngquant (Debian: librsvg2-bin, pngquant).
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: bake FOLDER TABLE.go")
		os.Exit(2)
	}
	if err := bake(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "bake:", err)
		os.Exit(1)
	}
}

func bake(folder, tablePath string) error {
	sources, err := sprite.Sources(os.DirFS(folder))
	if err != nil {
		return err
	}
	var pieces []piece
	for _, source := range sources.Sheets {
		drawn, err := renderSheet(source)
		if err != nil {
			return fmt.Errorf("%s: %w", source.Name, err)
		}
		pieces = append(pieces, drawn...)
	}
	atlas, frames := pack(pieces)
	picture, err := encode(atlas)
	if err != nil {
		return err
	}
	index, err := json.Marshal(sprite.Index{Version: sprite.IndexVersion, Sources: sources.Hash, Frames: frames})
	if err != nil {
		return err
	}
	index = append(bytes.ReplaceAll(index, []byte("},"), []byte("},\n")), '\n') // a line a sprite, for diffs
	code, err := table(frames)
	if err != nil {
		return err
	}
	fmt.Printf("%d sprites, %v pixels, %d kB\n", len(frames), atlas.Bounds().Size(), len(picture)/1000)
	return errors.Join(
		os.WriteFile(filepath.Join(folder, "atlas.png"), picture, 0o644),
		os.WriteFile(filepath.Join(folder, "atlas.json"), index, 0o644),
		os.WriteFile(tablePath, code, 0o644),
	)
}

// encode gives the atlas a palette: flat art loses nothing, and the page two thirds of its art's weight.
func encode(atlas image.Image) ([]byte, error) {
	var full bytes.Buffer
	if err := png.Encode(&full, atlas); err != nil {
		return nil, err
	}
	return filter(full.Bytes(), "pngquant", "--nofs", "--speed=1", "--strip", "-")
}

// filter pipes input through a program.
func filter(input []byte, program string, args ...string) ([]byte, error) {
	cmd := exec.Command(program, args...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("running %s: %w", program, err)
	}
	return output, nil
}
