package cores

import "unsafe"

// In a large crowd much of a tick would go in waiting for memory. So a loop asks for what it
// will need a few rounds later, and works meanwhile. Go has no word for that, hence the assembly.

// Prefetch has the processor begin to fetch a value, which may be nil. It changes nothing.
func Prefetch[T any](value *T) {
	if value != nil {
		prefetch(unsafe.Pointer(value), unsafe.Sizeof(*value))
	}
}

// PrefetchAll is [Prefetch] for the values of a slice.
func PrefetchAll[T any](values []T) {
	if len(values) > 0 {
		prefetch(unsafe.Pointer(&values[0]), uintptr(len(values))*unsafe.Sizeof(values[0]))
	}
}

// PrefetchStart is [Prefetch] for a value's first bytes. Taking the address of a field would wait for it.
func PrefetchStart[T any](value *T, bytes uintptr) { prefetch(unsafe.Pointer(value), bytes) }
