package level_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gatherer/gatherer/game/level"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func property(attributes, inside string) string {
	return "<properties><property " + attributes + ">" + inside + "</property></properties>"
}

func TestAListPropertyIsReadInBothFormats(t *testing.T) {
	for _, text := range []string{
		tmx(property(`name="quests" type="list"`, `<item value="soup"/> <item type="file" value="a, b.yaml"/>`)),
		strings.Replace(tmj, `"layers"`, `"properties": {"quests": [{"value": "soup"}, {"type": "file", "value": "a, b.yaml"}]}, "layers"`, 1),
		strings.Replace(tmj, `"layers"`, `"properties": [{"name": "quests", "type": "list",
			"value": [{"type": "string", "value": "soup"}, {"type": "file", "value": "a, b.yaml"}]}], "layers"`, 1),
	} {
		assert.Equal(t, []string{"soup", "a, b.yaml"}, mustRead(t, files{"m": text}, "m").Quests)
	}
	_, _, err := files{"m": objects(`<object id="2" type="tree">` + property(`name="wood" type="list"`, `<item value="1"/><item value="2"/>`) + `</object>`)}.read("m")
	assert.EqualError(t, err, "m:3: object 2: wood is a list of 2; give it one value")
}

func TestAFilePropertyCountsFromTheFileThatHoldsIt(t *testing.T) {
	brain := func(kind, value string) string { return property(`name="brain" type="`+kind+`" value="`+value+`"`, "") }
	l := mustRead(t, files{
		"maps/m.tmx":          objects(`<object template="parts/cat.tx"/><object template="parts/tile.tx"/><object template="parts/named.tx"/>`),
		"maps/parts/cat.tx":   `<template><object type="beast">` + brain("file", "../cat.yaml") + `</object></template>`,
		"maps/parts/named.tx": `<template><object type="beast">` + brain("string", "sentry") + `</object></template>`,
		"maps/parts/tile.tx":  `<template><tileset firstgid="1" source="../../art/t.tsx"/><object gid="1"/></template>`,
		"art/t.tsx":           `<tileset><tile id="0" type="beast">` + brain("file", "dog.yaml") + `</tile></tileset>`,
	}, "maps/m.tmx")
	require.Len(t, l.Beasts, 3)
	assert.Equal(t, []string{"cat.yaml", "../art/dog.yaml", "sentry"}, []string{l.Beasts[0].Brain, l.Beasts[1].Brain, l.Beasts[2].Brain})
}

func TestAClassHasTheDefaultsThatTheProjectGivesIt(t *testing.T) {
	folder := t.TempDir()
	yard := tmx(`<tileset firstgid="1"/><objectgroup><object type="tree"/><object type="tree">` + property(`name="wood" value="5"`, "") +
		`</object><object type="beast"/><object type="guard"/></objectgroup>` + layer(`class="tree"`, 1))
	require.NoError(t, os.CopyFS(folder, fstest.MapFS{
		"maps/yard.tmx": {Data: []byte(strings.Replace(yard, "<map ", `<map class="Mission" `, 1))},
		"old/types.xml": {Data: []byte(`<objecttypes><objecttype name="guard"><property name="brain" type="file" default="g.yaml"/></objecttype></objecttypes>`)},
		"game.tiled-project": {Data: []byte(`{"objectTypesFile": "old/types.xml", "propertyTypes": [
			{"name": "Mood", "type": "enum", "values": ["calm"]},
			{"name": "tree", "useAs": ["property"], "members": [{"name": "wood", "value": 1}]},
			{"name": "Tree", "useAs": ["object", "tile"], "members": [{"name": "wood", "type": "int", "value": 100}]},
			{"name": "beast", "members": [{"name": "brain", "type": "file", "value": "brains/cat.yaml"}]},
			{"name": "Mission", "useAs": ["map"], "members": [{"name": "goal", "value": 40}]}]}`)},
	}))
	l, warnings, err := level.Load(filepath.Join(folder, "maps", "yard.tmx"))
	require.NoError(t, err)
	assert.Empty(t, warnings)
	assert.Equal(t, []int{100, 5, 100, 40}, []int{l.Trees[0].Wood, l.Trees[1].Wood, l.Trees[2].Wood, l.Goal})
	assert.Equal(t, []string{"../brains/cat.yaml", "../old/g.yaml"}, []string{l.Beasts[0].Brain, l.Guards[0].Brain})

	require.NoError(t, os.WriteFile(filepath.Join(folder, "maps", "nearer.tiled-project"), []byte("{"), 0o644))
	_, warnings, err = level.Load(filepath.Join(folder, "maps", "yard.tmx"))
	require.NoError(t, err)
	assert.Contains(t, strings.Join(warnings, ""), "nearer.tiled-project:1: broken JSON")
}

func TestWhatAMapSurelyMeansAndIsNotReadGetsAWarning(t *testing.T) {
	const shaped = `<tileset firstgid="1" tilewidth="10" tileheight="10"><tile id="0"><objectgroup><object width="5" height="5"/></objectgroup></tile></tileset>`
	for text, want := range map[string]string{
		tmx(shaped + layer(`name="A"`, 1, 1|flipX)):                                       `layer "A": a tile here has collision shapes and no class`,
		tmx(shaped + `<objectgroup><object id="2" gid="1"/></objectgroup>`):               "object 2: a tile here has collision shapes and no class",
		tmx(`<tileset firstgid="1"/>` + layer(`name="Water"`, 1)):                         `layer "Water": its name is a class`,
		tmx(`<tileset firstgid="1"/>` + layer(`name="A" class="obstacel"`, 1)):            `layer "A": its class "obstacel" is unknown, so it is ignored; did you mean "obstacle"?`,
		tmx(`<tileset firstgid="1" source="t.tsx"/>` + layer(`name="A"`, 1, 2)):           `layer "A": its tileset t.tsx is missing`,
		tmx(`<tileset firstgid="1"/>` + layer(`name="A" class="route"`, 1)):               `layer "A": a route cannot be painted`,
		objects(`<object id="2" name="Tree"/>`):                                           "object 2: its name is a class, but it has no Class",
		tmx(`<objectgroup name="Obstacles"><object id="2"/></objectgroup>`):               "object 2: it has no Class, and does not take one from its layer",
		objects(`<object id="2" type="tree">` + property(`name="wod"`, "") + `</object>`): `object 2: its property "wod" is not read; did you mean "wood"?`,
		tmx(property(`name="Time_to_beat"`, "")):                                          `the map's property "Time_to_beat" is not read; did you mean "time-to-beat"?`,
		tmx(property(`name="gaol"`, "")):                                                  `the map's property "gaol" is not read; did you mean "goal"?`,
	} {
		_, warnings, err := files{"m": text}.read("m")
		require.NoError(t, err)
		require.Len(t, warnings, 1, want)
		assert.Contains(t, warnings[0], "m:3: "+want)
	}
	mustRead(t, files{"m": tmx(property(`name="music"`, "") + `<objectgroup name="Trees"><object><text>Plant more</text></object></objectgroup>`)}, "m")
}

// Tiled's examples are read where its package has put them.
func TestTiledsOwnOrthogonalExamplesLoadGivenAStockpile(t *testing.T) {
	loaded := 0
	for _, pattern := range []string{"*.tmx*", "*/*.tmx*", "*/*/*.tmx*"} {
		paths, _ := filepath.Glob("/usr/share/doc/tiled/examples/" + pattern)
		for _, path := range paths {
			path = strings.TrimSuffix(path, ".gz")
			if data, _ := readExample(path); !strings.Contains(string(data), `"orthogonal"`) {
				continue
			}
			_, _, err := level.Read(path, func(name string) ([]byte, error) {
				data, err := readExample(name)
				text := strings.Replace(string(data), "</map>", `<objectgroup><object type="stockpile"/></objectgroup></map>`, 1)
				return []byte(strings.ReplaceAll(text, "<layer ", `<layer class="obstacle" `)), err // so that each layer is read
			})
			assert.NoError(t, err, path)
			loaded++
		}
	}
	if loaded == 0 {
		t.Skip("it needs the examples of Debian's package tiled")
	}
}

func readExample(path string) ([]byte, error) {
	data, err := os.ReadFile(path + ".gz")
	if err != nil {
		return os.ReadFile(path)
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(unpacked)
}
