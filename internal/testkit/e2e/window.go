//go:build !js

package e2e

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Window is the game on an X display of its own, which it fills.
type Window struct {
	t          *testing.T
	display    string
	frame      string // the file in which Xvfb keeps the screen
	id         string
	game       *exec.Cmd
	transcript string
}

// OpenWindow starts a display of a size, and the game's binary on it. Both end with the test.
func OpenWindow(t *testing.T, size image.Point, game string, args ...string) *Window {
	t.Helper()
	need(t, "xdotool")
	folder := t.TempDir()
	w := &Window{t: t, display: openDisplay(t, size, folder), frame: filepath.Join(folder, "Xvfb_screen0")}

	w.game, w.transcript = exec.Command(game, args...), filepath.Join(folder, "transcript.json")
	// The windows of one test share their saves and drafts, and never touch the user's.
	w.game.Env = append(os.Environ(), w.display, "GATHERER_TRANSCRIPT="+w.transcript, "XDG_CONFIG_HOME="+filepath.Dir(folder))
	w.game.Stderr = t.Output()
	start(t, w.game)
	See(t, w, "a window", func(p Picture) bool { return p.Count(p.All(), 0x000000) < size.X*size.Y/2 })
	w.id = w.xdotool("search", "--onlyvisible", "--pid", strconv.Itoa(w.game.Process.Pid))
	w.xdotool("windowmove", w.id, "0", "0", "windowfocus", w.id)
	w.Resize(size)
	return w
}

// openDisplay starts Xvfb, which keeps its screen in a folder, and returns the setting that leads to it.
func openDisplay(t *testing.T, size image.Point, folder string) string {
	server := exec.Command(need(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", folder,
		"-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y))
	announcement, err := server.StdoutPipe()
	require.NoError(t, err)
	start(t, server)
	number, err := bufio.NewReader(announcement).ReadString('\n')
	require.NoError(t, err, "Xvfb did not start")
	return "DISPLAY=:" + strings.TrimSpace(number)
}

func start(t *testing.T, cmd *exec.Cmd) {
	require.NoError(t, cmd.Start())
	t.Cleanup(func() {
		// It may have ended already, and an interrupted program's status says nothing.
		_ = cmd.Process.Signal(os.Interrupt)
		_ = cmd.Wait()
	})
}

func (w *Window) xdotool(args ...string) string {
	w.t.Helper()
	cmd := exec.Command("xdotool", args...)
	cmd.Env = append(os.Environ(), w.display)
	output, err := cmd.CombinedOutput()
	require.NoError(w.t, err, "xdotool %v: %s", args, output)
	return strings.TrimSpace(string(output))
}

// Resize changes the window's size. It keeps its top left corner.
func (w *Window) Resize(size image.Point) {
	w.xdotool("windowsize", w.id, strconv.Itoa(size.X), strconv.Itoa(size.Y))
}

// Press implements [Player].
func (w *Window) Press(key string) {
	if len(key) == 1 {
		w.xdotool("type", "--", key)
	} else {
		w.xdotool("key", key)
	}
}

// Point moves the mouse.
func (w *Window) Point(at image.Point) {
	w.xdotool("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y))
}

// Click implements [Player].
func (w *Window) Click(at image.Point) { w.button(at, "1") }

// Order implements [Player].
func (w *Window) Order(at image.Point) { w.button(at, "3") }

// WheelUp turns the wheel a notch away from the user.
func (w *Window) WheelUp(at image.Point) { w.button(at, "4") }

func (w *Window) button(at image.Point, button string) {
	w.Point(at)
	w.xdotool("click", button)
}

// Drag implements [Player].
func (w *Window) Drag(from, to image.Point) {
	w.Point(from)
	w.xdotool("mousedown", "1")
	// The game reads where the mouse is once a frame, so it must see the press before the move.
	Await(w.t, w)
	w.Point(to)
	Await(w.t, w)
	w.xdotool("mouseup", "1")
	Await(w.t, w)
}

// Type implements [Player].
func (w *Window) Type(text string) { w.xdotool("type", "--", text) }

// Read implements [Player].
func (w *Window) Read() Words {
	data, _ := os.ReadFile(w.transcript) // there is none before the first frame
	return parseWords(w.t, data, 1)
}

// Kill ends the game with no warning, as a crash does.
func (w *Window) Kill() {
	require.NoError(w.t, w.game.Process.Kill())
	_ = w.game.Wait() // which says that it was killed. One that dies in the middle of a write holds its locks until then
}

// Quit interrupts the game, and waits for it to end.
func (w *Window) Quit() {
	require.NoError(w.t, w.game.Process.Signal(os.Interrupt))
	require.NoError(w.t, w.game.Wait())
}

// Look implements [Player]. Xvfb's file is in the XWD format, with pixels as blue, green, red and a spare.
func (w *Window) Look() Picture {
	dump, err := os.ReadFile(w.frame)
	require.NoError(w.t, err)
	var header struct {
		Size          uint32
		_             [3]uint32
		Width, Height uint32
		_             [6]uint32
		Stride        uint32
		_             [6]uint32
		Colors        uint32
	}
	require.NoError(w.t, binary.Read(bytes.NewReader(dump), binary.BigEndian, &header))
	const colorBytes = 12
	pixels := dump[header.Size+header.Colors*colorBytes:]
	for i := 0; i+3 < len(pixels); i += 4 {
		pixels[i], pixels[i+2], pixels[i+3] = pixels[i+2], pixels[i], 0xff
	}
	return Picture{&image.RGBA{Pix: pixels, Stride: int(header.Stride), Rect: image.Rect(0, 0, int(header.Width), int(header.Height))}, 1}
}
