package columns

import (
	"math"
	"reflect"
	"slices"
	"unsafe"
)

// kind says what number or bool a word stands for. A field may become any other kind of number that holds its values.
type kind string

const (
	boolean  kind = "bool"
	signed   kind = "int" // with the sign in the lowest bit, so that -1 is short
	unsigned kind = "uint"
	single   kind = "float32"
	double   kind = "float64"
)

func kindOf(t reflect.Type) kind {
	switch k := t.Kind(); {
	case k == reflect.Bool:
		return boolean
	case k <= reflect.Int64:
		return signed
	case k == reflect.Float32:
		return single
	case k == reflect.Float64:
		return double
	default:
		return unsigned
	}
}

func fold(n int64) uint64      { return uint64(n<<1 ^ n>>63) }
func unfold(word uint64) int64 { return int64(word>>1) ^ -int64(word&1) }

// words returns a word for each row, in the room of some others. A slice's is its length.
func (c column) words(room []uint64, rows []unsafe.Pointer) []uint64 {
	words, size := slices.Grow(room[:0], len(rows))[:len(rows)], c.typ.Size()
	switch {
	case c.typ.Kind() == reflect.Slice:
		for i, row := range rows {
			words[i] = uint64(len(c.list(row)))
		}
	case size == 1:
		gather[uint8](words, rows, c.offset)
	case size == 2:
		gather[uint16](words, rows, c.offset)
	case size == 4:
		gather[uint32](words, rows, c.offset)
	default:
		gather[uint64](words, rows, c.offset)
	}
	if spare := 64 - 8*size; kindOf(c.typ) == signed {
		for i, word := range words {
			words[i] = fold(int64(word<<spare) >> spare)
		}
	}
	return words
}

// setWords gives each row its word, and reports whether all fit.
func (c column) setWords(words []uint64, rows []unsafe.Pointer) bool {
	k, size := kindOf(c.typ), c.typ.Size()
	if most := slices.Max(words); most>>(8*size) != 0 || k == boolean && most > 1 {
		return false
	}
	if k == signed {
		for i, word := range words {
			words[i] = uint64(unfold(word))
		}
	}
	switch size {
	case 1:
		scatter[uint8](words, rows, c.offset)
	case 2:
		scatter[uint16](words, rows, c.offset)
	case 4:
		scatter[uint32](words, rows, c.offset)
	default:
		scatter[uint64](words, rows, c.offset)
	}
	return true
}

type bits interface {
	uint8 | uint16 | uint32 | uint64
}

func gather[T bits](words []uint64, rows []unsafe.Pointer, offset uintptr) {
	for i, row := range rows {
		words[i] = uint64(*(*T)(unsafe.Add(row, offset)))
	}
}

func scatter[T bits](words []uint64, rows []unsafe.Pointer, offset uintptr) {
	for i, row := range rows {
		*(*T)(unsafe.Add(row, offset)) = T(words[i])
	}
}

// allFinite reports whether JSON could hold some words too.
func (k kind) allFinite(words []uint64) bool {
	infinity := math.Float64bits(math.Inf(1))
	if k == single {
		infinity = uint64(math.Float32bits(float32(math.Inf(1))))
	} else if k != double {
		return true
	}
	for _, word := range words {
		if word&infinity == infinity {
			return false
		}
	}
	return true
}

// convert makes words of another kind this one's, and reports whether it holds their values.
func (k kind) convert(words []uint64, from kind) bool {
	for i := 0; from != k && i < len(words); i++ {
		x := from.number(words[i])
		switch isWhole := x == math.Trunc(x) && math.Abs(x) < 1<<53; {
		case k == double:
			words[i] = math.Float64bits(x)
		case k == single:
			words[i] = uint64(math.Float32bits(float32(x)))
		case k == signed && isWhole:
			words[i] = fold(int64(x))
		case k == unsigned && isWhole && x >= 0:
			words[i] = uint64(x)
		default:
			return false
		}
	}
	return true
}

// number returns NaN for a word that is none.
func (k kind) number(word uint64) float64 {
	switch k {
	case signed:
		return float64(unfold(word))
	case unsigned:
		return float64(word)
	case single:
		return float64(math.Float32frombits(uint32(word)))
	case double:
		return math.Float64frombits(word)
	default:
		return math.NaN()
	}
}
