package tiled

import (
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/nav"
)

// The types here mirror Tiled's files. Each reads both XML and JSON, so that
// the two formats cannot come to differ in meaning.

type tiledMap struct {
	XMLName     xml.Name       `json:"-"`
	Type        string         `xml:"-" json:"type"`
	Class       string         `xml:"class,attr" json:"class"`
	Orientation string         `xml:"orientation,attr" json:"orientation"`
	Infinite    bool           `xml:"infinite,attr" json:"infinite"`
	Width       float64        `xml:"width,attr" json:"width"`
	Height      float64        `xml:"height,attr" json:"height"`
	TileWidth   float64        `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight  float64        `xml:"tileheight,attr" json:"tileheight"`
	Properties  Properties     `xml:"properties>property" json:"properties"`
	Tilesets    []tiledTileset `xml:"tileset" json:"tilesets"`
	Layers      []tiledLayer   `xml:",any" json:"layers"`
}

// tiledLayer is a tile layer, an object layer or a group. Any other layer reads as empty.
type tiledLayer struct {
	Name       string        `xml:"name,attr" json:"name"`
	Class      string        `xml:"class,attr" json:"class"`
	OffsetX    float64       `xml:"offsetx,attr" json:"offsetx"`
	OffsetY    float64       `xml:"offsety,attr" json:"offsety"`
	Properties Properties    `xml:"properties>property" json:"properties"`
	Objects    []tiledObject `xml:"object" json:"objects"`
	Layers     []tiledLayer  `xml:",any" json:"layers"`

	Width  float64 `xml:"width,attr" json:"width"`
	Height float64 `xml:"height,attr" json:"height"`
	// XML keeps a layer's tiles in an element of their own, and JSON in the layer itself.
	XMLData  tileData `xml:"data" json:"-"`
	tileData `xml:"-"`

	line int
}

func (l *tiledLayer) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	if name := start.Name.Local; name != "layer" && name != "objectgroup" && name != "group" {
		return d.Skip()
	}
	type plain tiledLayer
	l.line, _ = d.InputPos()
	err := d.DecodeElement((*plain)(l), &start)
	l.tileData = l.XMLData
	return err
}

// tiledObject has pointers where a template's value holds unless one is given.
type tiledObject struct {
	ID         int        `xml:"id,attr" json:"id"`
	Template   string     `xml:"template,attr" json:"template"`
	Name       *string    `xml:"name,attr" json:"name"`
	Type       string     `xml:"type,attr" json:"type"`
	Class      string     `xml:"class,attr" json:"class"`
	X          float64    `xml:"x,attr" json:"x"`
	Y          float64    `xml:"y,attr" json:"y"`
	Width      *float64   `xml:"width,attr" json:"width"`
	Height     *float64   `xml:"height,attr" json:"height"`
	Rotation   *float64   `xml:"rotation,attr" json:"rotation"`
	GID        uint32     `xml:"gid,attr" json:"gid"`
	Point      mark       `xml:"point" json:"point"`
	Ellipse    mark       `xml:"ellipse" json:"ellipse"`
	Capsule    mark       `xml:"capsule" json:"capsule"`
	Text       *struct{}  `xml:"text" json:"text"`
	Polygon    points     `xml:"polygon" json:"polygon"`
	Polyline   points     `xml:"polyline" json:"polyline"`
	Properties Properties `xml:"properties>property" json:"properties"`

	line int
}

func (o *tiledObject) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	type plain tiledObject
	o.line, _ = d.InputPos()
	return d.DecodeElement((*plain)(o), &start)
}

type tiledTemplate struct {
	Tileset tiledTileset `xml:"tileset" json:"tileset"`
	Object  *tiledObject `xml:"object" json:"object"`
}

type tiledTileset struct {
	FirstGID   uint32      `xml:"firstgid,attr" json:"firstgid"`
	Source     string      `xml:"source,attr" json:"source"`
	TileWidth  float64     `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight float64     `xml:"tileheight,attr" json:"tileheight"`
	Alignment  string      `xml:"objectalignment,attr" json:"objectalignment"`
	RenderSize string      `xml:"tilerendersize,attr" json:"tilerendersize"`
	FillMode   string      `xml:"fillmode,attr" json:"fillmode"`
	Offset     tiledOffset `xml:"tileoffset" json:"tileoffset"`
	Tiles      []tiledTile `xml:"tile" json:"tiles"`

	Class       string            `xml:"class,attr" json:"class"`
	Properties  Properties        `xml:"properties>property" json:"properties"`
	TerrainSets []tiledTerrainSet `xml:"wangsets>wangset" json:"wangsets"`

	byID map[uint32]*tiledTile
	err  error // of its shapes' templates
}

// tiledTerrainSet says which terrain lies at each corner or edge of some tiles.
type tiledTerrainSet struct {
	tiledTerrain
	Type     string         `xml:"type,attr" json:"type"`
	Terrains []tiledTerrain `xml:"wangcolor" json:"colors"`
	Tiles    []struct {
		ID       uint32   `xml:"tileid,attr" json:"tileid"`
		Terrains cellText `xml:"wangid,attr" json:"wangid"` // counted from 1, with 0 for none
	} `xml:"wangtile" json:"wangtiles"`
}

type tiledTerrain struct {
	Class      string     `xml:"class,attr" json:"class"`
	Properties Properties `xml:"properties>property" json:"properties"`
}

type tiledOffset struct {
	X float64 `xml:"x,attr" json:"x"`
	Y float64 `xml:"y,attr" json:"y"`
}

type tiledTile struct {
	ID         uint32     `xml:"id,attr" json:"id"`
	Type       string     `xml:"type,attr" json:"type"`
	Class      string     `xml:"class,attr" json:"class"`
	Properties Properties `xml:"properties>property" json:"properties"`
	Collision  struct {
		Shapes []tiledObject `xml:"object" json:"objects"`
	} `xml:"objectgroup" json:"objectgroup"`

	// In a collection of images, a tile is a part of its own image, or else all of it.
	Width       float64 `xml:"width,attr" json:"width"`
	Height      float64 `xml:"height,attr" json:"height"`
	ImageWidth  float64 `xml:"-" json:"imagewidth"`
	ImageHeight float64 `xml:"-" json:"imageheight"`
	XMLImage    struct {
		Width  float64 `xml:"width,attr"`
		Height float64 `xml:"height,attr"`
	} `xml:"image" json:"-"`
}

// mark is true for an empty XML element, or for JSON's true.
type mark bool

func (m *mark) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	*m = true
	return d.Skip()
}

// points are the corners of a polygon or polyline, from the object's position.
type points []nav.Vec

func (p *points) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var element struct {
		Points string `xml:"points,attr"`
	}
	if err := d.DecodeElement(&element, &start); err != nil {
		return err
	}
	*p = points{}
	for pair := range strings.FieldsSeq(strings.ReplaceAll(element.Points, ", ", ",")) {
		first, second, _ := strings.Cut(pair, ",")
		x, errX := strconv.ParseFloat(first, 64)
		y, errY := strconv.ParseFloat(second, 64)
		if errX != nil || errY != nil {
			return fmt.Errorf("the point %q is not of the form x,y", pair)
		}
		*p = append(*p, nav.Vec{X: x, Y: y})
	}
	return nil
}
