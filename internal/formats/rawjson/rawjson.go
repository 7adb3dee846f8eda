// Package rawjson puts JSON into an object, and takes it out, without checking or copying it as
// encoding/json would at each level of a large save. Whoever reads a member checks it.
package rawjson

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
)

// Object is some members of a JSON object, whose names need no escapes.
type Object map[string]json.RawMessage

// Pieces returns the text of an object with the members added by name, and without its closing brace.
func (o Object) Pieces(object []byte) [][]byte {
	pieces := [][]byte{object[:len(object)-1]}
	for i, name := range slices.Sorted(maps.Keys(o)) {
		key := []byte("," + strconv.Quote(name) + ":")
		if i == 0 && len(object) == len("{}") {
			key = key[1:]
		}
		pieces = append(pieces, key, o[name])
	}
	return pieces
}

// Text returns the object's JSON.
func (o Object) Text() json.RawMessage {
	return bytes.Join(append(o.Pieces([]byte("{}")), []byte("}")), nil)
}

// Split returns an object's members, as parts of its text.
func Split(text []byte) (o Object, ok bool) {
	o = Object{}
	return o, members(text, func(name string, from, to int) { o[name] = text[from:to:to] })
}

// Parts says where some members of an object go.
type Parts map[string]*json.RawMessage

// Unmarshal is [json.Unmarshal], but that the named members become parts of the text.
func Unmarshal[T any](text []byte, into T, parts Parts) error {
	var rest []byte
	found, done := Object{}, 0
	ok := members(text, func(name string, from, to int) {
		if parts[name] != nil {
			found[name], rest, done = text[from:to:to], append(append(rest, text[done:from]...), "null"...), to
		}
	})
	if !ok || done == 0 {
		return json.Unmarshal(text, into)
	}
	err := json.Unmarshal(append(rest, text[done:]...), into)
	for name, part := range found {
		*parts[name] = part
	}
	return err
}

// members tells where each value of an object lies, and reports whether the text has the outline of one.
func members(text []byte, visit func(name string, from, to int)) bool {
	const space = " \t\r\n"
	skip := func(at int) int { return len(text) - len(bytes.TrimLeft(text[at:], space)) }
	at := skip(0)
	for opener := byte('{'); at < len(text) && text[at] == opener; opener = ',' {
		if at = skip(at + 1); at == len(text) || text[at] != '"' {
			return opener == '{' && string(bytes.TrimRight(text[at:], space)) == "}"
		}
		var name string
		end := min(at+2+TextLength(text[at+1:]), len(text))
		colon := skip(end)
		if json.Unmarshal(text[at:end], &name) != nil || colon == len(text) || text[colon] != ':' {
			return false
		}
		from := skip(colon + 1)
		at = valueEnd(text, from)
		if at == from {
			return false
		}
		visit(name, from, from+len(bytes.TrimRight(text[from:at], space)))
	}
	return at > skip(0) && string(bytes.TrimRight(text[at:], space)) == "}"
}

// valueEnd returns the place of the comma or the bracket after a value, or else the end of the text.
func valueEnd(text []byte, at int) int {
	for depth := 0; at < len(text); at++ {
		switch text[at] {
		case '"':
			at += 1 + TextLength(text[at+1:])
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth < 0 {
				return at
			}
		case ',':
			if depth == 0 {
				return at
			}
		}
	}
	return len(text)
}

// TextLength returns the bytes before a string's closing quote, given what follows its opening one.
// If it is not closed, that is all of them, and one more if the last begins an escape.
func TextLength(rest []byte) int {
	for at := 0; ; at++ {
		quote := bytes.IndexByte(rest[at:], '"')
		if quote < 0 {
			quote = len(rest) - at
		}
		before := rest[at:][:quote]
		at += quote
		escapes := (len(before) - len(bytes.TrimRight(before, `\`))) % 2
		if escapes == 0 || at == len(rest) {
			return at + escapes
		}
	}
}
