package screens

import (
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

// Key is a key that was pressed: a character in lower case, or a name such as "Tab".
type Key string

// Letters and digits go by their place on the keyboard, so they work in any
// alphabet and do not repeat. Signs go by what they type, since layouts move them.
var (
	placedKeys = map[ebiten.Key]Key{
		ebiten.KeyDigit1: "1", ebiten.KeyDigit2: "2", ebiten.KeyDigit3: "3", ebiten.KeyDigit4: "4",
		ebiten.KeyDigit5: "5", ebiten.KeyDigit6: "6", ebiten.KeyDigit7: "7", ebiten.KeyDigit8: "8",
		ebiten.KeyB: "b", ebiten.KeyF: "f", ebiten.KeyG: "g", ebiten.KeyH: "h", ebiten.KeyJ: "j", ebiten.KeyL: "l", ebiten.KeyM: "m", ebiten.KeyT: "t",
		ebiten.KeySpace: " ", ebiten.KeyBackquote: "F1", ebiten.KeyF1: "F1",
		ebiten.KeyE: "e", ebiten.KeyI: "i", ebiten.KeyR: "r", ebiten.KeyF5: "F5", ebiten.KeyF9: "F9", ebiten.KeyF11: "F11",
		ebiten.KeyTab: "Tab", ebiten.KeyEscape: "Esc", ebiten.KeyEnter: "Enter",
	}
	typedKeys = ".,[]-+=?"
)

func readKeys() (keys []Key) {
	if ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta) || ebiten.IsKeyPressed(ebiten.KeyAlt) {
		return nil // the system's or the browser's
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		if name, ok := placedKeys[key]; ok {
			keys = append(keys, name)
		}
	}
	for _, character := range ebiten.AppendInputChars(nil) {
		if strings.ContainsRune(typedKeys, character) {
			keys = append(keys, Key(character))
		}
	}
	return keys
}

func readSteering() geom.Vec {
	held := func(arrow, letter ebiten.Key) float64 {
		if ebiten.IsKeyPressed(arrow) || ebiten.IsKeyPressed(letter) {
			return 1
		}
		return 0
	}
	return geom.V(
		held(ebiten.KeyArrowRight, ebiten.KeyD)-held(ebiten.KeyArrowLeft, ebiten.KeyA),
		held(ebiten.KeyArrowDown, ebiten.KeyS)-held(ebiten.KeyArrowUp, ebiten.KeyW))
}

// key returns what a key does.
func (s playScreen) key(key Key) func() { return func() { s.press(key) } }

func (s playScreen) press(key Key) {
	actions := map[Key]func(){
		"Tab": s.selectNext, "f": s.toggleFollow, "b": s.swapBrains, "Esc": s.cancel,
		"i": s.toggleDebugger, "e": s.editor.openBrain,
		" ": s.togglePause, ".": s.stepOnce, "-": s.slower, "+": s.faster, "=": s.faster,
		",":  func() { s.rewind(s.world.Tick() - 1) },
		"[":  func() { s.debugger.Jump(s.debuggerHost(), false) },
		"]":  func() { s.debugger.Jump(s.debuggerHost(), true) },
		"t":  func() { s.callTiger(s.pointedAt()) },
		"g":  func() { s.toggleTool(fenceTool) },
		"F1": func() { s.debug = !s.debug },
		"j":  func() { s.open(&journalScreen{shared: s.shared}) },
		"m":  func() { s.open(mapsScreen(s)) },
		"h":  func() { s.open(&helpScreen{shared: s.shared}) },
		"?":  s.key("h"),
	}
	if s.world.Teams() != nil {
		actions["r"] = s.showResult
	}
	if footman, err := strconv.Atoi(string(key)); err == nil {
		s.switchFootman(footman)
	} else if action, ok := actions[key]; ok {
		action()
	}
}

// helpScreen lists the controls.
type helpScreen struct {
	*shared
	scroll widget.Scroller
}

func (s *helpScreen) update() {
	s.hud().Help(s.controls(), &s.scroll, s.dismiss)
	s.finishSheet(s.dismiss, "h", "?", "Enter")
}

// controls returns those that work in this game, for the keyboard or for a finger.
func (s *helpScreen) controls() (working []hud.Control) {
	camp := s.world.Teams() == nil
	for _, c := range []struct {
		keys, touch string // the second is empty for what a finger cannot do
		icon        *icon.Icon
		does        string
		works       bool
	}{
		{"1 – 8", "Tap his number", nil, "Switch a footman on or off", camp},
		{"Click, tap, Tab", "Tap", nil, "Select a unit", true},
		{"Right click, hold", "Hold", nil, "Send him to a place, tree or fire", camp},
		{"Click a book", "Tap a book", nil, "Send a footman to that quest", len(s.world.Quests()) > 0},
		{"Drag, WASD", "Drag", nil, "Move the view", true},
		{"Wheel, pinch", "Pinch", nil, "Zoom", true},
		{"F", "Follow", icon.Follow, "Follow him with the camera", true},
		{"F1 or `", "Minds", icon.Eye, "See what everyone is thinking", true},
		{"T", "Tiger", icon.Paw, "Call the tiger to a place", camp},
		{"G", "Fence", icon.Fence, "Put up or take down a fence", camp},
		{"B", "Swap", icon.Brain, "Swap: machine, tree, scores, plan", camp},
		{"I", "Inspect", icon.Search, "Inspect his brain, and rewind", true},
		{"E", "Edit", icon.Pencil, "Edit his brain, or a quest", true},
		{"R", "Skip", icon.Next, "Skip to the match's result", !camp},
		{"J", "Journal", icon.Book, "Journal, inventory and language", camp},
		{"F5 and F9", "Save", icon.Save, "Save and load", true},
		{"M", "Menu", icon.Map, "New game, and the main menu", true},
		{"Space", "Pause", icon.Pause, "Pause", true},
		{"− and +", "− and +", nil, "Slower and faster", true},
		{"Comma, full stop", "", nil, "One tick back, or on", true},
		{"[ and ]", "", nil, "To the last or the next change", true},
		{"F11", "", nil, "Full screen", canFillScreen()},
		{"Esc", "", nil, "Put the tool away, or deselect", true},
	} {
		if s.input.Gesture.Finger {
			c.keys = c.touch
		}
		if c.works && c.keys != "" {
			working = append(working, hud.Control{Keys: c.keys, Icon: c.icon, Does: c.does})
		}
	}
	return working
}
