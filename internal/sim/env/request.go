package env

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"

	"github.com/gatherer/gatherer/internal/sim/series"
)

// The keys of requests and answers are a promise to programs.

type request struct {
	Reset *reset `json:"reset"`
	Step  *step  `json:"step"`
}

type reset struct {
	Teams   []string `json:"teams"`
	Control []int    `json:"control"` // indices of Teams, which are also their sides
	Map     string   `json:"map"`
	Seed    *uint64  `json:"seed"`
}

type step struct {
	Ticks  *int                       `json:"ticks"`
	Orders map[string]json.RawMessage `json:"orders"` // by a man's id
}

type answer struct {
	Tick     int      `json:"tick"`
	Done     bool     `json:"done"`
	Views    []view   `json:"views"`
	Warnings []string `json:"warnings,omitempty"`
	*result
}

type result struct {
	Wood         [2]int         `json:"wood"`
	Hash         string         `json:"hash"`
	TurningPoint int            `json:"turning_point"`
	Stats        []series.Stats `json:"stats"`
}

type refusal struct {
	Error string `json:"error"`
}

const forms = `send {"reset": {"teams": [A, B], "control": [0], "map": "arena", "seed": 1}} ` +
	`or {"step": {"ticks": 15, "orders": {"1": {"do": "Steal"}}}}, each on one line`

func parse(line []byte) (r request, err error) {
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(line, []byte("\ufeff"))))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&r)
	if misfit, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && misfit.Field != "" {
		cure := forms
		if kind := misfit.Type.Kind(); kind == reflect.Int || kind == reflect.Uint64 {
			cure = "write a whole number, with no point and no quotes"
		}
		return r, fmt.Errorf("%s cannot hold this %s; %s", misfit.Field, misfit.Value, cure)
	} else if ok || errors.Is(err, io.EOF) {
		return r, errors.New("the line holds no request; " + forms)
	} else if err != nil {
		return r, fmt.Errorf("the line is no request: %s; %s", strings.TrimPrefix(err.Error(), "json: "), forms)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) || (r.Reset == nil) == (r.Step == nil) {
		return r, errors.New("a line must hold one request; " + forms)
	}
	return r, nil
}
