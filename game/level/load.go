package level

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/nav"
)

// Load reads a Tiled map, .tmx or .tmj, with the templates and tilesets that
// its objects use. Errors and warnings name the file, the line and the cure.
func Load(path string) (level *Level, warnings []string, err error) {
	return Read(path, textfile.Read)
}

// Read is [Load] for maps that are not on disk: it gets every file from read.
func Read(path string, read func(path string) ([]byte, error)) (level *Level, warnings []string, err error) {
	data, err := read(path)
	if err != nil {
		return nil, nil, err
	}
	l := &loader{path: path, text: textfile.Decode(data), read: read, templates: map[string]*tiledTemplate{}, tilesets: map[string]*tiledTileset{}}
	l.file, err = decode[tiledMap](path, l.text)
	if err != nil {
		return nil, nil, err
	}
	for _, stage := range []func() error{l.readHeader, l.gatherObjects, l.placeObjects} {
		if err := stage(); err != nil {
			return nil, nil, err
		}
	}
	if err := l.level.Validate(); err != nil {
		return nil, nil, problem.At(path, 0, "%v", err)
	}
	return &l.level, l.warnings, nil
}

// loader holds one map while it is read.
type loader struct {
	path      string
	text      []byte
	file      *tiledMap
	read      func(path string) ([]byte, error)
	templates map[string]*tiledTemplate
	tilesets  map[string]*tiledTileset
	objects   []*object
	jsonLines []int
	level     Level
	warnings  []string
}

func (l *loader) readHeader() error {
	file := l.file
	switch kind := file.XMLName.Local + file.Type; {
	case kind != "map" && (kind != "" || file.Layers == nil):
		return l.headerError("", "this is not a Tiled map; name the .tmx or .tmj file of the map itself")
	case file.Infinite:
		return l.headerError("infinite", "the map is infinite; in Tiled, untick Map > Map Properties > Infinite")
	case file.Orientation != "" && !strings.EqualFold(file.Orientation, "orthogonal"):
		return l.headerError("orientation", fmt.Sprintf("the map is %s; in Tiled, set Map > Map Properties > Orientation to Orthogonal", file.Orientation))
	case !(file.TileWidth > 0 && file.TileHeight > 0):
		return l.headerError("tilewidth", "the map has no tile size; in Tiled, set one in Map > Map Properties")
	}
	l.level.Name = strings.TrimSuffix(filepath.Base(l.path), filepath.Ext(l.path))
	l.level.Size = nav.Vec{X: file.Width, Y: file.Height}
	if err := checkSize(l.level.Size); err != nil {
		return l.headerError("width", err.Error())
	}
	var err error
	l.level.Regrow, err = file.Properties.number("regrow", 0)
	if err != nil {
		return l.headerError("regrow", err.Error())
	}
	l.level.Goal, err = file.Properties.wholeNumber("goal", 0)
	if err != nil {
		return l.headerError("goal", err.Error())
	}
	l.level.TimeToBeat, err = file.Properties.number("time-to-beat", 0)
	if err != nil {
		return l.headerError("time-to-beat", err.Error())
	}
	l.level.Lives, err = file.Properties.wholeNumber("lives", 0)
	if err != nil {
		return l.headerError("lives", err.Error())
	}
	enemies, _ := file.Properties.find("enemies")
	l.level.Enemies, err = parseEnemies(enemies)
	if err != nil {
		return l.headerError("enemies", err.Error())
	}
	l.level.GoalText, _ = file.Properties.find("goal-text")
	quests, _ := file.Properties.find("quests")
	for name := range strings.FieldsFuncSeq(quests, func(r rune) bool { return r == ',' || r == '\n' }) {
		name = strings.TrimSpace(name)
		if name != "" {
			l.level.Quests = append(l.level.Quests, name)
		}
	}
	return nil
}

// headerError blames the line where a word of the map's header first stands.
func (l *loader) headerError(word, message string) error {
	return problem.At(l.path, textfile.LineAt(l.text, strings.Index(string(l.text), word)), "%s", message)
}

func (l *loader) gatherObjects() error {
	var walk func(layers []tiledLayer, offset nav.Vec)
	walk = func(layers []tiledLayer, offset nav.Vec) {
		for _, layer := range layers {
			offset := offset.Add(nav.Vec{X: layer.OffsetX, Y: layer.OffsetY})
			for _, o := range layer.Objects {
				l.objects = append(l.objects, &object{tiledObject: o, offset: offset, ordinal: len(l.objects)})
			}
			walk(layer.Layers, offset)
		}
	}
	walk(l.file.Layers, nav.Vec{})
	if len(l.objects) > MaxObjects {
		return problem.At(l.path, 0, "the map has %d objects, past the limit of %d; remove some", len(l.objects), MaxObjects)
	}
	for _, o := range l.objects {
		o.tileSize = nav.Vec{X: l.file.TileWidth, Y: l.file.TileHeight}
		if err := l.inherit(o); err != nil {
			return l.objectError(o, err)
		}
	}
	return nil
}

func (l *loader) objectError(o *object, err error) error {
	if o.line == 0 && l.jsonLines == nil {
		l.jsonLines = jsonObjectLines(l.text)
	}
	line := o.line
	if line == 0 && o.ordinal < len(l.jsonLines) {
		line = l.jsonLines[o.ordinal]
	}
	return problem.At(l.path, line, "object %d: %v", o.ID, err)
}

func (l *loader) warn(o *object, err error) {
	l.warnings = append(l.warnings, l.objectError(o, err).Error())
}
