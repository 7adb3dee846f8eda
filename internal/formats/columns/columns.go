// Package columns stores many values of one struct type, such as a crowd's agents.
//
// A field is stored if it has a tag such as `save:"speed"`. It may be a number, a
// bool, an array of those, a struct of them, or a slice of any of these. A save
// is JSON with a column for each field, so a name is written once, and a type
// may gain and lose fields; a long table's columns are packed. A snapshot is the same fields' bytes, with no names.
package columns

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"sync"
	"unsafe"

	"github.com/gatherer/gatherer/internal/formats/rawjson"
	"github.com/gatherer/gatherer/internal/formats/runs"
)

// Table is a view of some values, to be read or filled in.
type Table struct {
	rows    []unsafe.Pointer
	columns []column
}

type column struct {
	name   string
	offset uintptr
	typ    reflect.Type
}

var known sync.Map // the columns of each type

// Of returns the table whose rows are these values.
func Of[T any](rows []*T) Table {
	t := reflect.TypeFor[T]()
	columns, ok := known.Load(t)
	if !ok {
		columns, _ = known.LoadOrStore(t, columnsOf(t, "", 0, false))
	}
	return Table{*(*[]unsafe.Pointer)(unsafe.Pointer(&rows)), columns.([]column)}
}

// columnsOf lists a struct's tagged fields. Inside a tagged struct, exported ones count too.
func columnsOf(t reflect.Type, prefix string, offset uintptr, inside bool) (columns []column) {
	for f := range t.Fields() {
		name := f.Tag.Get("save")
		if inside && f.IsExported() {
			name = cmp.Or(name, f.Name)
		}
		switch isStruct := f.Type.Kind() == reflect.Struct; {
		case isStruct && name != "":
			columns = append(columns, columnsOf(f.Type, prefix+name+".", offset+f.Offset, true)...)
		case isStruct && f.Anonymous:
			columns = append(columns, columnsOf(f.Type, prefix, offset+f.Offset, inside)...)
		case name != "":
			columns = append(columns, column{prefix + name, offset + f.Offset, f.Type})
		}
	}
	return columns
}

func (c column) in(row unsafe.Pointer) reflect.Value {
	return reflect.NewAt(c.typ, unsafe.Add(row, c.offset)).Elem()
}

// Saved is a table as a part of a JSON save.
type Saved rawjson.Object

// Open returns the columns of what [Table.Save] wrote. With no text there are none.
func Open(text json.RawMessage) (Saved, error) {
	saved, ok := rawjson.Split(text)
	if !ok && text != nil {
		return nil, errDamaged
	}
	return Saved(saved), nil
}

// MayHave reports whether a column in which all values differ could have so many, before room is made for them.
func (s Saved) MayHave(name string, rows int) bool {
	return rows <= len(s[name]) && (rows <= mostPacked || !isPacked(s[name]))
}

// Save returns the table's columns by name.
func (t Table) Save() (json.RawMessage, error) {
	if len(t.rows) >= runs.Worthwhile && len(t.rows) <= mostPacked {
		return t.pack()
	}
	saved := rawjson.Object{}
	for _, c := range t.columns {
		values := reflect.MakeSlice(reflect.SliceOf(c.typ), len(t.rows), len(t.rows))
		for i, row := range t.rows {
			if v := c.in(row); v.Kind() != reflect.Slice || v.Len() > 0 { // so that all empty slices are null
				values.Index(i).Set(v)
			}
		}
		var err error
		saved[c.name], err = json.Marshal(values.Interface())
		if err != nil {
			return nil, err
		}
	}
	return saved.Text(), nil
}

var errDamaged = errors.New("a value is missing or out of range")

// Load fills the rows in. A field that has no column stays as it is.
func (t Table) Load(saved Saved) error {
	for _, c := range t.columns {
		if saved[c.name] == nil || isPacked(saved[c.name]) {
			continue
		}
		values := reflect.New(reflect.SliceOf(c.typ))
		err := json.Unmarshal(saved[c.name], values.Interface())
		if err != nil || values.Elem().Len() != len(t.rows) {
			return fmt.Errorf("%s: %w", c.name, errDamaged)
		}
		for i, row := range t.rows {
			c.in(row).Set(values.Elem().Index(i))
		}
	}
	return cmp.Or(t.unpack(saved), t.Check())
}

// Check returns an error if a number is so large that arithmetic with it could overflow, or is none.
func (t Table) Check() error {
	numbers := slices.DeleteFunc(slices.Clone(t.columns), func(c column) bool { return c.typ.Kind() != reflect.Float64 })
	for _, row := range t.rows {
		for _, c := range numbers {
			if x := *(*float64)(unsafe.Add(row, c.offset)); !(math.Abs(x) <= math.MaxFloat32) {
				return fmt.Errorf("%s: %w", c.name, errDamaged)
			}
		}
	}
	return nil
}

// bytes returns the memory of a field, or of a slice's elements.
func (c column) bytes(row unsafe.Pointer) []byte {
	if c.typ.Kind() != reflect.Slice {
		return unsafe.Slice((*byte)(unsafe.Add(row, c.offset)), c.typ.Size())
	}
	v := c.in(row)
	return unsafe.Slice((*byte)(v.UnsafePointer()), v.Len()*int(c.typ.Elem().Size()))
}

// AppendSnapshot appends the bytes of all that the table holds.
func (t Table) AppendSnapshot(b []byte) []byte {
	size := 0
	for _, c := range t.columns {
		size += int(c.typ.Size())
	}
	b = slices.Grow(b, size*len(t.rows)) // a slice's header is a fair guess at its elements
	for _, row := range t.rows {
		for _, c := range t.columns {
			if c.typ.Kind() == reflect.Slice {
				b = binary.AppendUvarint(b, uint64(c.in(row).Len()))
			}
			b = append(b, c.bytes(row)...)
		}
	}
	return b
}

// RestoreSnapshot fills the rows in from the front of some bytes, and returns the rest.
func (t Table) RestoreSnapshot(b []byte) (rest []byte, err error) {
	for _, row := range t.rows {
		for _, c := range t.columns {
			if c.typ.Kind() == reflect.Slice {
				length, size := binary.Uvarint(b)
				if size <= 0 || length > uint64(len(b)) {
					return nil, errDamaged
				}
				b = b[size:]
				list := c.in(row)
				list.SetLen(0)
				list.Grow(int(length))
				list.SetLen(int(length))
			}
			field := c.bytes(row)
			if len(field) > len(b) {
				return nil, errDamaged
			}
			b = b[copy(field, b):]
		}
	}
	return b, t.Check()
}
