//go:build !js

package inspector

func preparePage() {}
