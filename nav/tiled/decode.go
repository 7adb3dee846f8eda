package tiled

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/textfile"
)

const saveAgain = "open it in Tiled and save it again"

type tiledFile interface {
	tiledMap | tiledTemplate | tiledTileset | tiledProject | tiledObjectTypes
}

// decode reads a file as XML or JSON, by its first character and not by its
// name, since people rename files.
func decode[T tiledFile](path string, data []byte) (*T, error) {
	text, fault := textfile.Text(path, data)
	if fault != nil {
		return nil, fault
	}
	switch start := bytes.TrimSpace(text); {
	case len(start) == 0:
		return nil, problem.At(path, 1, "the file is empty; save it from Tiled")
	case start[0] == '<':
		return decodeXML[T](path, text)
	case start[0] == '{':
		return decodeJSON[T](path, text)
	default:
		return nil, problem.At(path, 1, "this is not a Tiled file; save the map as .tmx or .tmj")
	}
}

func decodeXML[T tiledFile](path string, text []byte) (*T, error) {
	if err := countXML(text).check(path); err != nil {
		return nil, err
	}
	decoder := xml.NewDecoder(bytes.NewReader(text))
	// Whatever the header claims, the text is UTF-8 by now.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	var file T
	err := decoder.Decode(&file)
	if err == nil {
		return &file, nil
	}
	line, _ := decoder.InputPos()
	message := err.Error()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		message = "broken XML: " + syntax.Msg
	} else if number, ok := errors.AsType[*strconv.NumError](err); ok {
		message = fmt.Sprintf("%q is not a number that fits here", number.Num)
	}
	return nil, problem.At(path, line, "%s; mend it, or %s", message, saveAgain)
}

func decodeJSON[T tiledFile](path string, text []byte) (*T, error) {
	census := countJSON(text)
	if err := census.check(path); err != nil {
		return nil, err
	}
	var file T
	err := json.Unmarshal(text, &file)
	if err == nil {
		if m, isMap := any(&file).(*tiledMap); isMap {
			census.number(m.Layers)
		}
		return &file, nil
	}
	offset, message := int64(0), err.Error()
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset, message = syntax.Offset, "broken JSON: "+syntax.Error()
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset, message = mismatch.Offset, fmt.Sprintf("%s cannot be this %s", mismatch.Field, mismatch.Value)
	}
	return nil, problem.At(path, textfile.LineAt(text, int(offset)-1), "%s; mend it, or %s", message, saveAgain)
}
