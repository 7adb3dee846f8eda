package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/klauspost/compress/zstd"
)

// tileData is the cells of a tile layer, in any of the ways that Tiled stores them.
type tileData struct {
	Encoding    string  `xml:"encoding,attr" json:"encoding"`
	Compression string  `xml:"compression,attr" json:"compression"`
	Chunks      []chunk `xml:"chunk" json:"chunks"` // in an infinite map
	cells
}

// chunk is a box of cells. A layer of a finite map is one chunk.
type chunk struct {
	X      int `xml:"x,attr" json:"x"`
	Y      int `xml:"y,attr" json:"y"`
	Width  int `xml:"width,attr" json:"width"`
	Height int `xml:"height,attr" json:"height"`
	cells
}

// cells stay as they are stored until they are needed, since most layers are only pictures.
type cells struct {
	Text     cellText `xml:",chardata" json:"data"`
	XMLTiles []struct {
		GID uint32 `xml:"gid,attr"`
	} `xml:"tile" json:"-"`
}

// cellText is base64, or numbers with commas between them.
type cellText string

func (t *cellText) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, (*string)(t))
	}
	*t = cellText(bytes.Trim(data, "[]"))
	return nil
}

// chunks returns the layer's cells. A layer that is not a tile layer has none.
func (l *tiledLayer) chunks() []chunk {
	if l.Chunks == nil && (strings.TrimSpace(string(l.Text)) != "" || l.XMLTiles != nil) {
		return []chunk{{Width: int(l.Width), Height: int(l.Height), cells: l.cells}}
	}
	return l.Chunks
}

// gids returns the tile in each of a chunk's cells, row by row, with its flips. 0 is no tile.
func (d *tileData) gids(c chunk) (gids []uint32, err error) {
	count := c.Width * c.Height
	switch {
	case c.XMLTiles != nil:
		for _, tile := range c.XMLTiles {
			gids = append(gids, tile.GID)
		}
	case d.Encoding == "base64":
		gids, err = unpack(string(c.Text), d.Compression, count)
	case d.Encoding == "csv" || d.Encoding == "":
		gids, err = parseCSV(string(c.Text), count)
	default:
		err = fmt.Errorf("the encoding %q is unknown", d.Encoding)
	}
	if err == nil && len(gids) != count {
		err = fmt.Errorf("they do not fill %d by %d cells exactly", c.Width, c.Height)
	}
	return gids, err
}

// parseCSV and unpack stop once they have more than count tiles.

func parseCSV(text string, count int) (gids []uint32, err error) {
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		gid, err := strconv.ParseUint(field, 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%.20q is no tile's number", field)
		}
		gids = append(gids, uint32(gid))
		if len(gids) > count {
			break
		}
	}
	return gids, nil
}

func unpack(text, compression string, count int) ([]uint32, error) {
	const bytesPerTile = 4
	packed, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), ""))
	if err != nil {
		return nil, err
	}
	stream, err := decompress(bytes.NewReader(packed), compression)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(stream, int64(count+1)*bytesPerTile))
	gids := make([]uint32, len(data)/bytesPerTile)
	for i := range gids {
		gids[i] = binary.LittleEndian.Uint32(data[i*bytesPerTile:])
	}
	return gids, err
}

func decompress(packed io.Reader, compression string) (io.Reader, error) {
	switch compression {
	case "":
		return packed, nil
	case "zlib":
		return zlib.NewReader(packed)
	case "gzip":
		return gzip.NewReader(packed)
	case "zstd":
		const maxWindow = 1 << 27 // what its strongest level uses
		return zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
	}
	return nil, fmt.Errorf("the compression %q is unknown", compression)
}
