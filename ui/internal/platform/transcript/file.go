//go:build !js

package transcript

import "os"

var path = os.Getenv("GATHERER_TRANSCRIPT")

func wanted() bool { return path != "" }

// publish replaces the file whole, without waiting for the disk.
func publish(data []byte) error {
	if err := os.WriteFile(path+".new", data, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
