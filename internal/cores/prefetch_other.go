//go:build !amd64

package cores

import "unsafe"

func prefetch(unsafe.Pointer, uintptr) {}
