package level_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game/level"
)

const marshy = `<object id="2" name="Mud" type="area" x="100" y="0" width="100" height="300"/>
	<object id="3" type="Area" x="0" y="100"><polyline points="0,0 150,0 150,100"/>
		<properties><property name="cost" type="float" value="0.5"/><property name="width" value="2"/></properties></object>
	<object id="4" name="Stones" type="link" x="250" y="50"><polyline points="0,0 30,40 60,0"/></object>
	<object id="5" name="burrow" type="link" x="250" y="150"><polyline points="0,0 60,0"/>
		<properties><property name="cost" type="int" value="2"/><property name="one-way" type="bool" value="true"/></properties></object>`

func TestAreasAndLinksAreReadWithTheirCosts(t *testing.T) {
	l := mustRead(t, files{"m.tmx": objects(marshy)}, "m.tmx")
	assert.Equal(t, []level.Link{
		{Look: "stones", From: at(25, 5), To: at(31, 5), Cost: 10},
		{Look: "burrow", From: at(25, 15), To: at(31, 15), Cost: 2, OneWay: true, Width: 0.8},
	}, l.Links)
	mesh, err := l.Terrain().Build(0)
	require.NoError(t, err)
	for _, c := range [][3]float64{{12, 5, 3}, {12, 10.9, 0.5}, {12, 11.1, 3}, {15.6, 9.4, 0.5}, {5, 5, 1}} {
		_, cost := mesh.AreaAt(at(c[0], c[1]))
		assert.Equal(t, c[2], cost, "at %v", c)
	}
}

func TestOfTwoAreasTheLaterInTheFileCountsWhetherPaintedOrDrawn(t *testing.T) {
	const painted = `<tileset firstgid="1" tilewidth="10" tileheight="10"/>
		<layer name="shallows" class="area" width="2" height="1"><data encoding="csv">1,1</data></layer>`
	const drawn = `<objectgroup><object name="paving" type="area" width="50" height="50"/></objectgroup>`
	for text, want := range map[string][]float64{painted + drawn: {2, 0.6}, drawn + painted: {0.6, 2}} {
		patches := mustRead(t, files{"m.tmx": tmx(text)}, "m.tmx").Patches
		require.Len(t, patches, 2)
		assert.Equal(t, want, []float64{patches[0].Cost, patches[1].Cost})
	}
}

func TestABadCostOrLinkIsNamedWithItsLine(t *testing.T) {
	for _, cost := range []string{"0", "-2", "NaN", "inf", "slow"} {
		for _, class := range []string{"area", "link"} {
			_, _, err := files{"m.tmx": objects(`<object id="7" type="` + class + `"><polyline points="20,20 90,90"/>
				<properties><property name="cost" value="` + cost + `"/></properties></object>`)}.read("m.tmx")
			assert.ErrorContains(t, err, `m.tmx:3: object 7: cost is "`+cost+`"; make it a number above 0`)
		}
	}
	_, _, err := files{"m.tmx": objects(`<object type="area" width="9" height="9"/>`)}.read("m.tmx")
	assert.ErrorContains(t, err, "it has no cost")
	for object, want := range map[string]string{
		`<object type="link" width="9" height="9"/>`:                                                                                        "draw it as a polyline",
		`<object type="link"><polyline points="20,20 900,20"/></object>`:                                                                    "nobody can use it",
		`<object type="link"><polyline points="20,20 200,200"/></object>` + `<object type="water" x="150" y="150" width="99" height="99"/>`: "nobody can use it",
	} {
		_, warnings, err := files{"m.tmx": objects(object)}.read("m.tmx")
		require.NoError(t, err)
		require.Len(t, warnings, 1)
		assert.Contains(t, warnings[0], want)
	}
}
