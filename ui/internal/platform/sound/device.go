//go:build !js

package sound

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
)

// mayHaveDevice is false on a Linux machine that plainly has no sound. There the
// ALSA library would fill the terminal with complaints before it gave up.
func mayHaveDevice() bool {
	if runtime.GOOS != "linux" || os.Getenv("PULSE_SERVER") != "" {
		return true
	}
	signs := []string{"/dev/snd", "/etc/asound.conf", filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), "pulse"), filepath.Join(os.Getenv("HOME"), ".asoundrc")}
	return slices.ContainsFunc(signs, func(path string) bool {
		_, err := os.Stat(path)
		return err == nil
	})
}

func awaitPlayer() {}

func unseen() bool { return false }
