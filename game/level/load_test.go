package level_test

import (
	"encoding/binary"
	"io/fs"
	"math"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/nav"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type files map[string]string

func (f files) read(name string) (*level.Level, []string, error) {
	return level.Read(name, func(path string) ([]byte, error) {
		if text, ok := f[filepath.ToSlash(path)]; ok {
			return []byte(text), nil
		}
		return nil, fs.ErrNotExist
	})
}

// tmx is a map of 10-pixel tiles with a stockpile, and more from its third line on.
func tmx(more string) string {
	return `<map orientation="orthogonal" width="40" height="30" tilewidth="10" tileheight="10">
<objectgroup><object id="1" type="stockpile" x="50" y="50"/></objectgroup>
` + more + "\n</map>"
}

func objects(list string) string { return tmx("<objectgroup>" + list + "</objectgroup>") }

func mustRead(t *testing.T, f files, name string) *level.Level {
	t.Helper()
	l, warnings, err := f.read(name)
	require.NoError(t, err)
	assert.Empty(t, warnings)
	return l
}

func at(x, y float64) nav.Vec { return nav.Vec{X: x, Y: y} }

func TestBoxesTurnAboutTheirTopLeftAndTilesAboutTheirBottomLeft(t *testing.T) {
	l := mustRead(t, files{"m.tmx": tmx(`<tileset firstgid="1" tilewidth="10" tileheight="10"/>
		<tileset firstgid="9" objectalignment="center"/>
		<group offsetx="100"><layer><data>1</data></layer><objectgroup offsety="50" visible="0">
			<object class="OBSTACLE" name="Rock" x="10" y="10" width="40" height="20" rotation="90" visible="0"/>
			<object class="obstacle" gid="2147483649" x="10" y="10" width="40" height="20"/>
			<object class="obstacle" gid="9" x="10" y="10" width="40" height="20"/>
		</objectgroup></group>`)}, "m.tmx")
	assert.Equal(t, []level.Area{
		{Look: "rock", Outline: nav.Polygon{at(11, 6), at(11, 10), at(9, 10), at(9, 6)}},
		{Outline: nav.Polygon{at(11, 4), at(15, 4), at(15, 6), at(11, 6)}},
		{Outline: nav.Polygon{at(9, 5), at(13, 5), at(13, 7), at(9, 7)}},
	}, l.Obstacles)
}

func TestCurvesAreFollowedToTwoCentimetres(t *testing.T) {
	l := mustRead(t, files{"m.tmx": objects(`<object type="water" width="200" height="200"><ellipse/></object>
		<object type="obstacle" width="100" height="20"><capsule/></object>`)}, "m.tmx")
	pond, capsule := l.Water[0].Outline, l.Obstacles[0].Outline
	for i, p := range pond {
		assert.InDelta(t, 10, p.Dist(at(10, 10)), 1e-9)
		assert.InDelta(t, 10, p.Lerp(pond[(i+1)%len(pond)], 0.5).Dist(at(10, 10)), 0.02)
	}
	for _, p := range capsule {
		assert.InDelta(t, 1, p.Dist(at(min(max(p.X, 1), 9), 1)), 1e-9)
	}
}

func TestClassAndPropertiesComeFromTheObjectElseItsTemplateElseItsTile(t *testing.T) {
	l := mustRead(t, files{
		"maps/m.tmx": objects(`<object template="../parts/oak.tx" x="100" y="100"/>
			<object template="../parts/oak.tx" name="elm" x="200" y="100"><properties><property name="Wood" value="1"/></properties></object>
			<object template="../parts/big.tj" x="300" y="100"/>
			<object template="../parts/oak.tx" type="prop" x="0" y="20"/>`),
		"parts/oak.tx":     `<template><tileset firstgid="1" source="forest.tsj"/><object name="oak" gid="3" width="20" height="20"/></template>`,
		"parts/big.tj":     `{"tileset": {"firstgid": 1, "source": "forest.tsj"}, "object": {"gid": 3, "properties": [{"name": "wood", "value": 99}]}}`,
		"parts/forest.tsj": `{"tilewidth": 10, "tileheight": 10, "tiles": [{"id": 2, "type": "tree", "properties": [{"name": "wood", "value": 7}]}]}`,
	}, "maps/m.tmx")
	assert.Equal(t, []level.Tree{{Look: "oak", At: at(11, 9), Wood: 7}, {Look: "elm", At: at(21, 9), Wood: 1}, {At: at(30.5, 9.5), Wood: 99}}, l.Trees)
	assert.Equal(t, []level.Marker{{Name: "oak", At: at(1, 1)}}, l.Props)
}

func TestWoodMayBeAnySpellingOfAWholeNumber(t *testing.T) {
	for spelling, want := range map[string]int{"40": 40, "&#32;40&#32;": 40, "40.0": 40, "4e1": 40, "+040": 40, "": level.DefaultWood, "0": 0} {
		l := mustRead(t, files{"m.tmx": objects(`<object type="tree"><properties><property name="wood" value="` + spelling + `"/></properties></object>`)}, "m.tmx")
		assert.Equal(t, want, l.Trees[0].Wood, "%q", spelling)
	}
}

const tmj = `{"type": "map", "orientation": "orthogonal", "width": 40, "height": 30, "tilewidth": 10, "tileheight": 10,
"tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "objectgroup": {"objects": [{"id": 1}]}}]}],
"layers": [{"type": "group", "layers": [{"type": "objectgroup", "objects": [
 {"id": 1, "type": "stockpile", "x": 50, "y": 50},
 {"id": 2, "class": "beast", "x": 10, "y": 10, "properties": [{"name": "route", "type": "object", "value": 4}]},
 {"id": 3, "type": "guard", "name": "Jörg", "properties": [{"name": "route", "value": "Round"}, {"name": "brain", "value": "sentry"}]},
 {"id": 4, "type": "route", "name": "round", "x": 10, "y": 20, "polygon": [{"x": 0, "y": 0}, {"x": 30, "y": 0}]},
 {"id": 5, "x": 1, "y": 1, "text": {"text": "a note"}}
]}]}]}`

func TestARouteIsFoundByNameOrByReference(t *testing.T) {
	l := mustRead(t, files{"m.tmj": tmj}, "m.tmj")
	route := []nav.Vec{at(1, 2), at(4, 2)}
	assert.Equal(t, []level.Actor{{At: at(1, 1), Route: route}}, l.Beasts)
	assert.Equal(t, []level.Actor{{Name: "Jörg", Brain: "sentry", Route: route}}, l.Guards)
}

func TestAMapAsWindowsSavesItIsTheSameMap(t *testing.T) {
	for _, clean := range []string{tmj, `<?xml version="1.0" encoding="UTF-16"?>` + "\n" + objects(`<object type="item" name="Jörg"/>`)} {
		wide, err := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+clean)))
		require.NoError(t, err)
		want := mustRead(t, files{"m": clean}, "m")
		for _, text := range []string{"\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), string(wide)} {
			assert.Equal(t, want, mustRead(t, files{"m": text}, "m"))
		}
		_, _, err = files{"m": strings.ReplaceAll(clean, "ö", "\xf6")}.read("m")
		assert.Regexp(t, `^m:\d: the text is not UTF-8`, err)
	}
}

func TestAnUnknownClassIsIgnoredWithAWarning(t *testing.T) {
	l, warnings, err := files{"m.tmj": strings.Replace(tmj, "guard", "gard", 1)}.read("m.tmj")
	require.NoError(t, err)
	assert.Empty(t, l.Guards)
	assert.Equal(t, []string{`m.tmj:6: object 3: its class "gard" is unknown, so it is ignored; did you mean "guard"?`}, warnings)
}

func TestAFaultyMapGetsOneLineWithTheCure(t *testing.T) {
	header := func(from, to string) string { return strings.Replace(tmx(""), from, to, 1) }
	for text, want := range map[string]string{
		"":                                "m:1: the file is empty",
		"PK\x03\x04":                      "m:1: this is not a Tiled file",
		"<tileset/>":                      "m:1: this is not a Tiled map",
		tmx("")[:130]:                     "m:2: broken XML",
		tmj[:300]:                         "m:4: broken JSON",
		header("stockpile", "tree"):       "m: the map has no stockpile; add",
		header("orthogonal", "isometric"): "m:1: the map is isometric; in Tiled, set",
		header(`"40"`, `"4097"`):          "past the limit of 4096 m",
		header(`tilewidth="10"`, ""):      "no tile size",
		header(`x="50"`, `x="5,0"`):       `m:2: "5,0" is not a number`,
		header(`x="50"`, `x="6000000"`):   "m:2: object 1: the point 600000",
		header(`x="50"`, `x="NaN"`):       "m:2: object 1: the point NaN",

		strings.Replace(tmj, `"x": 50`, `"x": "far"`, 1):                                                     "m:4: layers.layers.objects.x cannot be this string",
		strings.Replace(tmj, `"Round"`, `"rond"`, 1):                                                         `m:6: object 3: its route "rond" is not on the map; did you mean "round"?`,
		objects(`<object id="7" template="oak.tx"/>`):                                                        "m:3: object 7: its template oak.tx is missing; put it back",
		objects(`<object type="tree"><properties><property name="wood" value="2.5"/></properties></object>`): `wood is "2.5"; make it a whole number`,
	} {
		_, _, err := files{"m": text}.read("m")
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "\n")
	}
}

func TestAMapWithTooManyObjectsIsRefused(t *testing.T) {
	_, _, err := files{"m": objects(strings.Repeat("<object/>", level.MaxObjects))}.read("m")
	assert.ErrorContains(t, err, "200001 objects, past the limit of 200000")
}

func TestTheCrowdFitsItsFootmen(t *testing.T) {
	for _, footmen := range []int{100, 1000, 10_000} {
		l := level.Crowd(footmen)
		require.NoError(t, l.Validate())
		assert.InEpsilon(t, 25*footmen, l.Size.X*l.Size.Y, 1e-9)
		assert.Equal(t, []int{footmen, footmen / 10, footmen / 50, footmen / 100}, []int{len(l.Trees), len(l.Obstacles), len(l.Stockpiles), len(l.Beasts)})
	}
	for footmen := range 300 {
		require.NoError(t, level.Crowd(footmen).Validate())
	}
}

func FuzzRead(f *testing.F) {
	f.Add(tmj)
	f.Add(objects(marshy))
	f.Add(infinite(tmx(tileset + `<layer><data encoding="csv"><chunk x="-1" width="2" height="1">5,3</chunk></data></layer>` + layer(`class="water"`, plain, road))))
	f.Add(`{"infinite": true, "tilewidth": 1, "tileheight": 1, "layers": [{"class": "stockpile", "chunks": [{"width": 1, "height": 1, "data": [1]}]}]}`)
	f.Add(objects(`<object template="m" gid="1" rotation="30" type="water" width="9" height="4"><ellipse/></object><object type="road"><polyline points="0,0 1,1"/></object>`))
	f.Fuzz(func(t *testing.T, text string) {
		l, _, err := files{"m": text}.read("m")
		if err == nil {
			require.NoError(t, l.Validate())
			require.False(t, math.IsNaN(l.Stockpiles[0].X))
		}
	})
}

func TestAMapSaysWhoFightsAndWhetherPropsAreSolid(t *testing.T) {
	with := func(name, value string) files {
		return files{"m.tmx": tmx(`<properties><property name="` + name + `" value="` + value + `"/></properties>
			<objectgroup><object type="prop" name="Barrel" x="100" y="100"/><object type="prop" name="flowers" x="200" y="100"/></objectgroup>`)}
	}
	assert.Equal(t, [][2]string{{"guard", "footman"}, {"beast", "beast"}}, mustRead(t, with("enemies", "Guard vs footman, beast vs beast"), "m.tmx").Enemies)
	assert.Equal(t, [][2]string{}, mustRead(t, with("enemies", "none"), "m.tmx").Enemies)
	_, _, err := with("enemies", "wolf vs footman").read("m.tmx")
	assert.ErrorContains(t, err, "m.tmx:3: enemies has")

	assert.Empty(t, mustRead(t, with("solid-props", "false"), "m.tmx").Posts)
	barrel := []level.Post{{At: nav.Vec{X: 10, Y: 10}, Radius: 0.4}}
	assert.Equal(t, barrel, mustRead(t, with("solid-props", "true"), "m.tmx").Posts)
	assert.Equal(t, barrel, mustRead(t, with("regrow", "5"), "m.tmx").Posts, "where the map does not say")
	_, _, err = with("solid-props", "maybe").read("m.tmx")
	assert.ErrorContains(t, err, "make it a bool")
}
