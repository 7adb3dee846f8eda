package paint

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"io"
)

// rows is a PNG with a palette and no filters, as bake writes it. Unlike package png
// it unpacks only as far down as it is asked, so the first frame does not wait for all of it.
type rows struct {
	size     image.Point
	palette  [256]color.NRGBA
	unpacked [][]byte
	rest     io.Reader
}

var errAtlas = errors.New("the atlas is not as bake writes it; run go generate ./assets")

func openRows(file []byte) (r *rows, err error) {
	const signature, head, checksum = 8, 8, 4 // bytes
	r = &rows{}
	var packed []io.Reader
	for file = file[signature:]; len(file) > 0; {
		name, body := string(file[4:head]), file[head:][:binary.BigEndian.Uint32(file)]
		file = file[head+len(body)+checksum:]
		switch name {
		case "IHDR":
			r.size = image.Pt(int(binary.BigEndian.Uint32(body)), int(binary.BigEndian.Uint32(body[4:])))
		case "PLTE":
			for i := range len(body) / 3 {
				r.palette[i] = color.NRGBA{body[3*i], body[3*i+1], body[3*i+2], 0xff}
			}
		case "tRNS":
			for i, alpha := range body {
				r.palette[i].A = alpha
			}
		case "IDAT":
			packed = append(packed, bytes.NewReader(body))
		}
	}
	r.rest, err = zlib.NewReader(io.MultiReader(packed...))
	return r, err
}

// row returns a row's places in the palette.
func (r *rows) row(y int) []byte {
	for len(r.unpacked) <= y {
		next := make([]byte, 1+r.size.X)
		_, err := io.ReadFull(r.rest, next)
		if filter := next[0]; err != nil || filter != 0 {
			panic(errAtlas) // it is embedded, and a test reads all of it
		}
		r.unpacked = append(r.unpacked, next[1:])
	}
	return r.unpacked[y]
}
