//go:build !js

package app

func canFillScreen() bool { return true }
