package ai

import "encoding/json"

// fromBase64 reads a mind as it stands in games' JSON saves from before it had MarshalJSON: as a text.
func fromBase64(field []byte) (data []byte, ok bool) {
	if len(field) == 0 || field[0] != '"' {
		return nil, false
	}
	err := json.Unmarshal(field, &data)
	return data, err == nil
}
