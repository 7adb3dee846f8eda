package tiled_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/gatherer/gatherer/nav/tiled"
)

const keep = `<map width="5" height="3" tilewidth="32" tileheight="32">
<tileset firstgid="1" tilewidth="32" tileheight="32"/>
<layer name="Walls" class="obstacle"><data encoding="csv">0,0,1,0,0, 0,0,0,0,0, 0,0,1,0,0</data></layer>
<objectgroup>
<object id="1" type="door" name="gate" x="64" y="32" width="32" height="32"/>
<object id="2" type="route" x="16" y="48"><polyline points="0,0 128,0"/></object>
<object id="3" type="guard" x="16" y="48"><properties><property name="route" type="object" value="2"/></properties></object>
</objectgroup></map>`

func Example() {
	levels := fstest.MapFS{"keep.tmx": {Data: []byte(keep)}} // or os.DirFS, or an embed.FS
	m, _, err := tiled.Load(levels, "keep.tmx")
	if err != nil {
		log.Fatal(err)
	}
	guard := m.OfClass("guard")[0]
	route, err := m.Object(guard.Properties, "route")
	if err != nil {
		log.Fatal(guard.Errorf("%v", err))
	}
	open, _ := m.Terrain().Build(8)
	shut, _ := open.With(m.Named("door", "gate").Outline)
	fmt.Println(open.Reachable(guard.At, route.Outline[1]), shut.Reachable(guard.At, route.Outline[1]))
	// Output: true false
}
