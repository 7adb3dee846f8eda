//go:build !js

package screens

func canFillScreen() bool { return true }
