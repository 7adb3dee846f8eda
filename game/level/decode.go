package level

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/textfile"
)

const saveAgain = "open it in Tiled and save it again"

type tiledFile interface {
	tiledMap | tiledTemplate | tiledTileset
}

// decode reads UTF-8 text as XML or JSON, by its first character and not by its
// name, since people rename files.
func decode[T tiledFile](path string, text []byte) (*T, error) {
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
	var file T
	err := json.Unmarshal(text, &file)
	if err == nil {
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

// jsonObjectLines returns the line on which each object of a JSON map begins.
// encoding/json does not tell, so this walks the tokens once more.
func jsonObjectLines(text []byte) []int {
	var lines []int
	var keys []string // the last string read before each open bracket
	last, line, counted := "", 1, 0
	decoder := json.NewDecoder(bytes.NewReader(text))
	for {
		token, err := decoder.Token()
		if err != nil {
			return lines
		}
		switch token {
		case json.Delim('{'), json.Delim('['):
			if len(keys) > 1 && keys[len(keys)-1] == "objects" && !slices.Contains(keys, "tilesets") {
				offset := int(decoder.InputOffset())
				line, counted = line+bytes.Count(text[counted:offset], []byte("\n")), offset
				lines = append(lines, line)
			}
			keys = append(keys, last)
		case json.Delim('}'), json.Delim(']'):
			keys = keys[:len(keys)-1]
		}
		last, _ = token.(string)
	}
}
