package main

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/png"

	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
)

// reach is how far a sprite may stretch from its origin, in SVG units.
const reach = 128

// piece is one sprite's pixels. Its bounds are relative to its origin.
type piece struct {
	name   string
	pixels *image.NRGBA
}

type group struct {
	ID     string  `xml:"id,attr"`
	Groups []group `xml:"g"`
}

func (g group) names() []string {
	if g.ID != "" {
		return []string{g.ID}
	}
	var names []string
	for _, child := range g.Groups {
		names = append(names, child.names()...)
	}
	return names
}

func renderSheet(sheet sprite.Sheet) ([]piece, error) {
	var root struct {
		Groups []group `xml:"g"`
		Body   string  `xml:",innerxml"`
	}
	if err := xml.Unmarshal(sheet.SVG, &root); err != nil {
		return nil, err
	}
	var pieces []piece
	for _, name := range (group{Groups: root.Groups}).names() {
		pixels, err := render(root.Body, name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		pieces = append(pieces, piece{name, pixels})
	}
	return pieces, nil
}

func render(body, name string) (*image.NRGBA, error) {
	const half = reach * sprite.Density
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[1]d" viewBox="%[2]d %[2]d %[3]d %[3]d"
		stroke-linejoin="round" stroke-linecap="round"><defs>%[4]s</defs><use href="#%[5]s"/></svg>`,
		2*half, -reach, 2*reach, body, name)
	output, err := filter(svg, "rsvg-convert")
	if err != nil {
		return nil, err
	}
	decoded, err := png.Decode(bytes.NewReader(output))
	if err != nil {
		return nil, err
	}
	pixels, ok := decoded.(*image.NRGBA)
	if !ok {
		return nil, fmt.Errorf("it covers all %d units round its origin", reach)
	}
	pixels.Rect = pixels.Rect.Sub(image.Pt(half, half))
	inked := inkedBounds(pixels)
	if inked.Empty() || !inked.In(pixels.Rect.Inset(1)) {
		return nil, fmt.Errorf("it must draw something, and stay within %d units of its origin", reach)
	}
	return pixels.SubImage(inked).(*image.NRGBA), nil
}

func inkedBounds(pixels *image.NRGBA) (inked image.Rectangle) {
	for y := pixels.Rect.Min.Y; y < pixels.Rect.Max.Y; y++ {
		for x := pixels.Rect.Min.X; x < pixels.Rect.Max.X; x++ {
			if pixels.NRGBAAt(x, y).A > 0 {
				inked = inked.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return inked
}
