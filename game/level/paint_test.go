package level_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/internal/testkit/memcap"
	"github.com/gatherer/gatherer/internal/testkit/sweep"
	"github.com/gatherer/gatherer/nav"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	wall, water, oak, plain, corner, road = 1, 2, 3, 4, 5, 6
	flipX, flipY, flipDiagonal            = 1 << 31, 1 << 30, 1 << 29

	tiles = `<tile id="0" type="obstacle"/><tile id="1" class="Water"/>
		<tile id="2" type="tree"><properties><property name="wood" value="7"/></properties></tile>
		<tile id="4" type="obstacle"><objectgroup><object x="0" y="0" width="4" height="2"/></objectgroup></tile><tile id="5" type="road"/>`
	tileset = `<tileset firstgid="1" tilewidth="10" tileheight="10">` + tiles + `</tileset>`
)

func csv(gids []uint32) string {
	return strings.Trim(strings.ReplaceAll(fmt.Sprint(gids), " ", ","), "[]")
}

func packed(gids []uint32, compression string) string {
	var out bytes.Buffer
	var w io.WriteCloser
	raw, _ := binary.Append(nil, binary.LittleEndian, gids)
	switch compression {
	case "zlib":
		w = zlib.NewWriter(&out)
	case "gzip":
		w = gzip.NewWriter(&out)
	case "zstd":
		w, _ = zstd.NewWriter(&out)
	default:
		return base64.StdEncoding.EncodeToString(raw)
	}
	_, _ = w.Write(raw)
	_ = w.Close()
	return base64.StdEncoding.EncodeToString(out.Bytes())
}

// layer is a tile layer of one row, with some attributes.
func layer(attributes string, gids ...uint32) string {
	return fmt.Sprintf(`<layer %s width="%d" height="1"><data encoding="csv">%s</data></layer>`, attributes, len(gids), csv(gids))
}

func box(left, top, right, bottom float64) nav.Polygon {
	return nav.Rect{Min: at(left, top), Max: at(right, bottom)}.Polygon()
}

func outlines(areas ...[]level.Area) (all []nav.Polygon) {
	for _, area := range slices.Concat(areas...) {
		all = append(all, area.Outline)
	}
	return all
}

func scattered(seed uint64, count int, kinds ...uint32) []uint32 {
	random, gids := rand.New(rand.NewPCG(seed, 1)), make([]uint32, count)
	for i := range gids {
		gids[i] = kinds[random.IntN(len(kinds))]
	}
	return gids
}

func TestEveryWayThatTiledStoresALayerGivesTheSameLevel(t *testing.T) {
	const width, height = 40, 30
	gids := scattered(1, width*height, 0, 0, wall, wall, wall|flipX, water, oak, plain, corner|flipDiagonal, road)
	const jsonMap = `{"type": "map", "infinite": %t, "width": 40, "height": 30, "tilewidth": 10, "tileheight": 10,
		"tilesets": [{"firstgid": 1, "source": "art/t.tsx"}], "layers": [{"objects": [{"type": "stockpile", "x": 50, "y": 50}]},
		{"type": "tilelayer", "width": 40, "height": 30, "encoding": %q, "compression": %q, %s}]}`
	read := func(text string) *level.Level {
		return mustRead(t, files{"m": text, "art/t.tsx": `<tileset tilewidth="10" tileheight="10">` + tiles + `</tileset>`}, "m")
	}
	want := read(tmx(tileset + `<layer width="40" height="30"><data encoding="csv">` + csv(gids) + `</data></layer>`))
	require.True(t, len(want.Obstacles) > 0 && len(want.Water) > 0 && len(want.Trees) > 0 && len(want.Roads) > 0)

	for _, way := range [][2]string{{"", ""}, {"csv", ""}, {"base64", ""}, {"base64", "zlib"}, {"base64", "gzip"}, {"base64", "zstd"}} {
		encoding, compression := way[0], way[1]
		spell := func(gids []uint32) (xml, json string) {
			switch encoding {
			case "base64":
				return "\n  " + packed(gids, compression) + "\n ", `"` + strings.ReplaceAll(packed(gids, compression), "/", `\/`) + `"`
			case "csv":
				return "\n" + csv(gids) + "\n", "[" + csv(gids) + "]"
			}
			xml = `<tile gid="` + strings.ReplaceAll(csv(gids), ",", `"/> <tile gid="`) + `"/>`
			return strings.ReplaceAll(xml, ` gid="0"`, ""), "[" + csv(gids) + "]"
		}
		var xmlChunks string
		var jsonChunks []string
		for left := 32; left >= 0; left -= 16 { // the last reaches past the map, with empty cells
			chunk := make([]uint32, 16*height)
			for y := range height {
				copy(chunk[16*y:16*(y+1)], gids[y*width+left:(y+1)*width])
			}
			xml, json := spell(chunk)
			xmlChunks += fmt.Sprintf(`<chunk x="%d" y="0" width="16" height="30">%s</chunk>`, left, xml)
			jsonChunks = append(jsonChunks, fmt.Sprintf(`{"x": %d, "y": 0, "width": 16, "height": 30, "data": %s}`, left, json))
		}
		asXML := func(data string) string {
			return tmx(fmt.Sprintf(`%s<layer width="40" height="30"><data encoding=%q compression=%q>%s</data></layer>`, tileset, encoding, compression, data))
		}
		xml, json := spell(gids)
		assert.Equal(t, want, read(asXML(xml)), way)
		assert.Equal(t, want, read(infinite(asXML(xmlChunks))), way)
		assert.Equal(t, want, read(fmt.Sprintf(jsonMap, false, encoding, compression, `"data": `+json)), way)
		assert.Equal(t, want, read(fmt.Sprintf(jsonMap, true, encoding, compression, `"chunks": [`+strings.Join(jsonChunks, ",")+"]")), way)
	}
}

func infinite(tmx string) string { return strings.Replace(tmx, "<map ", `<map infinite="1" `, 1) }

func TestAnInfiniteMapGrowsAndShiftsToHoldAllItsTiles(t *testing.T) {
	l := mustRead(t, files{"m": infinite(tmx(tileset + `<layer><data encoding="csv">
		<chunk x="-4" y="-2" width="2" height="1">0,1</chunk><chunk x="48" y="0" width="2" height="1">4,0</chunk></data></layer>`))}, "m")
	assert.Equal(t, at(52, 32), l.Size)
	assert.Equal(t, []nav.Polygon{box(0, 0, 1, 1)}, outlines(l.Obstacles))
	assert.Equal(t, []nav.Vec{at(8, 7)}, l.Stockpiles)
}

func TestAPaintedTileIsWhatItsClassSaysOrElseItsLayers(t *testing.T) {
	l := mustRead(t, files{"m": tmx(tileset + layer(`name="Pond" class="water"`, plain, plain, wall, oak) +
		`<group class="obstacle" offsetx="5"><group offsety="20">` + layer(`name="Forest" offsety="10"`, 0, plain) + `</group></group>` +
		layer(`name="Grass"`, plain))}, "m")
	assert.Equal(t, []level.Area{{Look: "pond", Outline: box(0, 0, 2, 1), Painted: true}}, l.Water)
	assert.Equal(t, []level.Area{{Look: "pond", Outline: box(2, 0, 3, 1), Painted: true}, {Look: "forest", Outline: box(1.5, 3, 2.5, 4), Painted: true}}, l.Obstacles)
	assert.Equal(t, []level.Tree{{Look: "pond", At: at(3.5, 0.5), Wood: 7}}, l.Trees)
}

func TestACollisionShapeTurnsAndFlipsWithItsTile(t *testing.T) {
	for flips, want := range map[uint32]nav.Polygon{
		0: box(0, 0, 0.4, 0.2), flipX: box(0.6, 0, 1, 0.2), flipY: box(0, 0.8, 0.4, 1), flipX | flipY: box(0.6, 0.8, 1, 1),
		flipDiagonal: box(0, 0, 0.2, 0.4), flipDiagonal | flipX: box(0.8, 0, 1, 0.4), flipDiagonal | flipY: box(0, 0.6, 0.2, 1),
	} {
		l := mustRead(t, files{"m": tmx(tileset + layer("", corner|flips))}, "m")
		assert.Equal(t, []nav.Polygon{want}, outlines(l.Obstacles), "%x", flips)
	}
}

func TestATileCoversWhatTiledDraws(t *testing.T) {
	const shape = `<objectgroup><object x="10" y="20" width="10" height="10"/><object x="3" y="3"><point/></object></objectgroup>`
	set := func(attributes, inside, tile string) string {
		return fmt.Sprintf(`<tileset firstgid="1" tilewidth="20" tileheight="30" %s>%s<tile id="0" type="obstacle">%s</tile></tileset>`, attributes, inside, tile)
	}
	object := func(attributes string) string {
		return `<objectgroup><object x="100" y="100" ` + attributes + `/></objectgroup>`
	}
	const offset = `<tileoffset x="10" y="-5"/>`
	for name, c := range map[string]struct {
		text string
		want nav.Polygon
	}{
		"a tall tile stands on its cell":       {set("", "", "") + layer("", 1), box(0, -2, 2, 1)},
		"turned, it still does":                {set("", "", "") + layer("", 1|flipDiagonal), box(0, -1, 3, 1)},
		"its tileset shifts it":                {set("", offset, shape) + layer("", 1), box(2, -0.5, 3, 0.5)},
		"it may be drawn at the grid's size":   {set(`tilerendersize="grid"`, "", "") + layer("", 1), box(0, 0, 1, 1)},
		"one of a collection has its own size": {set("", "", `<image width="10" height="20"/>`) + layer("", 1), box(0, -1, 1, 1)},
		"an object is shifted too":             {set("", offset, "") + object(`gid="1"`), box(11, 6.5, 13, 9.5)},
		"and stretched, with its shift":        {set("", offset, shape) + object(`gid="1" width="40" height="60"`), box(14, 7, 16, 9)},
		"unless it keeps its proportions":      {set(`fillmode="preserve-aspect-fit"`, "", shape) + object(`gid="1" width="40" height="30"`), box(12, 9, 13, 10)},
		"flipped and rotated":                  {set("", "", shape) + object(`gid="2147483649" rotation="90"`), box(10, 10, 11, 11)},
		"hung from its middle":                 {set(`objectalignment="center"`, "", shape) + object(`gid="1"`), box(10, 10.5, 11, 11.5)},
	} {
		l := mustRead(t, files{"m": tmx(c.text)}, "m")
		require.Len(t, l.Obstacles, 1, name)
		assert.ElementsMatch(t, c.want, l.Obstacles[0].Outline, name)
	}
}

func TestACollisionShapeMayHaveAClassOfItsOwn(t *testing.T) {
	l := mustRead(t, files{"m": tmx(`<tileset firstgid="1" tilewidth="10" tileheight="10"><tile id="0"><objectgroup>
		<object type="water" width="5" height="10"/><object type="obstacle" x="5"><polygon points="0,0 5,0 5,10"/></object>
		</objectgroup></tile></tileset>` + layer("", 1))}, "m")
	assert.Equal(t, []nav.Polygon{box(0, 0, 0.5, 1), {at(0.5, 0), at(1, 0), at(1, 1)}}, outlines(l.Water, l.Obstacles))
}

func TestAPaintedMapAndTheSameWallsAsObjectsGiveEqualPaths(t *testing.T) {
	for seed := range sweep.Seeds(10) {
		gids := scattered(seed, 40*30, 0, 0, 0, 0, 0, 0, wall, water)
		var drawn string
		for i, gid := range gids {
			if gid != 0 {
				drawn += fmt.Sprintf(`<object type="obstacle" x="%d" y="%d" width="10" height="10"/>`, i%40*10, i/40*10)
			}
		}
		for _, radius := range []float64{0, 0.35} {
			lengths := func(text string) (lengths []float64) {
				l, random := mustRead(t, files{"m": text}, "m"), rand.New(rand.NewPCG(seed, 2))
				mesh, err := nav.Build(nav.Rect{Max: l.Size}, outlines(l.Obstacles, l.Water), radius)
				require.NoError(t, err)
				cell := func() nav.Vec { return at(float64(random.IntN(40))+0.5, float64(random.IntN(30))+0.5) }
				for range 30 {
					path, _ := nav.NewQuery(mesh).Path(nil, cell(), cell())
					lengths = append(lengths, nav.PathLength(path))
				}
				return lengths
			}
			want := lengths(objects(drawn))
			require.Positive(t, slices.Max(want))
			assert.InDeltaSlice(t, want, lengths(tmx(tileset+`<layer><data encoding="csv">`+csv(gids)+`</data></layer>`)), 1e-6, "seed %d", seed)
		}
	}
}

// square is a map of one packed layer, so many times.
func square(side, layers int, gids []uint32) files {
	layer := fmt.Sprintf(`<layer width="%d" height="%[1]d"><data encoding="base64" compression="zstd">%s</data></layer>`, side, packed(gids, "zstd"))
	return files{"m": strings.Replace(tmx(tileset+strings.Repeat(layer, layers)), `width="40" height="30"`, fmt.Sprintf(`width="%d" height="%[1]d"`, side), 1)}
}

func TestALargePaintedMapIsMergedIntoFewOutlines(t *testing.T) {
	const side = 1000
	gids := make([]uint32, side*side)
	for i := range gids {
		if i%side%100 < 50 && i/side%100 < 50 {
			gids[i] = water
		}
	}
	assert.Len(t, mustRead(t, square(side, 1, gids), "m").Water, 100)
}

func TestASmallFileThatStandsForTooMuchIsRefused(t *testing.T) {
	memcap.Run(t, func() {
		const side = level.MaxSide
		fill := func(gids ...uint32) []uint32 { return slices.Repeat(gids, side*side/len(gids)) }
		for want, f := range map[string]files{
			"cells in its tile layers":   square(side, 100, fill(0)),
			"counting each painted tree": square(side, 1, fill(oak)),
			"separate pieces":            square(side, 1, fill(wall, 0)),
			"do not fill 4 by 4":         square(4, 1, fill(wall)),
			"objects, past the limit":    {"m": `{"layers": [{"objects": [` + strings.Repeat("{},", 10<<20) + `{}]}]}`},
			"layers, past the limit":     {"m": tmx(strings.Repeat("<group>", 1<<20))},
			"properties, tiles and":      {"m": `{"layers": [], "properties": [` + strings.Repeat("{},", 10<<20) + `{}]}`},
		} {
			_, _, err := f.read("m")
			assert.ErrorContains(t, err, want)
		}
	})
}

func TestDamagedTilesNameTheirFileLineAndLayer(t *testing.T) {
	for data, want := range map[string]string{
		`<data encoding="csv">1,1</data>`:                          "they do not fill 3 by 1 cells",
		`<data encoding="csv">1,x,1</data>`:                        `"x" is no tile's number`,
		`<data encoding="base64">!</data>`:                         "illegal base64",
		`<data encoding="base64" compression="zlib">AAAA</data>`:   "zlib: invalid header",
		`<data encoding="base64" compression="brotli">AAAA</data>`: `the compression "brotli" is unknown`,
	} {
		_, _, err := files{"m": tmx(`<layer name="Walls" class="obstacle" width="3" height="1">` + data + `</layer>`)}.read("m")
		assert.ErrorContains(t, err, `m:3: layer "Walls": its tiles cannot be read: `+want)
	}
}
