package typeset

// A generation of a cache holds this many bytes of text, with some counted for each entry.
const generationBytes, entryBytes = 64 << 10, 8

// recent is a cache of two generations. When the young one is full, what has not been used during it is dropped.
type recent[K comparable, V any] struct {
	young, old map[K]V
	bytes      int
}

func (r *recent[K, V]) get(key K, bytes int, create func() V) V {
	if value, known := r.young[key]; known {
		return value
	}
	value, known := r.old[key]
	if !known {
		value = create()
	}
	if r.young == nil || r.bytes > generationBytes {
		*r = recent[K, V]{young: map[K]V{}, old: r.young}
	}
	r.young[key] = value
	r.bytes += bytes + entryBytes
	return value
}
