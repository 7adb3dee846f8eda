package level

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/nav/tiled"
)

// reader knows the game's classes and properties, so that it can warn of any other.
var reader = tiled.Reader{
	Metres: true,
	Costs:  usualCosts,
	Classes: map[string][]string{
		"stockpile": {"team"}, "spawn": {"team"}, "tree": {"wood"}, "beast": {"brain", "route"}, "guard": {"brain", "route"},
		"road": nil, "prop": nil, "route": nil, "item": nil, "bonfire": nil,
	},
	Properties: []string{"enemies", "goal", "goal-text", "lives", "quests", "regrow", "rules", "solid-props", "time-to-beat"},
}

// Load reads a Tiled map, .tmx or .tmj, with its templates and tilesets, and with the classes of
// the Tiled project in its folder or above it. Errors and warnings name the file, the line and the cure.
func Load(path string) (level *Level, warnings []string, err error) {
	m, warnings, err := reader.LoadFile(path)
	if err != nil {
		return nil, nil, err
	}
	return levelOf(path, m, warnings)
}

// Read is [Load] for maps that are not on disk: it gets every file from read, and looks for no project.
func Read(path string, read func(path string) ([]byte, error)) (level *Level, warnings []string, err error) {
	m, warnings, err := reader.Read(path, read)
	if err != nil {
		return nil, nil, err
	}
	return levelOf(path, m, warnings)
}

// loader holds one map while it becomes a level.
type loader struct {
	*tiled.Map
	solidProps bool
	routes     map[string]*tiled.Object // by their names in lower case
	waypoints  int
	camps      camps
	level      Level
	warnings   []string
}

func levelOf(path string, m *tiled.Map, warnings []string) (*Level, []string, error) {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	l := &loader{Map: m, level: Level{Name: name, Size: m.Size}, warnings: warnings}
	if err := l.readProperties(); err != nil {
		return nil, nil, err
	}
	if err := l.placeObjects(); err != nil {
		return nil, nil, err
	}
	l.placeRoads()
	l.placeGround()
	l.reviewLinks()
	if l.solidProps {
		l.level.MakePropsSolid()
	}
	if err := l.level.Validate(); err != nil {
		causes := problem.Convert[[]error](l.warnings, errors.New) // a warning may well be the cause
		return nil, nil, errors.Join(problem.At(path, 0, "%v", err), errors.Join(causes...))
	}
	return &l.level, l.warnings, nil
}

// readProperties reads the map's own.
func (l *loader) readProperties() error {
	level, given := &l.level, l.Properties
	errs := map[string]error{}
	level.Regrow, errs["regrow"] = amount(given, "regrow")
	level.Goal, errs["goal"] = wholeAmount(given, "goal", 0)
	level.TimeToBeat, errs["time-to-beat"] = amount(given, "time-to-beat")
	level.Lives, errs["lives"] = wholeAmount(given, "lives", 0)
	level.Quests, errs["quests"] = given.List("quests")
	level.GoalText, errs["goal-text"] = given.Text("goal-text")
	level.Enemies, errs["enemies"] = enemies(given)
	level.Arena, errs["rules"] = isArena(given)
	l.solidProps, errs["solid-props"] = given.Bool("solid-props", true)
	for _, name := range slices.Sorted(maps.Keys(errs)) {
		if errs[name] != nil {
			return l.Errorf(name, "%v", errs[name])
		}
	}
	return nil
}

// amount returns a property that is a number from 0 to MaxAmount.
func amount(given tiled.Properties, name string) (float64, error) {
	text, err := given.Text(name)
	if err != nil {
		return 0, err
	}
	number, err := given.Float(name, 0)
	if err != nil || number < 0 || number > MaxAmount {
		return 0, fmt.Errorf("%s is %q; make it a number from 0 to %d", name, text, MaxAmount)
	}
	return number, nil
}

func wholeAmount(given tiled.Properties, name string, fallback int) (int, error) {
	text, err := given.Text(name)
	if err != nil || text == "" {
		return fallback, err
	}
	number, err := amount(given, name)
	if err != nil || number != math.Trunc(number) {
		return 0, fmt.Errorf("%s is %q; make it a whole number from 0 to %d", name, text, MaxAmount)
	}
	return int(number), nil
}

func (l *loader) warnOf(o *tiled.Object, format string, args ...any) {
	l.warnings = append(l.warnings, o.Errorf(format, args...).Error())
}
