package tiled_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/nav/tiled"
)

const project = `{"propertyTypes": [
	{"name": "Mood", "type": "enum", "storageType": "int", "values": ["calm", "angry"]},
	{"name": "Keys", "type": "enum", "storageType": "int", "values": ["red", "green", "blue"], "valuesAsFlags": true},
	{"name": "guard", "type": "class", "members": [{"name": "mood", "type": "int", "propertyType": "Mood", "value": 0}]},
	{"name": "link", "type": "class", "members": [{"name": "cost", "type": "float", "value": 0}]}]}`

// load reads a map of 10-pixel tiles that has a project, and a tileset in another folder.
func load(t *testing.T, tileset, layers string) (*tiled.Map, []string) {
	t.Helper()
	m, warnings, err := tiled.Load(fstest.MapFS{
		"p.tiled-project": {Data: []byte(project)},
		"art/post.tx":     {Data: []byte(`<template><object width="2" height="2"/></template>`)},
		"art/t.tsx":       {Data: []byte(`<tileset tilewidth="10" tileheight="10" ` + tileset + `</tileset>`)},
		"maps/m.tmx": {Data: []byte(`<map width="2" height="1" tilewidth="10" tileheight="10">
			<tileset firstgid="1" source="../art/t.tsx"/>` + layers + `</map>`)},
	}, "maps/m.tmx")
	require.NoError(t, err)
	return m, warnings
}

const painted = `<layer name="Ground"><data encoding="csv">1,2</data></layer>`

func shaped(shape string) string {
	return `><tile id="0" type="obstacle"><objectgroup>` + shape + `</objectgroup></tile>`
}

func box(left, top, right, bottom float64) nav.Rect {
	return nav.Rect{Min: nav.Vec{X: left, Y: top}, Max: nav.Vec{X: right, Y: bottom}}
}

func TestACollisionShapeMayComeFromATemplate(t *testing.T) {
	m, _ := load(t, shaped(`<object template="post.tx" x="4" y="4"/>`), painted)
	assert.Equal(t, box(4, 4, 6, 6), m.Terrain().Obstacles[0].Bounds())
}

func TestACollisionShapeHasItsOwnCost(t *testing.T) {
	m, _ := load(t, shaped(`<object type="area" width="9" height="9"><properties><property name="cost" value="9"/></properties></object>`), painted)
	assert.Equal(t, 9.0, m.Terrain().Areas[0].Cost)
}

func TestAMisspeltClassOfACollisionShapeGetsAWarning(t *testing.T) {
	_, warnings := load(t, shaped(`<object type="watr" width="9" height="9"/>`), painted)
	require.Len(t, warnings, 1)
	assert.Contains(t, warnings[0], `did you mean "water"?`)
}

func TestATileTakesTheClassOfItsTerrainOrElseItsTileset(t *testing.T) {
	m, _ := load(t, `class="obstacle"><wangsets><wangset type="corner"><wangcolor class="water"/>
		<wangtile tileid="0" wangid="0,1,0,1,0,1,0,0"/><wangtile tileid="1" wangid="0,1,0,0,0,0,0,0"/></wangset></wangsets>`, painted)
	assert.Equal(t, box(0, 0, 10, 10), m.Water[0].Outline.Bounds())
	assert.Equal(t, box(10, 0, 20, 10), m.Obstacles[0].Outline.Bounds())
}

func TestAMemberThatIsLeftAtZeroIsNotGiven(t *testing.T) {
	m, _ := load(t, ">", `<objectgroup><object type="link" name="Ladder"><polyline points="0,0 15,0"/></object></objectgroup>`)
	assert.Equal(t, []nav.Link{{To: nav.Vec{X: 15}, Cost: 15, Kind: "ladder"}}, m.Terrain().Links)
}

func TestPropertiesAreTypedAndAnEnumIsWhatTiledShows(t *testing.T) {
	m, warnings := load(t, ">", `<objectgroup><object type="Guard"><properties>
		<property name="keys" type="int" propertytype="Keys" value="5"/>
		<property name="eyes" type="class"><properties><property name="range" type="int" value="-7"/></properties></property>
		</properties></object></objectgroup>`)
	assert.Empty(t, warnings)
	given := m.OfClass("guard")[0].Properties
	mood, _ := given.Text("mood")
	assert.Equal(t, "calm", mood)
	keys, _ := given.List("keys")
	assert.Equal(t, []string{"red", "blue"}, keys)
	eyes, _ := given.Members("eyes")
	reach, _ := eyes.Int("range", 0)
	assert.Equal(t, -7, reach)
	_, err := given.Float("mood", 0)
	assert.EqualError(t, err, `mood is "calm"; make it a number`)
}

func TestACellOfTheGamesOwnClassIsAnObject(t *testing.T) {
	m, _ := load(t, `><tile id="1" type="Carpet"/>`, painted)
	require.Len(t, m.Objects, 1)
	assert.Equal(t, "Carpet", m.Objects[0].Class)
	assert.Equal(t, box(10, 0, 20, 10), m.Objects[0].Outline.Bounds())
}

func TestAMapThatLacksANameWhichTheGameNeedsIsRefused(t *testing.T) {
	read := func(string) ([]byte, error) {
		return []byte(`<map orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="8">
			<objectgroup><object class="Door" name="Gate" x="8" y="8" width="8" height="8"/></objectgroup></map>`), nil
	}
	_, _, err := tiled.Reader{Needs: map[string][]string{"door": {"gate"}}}.Read("keep.tmx", read)
	require.NoError(t, err)
	_, _, err = tiled.Reader{Needs: map[string][]string{"door": {"gates"}}}.Read("keep.tmx", read)
	assert.EqualError(t, err, `keep.tmx: the game needs an object of the class door that is named "gates"; add one, or rename "Gate"`)
}
