package yamldoc

import (
	"bytes"
	"errors"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"go.yaml.in/yaml/v4"
)

// errorAt leaves the file's name for [Parse] to fill in.
func errorAt(line int, format string, args ...any) *problem.Problem {
	return problem.At("", max(line, 1), format, args...)
}

func tooMany(line int) *problem.Problem {
	return errorAt(line, "the file is past the limit of 20,000 nodes, counting each use of an alias; split it up")
}

func tooDeep(line int) *problem.Problem {
	return errorAt(line, "the file is nested past the limit of 200 levels; flatten it")
}

// explain turns the parser's error into one with a cure.
func explain(err error, text []byte) *problem.Problem {
	load, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return errorAt(1, "this is not YAML: %v", err)
	}
	line, message := load.Mark.Line, load.Message
	if line == 0 {
		line = textfile.LineAt(text, load.Mark.Index)
	}
	lines := bytes.SplitN(text, []byte("\n"), line+1)
	source := string(lines[min(line, len(lines))-1])
	indent := source[:len(source)-len(strings.TrimLeft(source, " \t\u00a0"))]
	switch {
	case strings.Contains(message, "max depth"):
		return tooDeep(line)
	case strings.Trim(indent, " ") != "":
		return errorAt(line, "this line is indented with a tab or a no-break space; indent with plain spaces")
	case bytes.Contains(text, []byte(":\u00a0")):
		return errorAt(textfile.LineAt(text, bytes.Index(text, []byte(":\u00a0"))), "a no-break space follows the colon; type a plain space there")
	case strings.HasPrefix(source, "```"):
		return errorAt(line, "this line is a Markdown code fence; remove it")
	case strings.Contains(load.ContextMsg, "quoted scalar") && strings.Contains(message, "end of stream"):
		return errorAt(load.ContextMark.Line, "the quote that opens here is never closed; close it")
	case strings.Contains(load.ContextMsg, "flow"):
		return errorAt(load.ContextMark.Line, "broken YAML: %s; close the bracket that opens on this line, and put commas between its items", message)
	case strings.Contains(message, "anchor"):
		return errorAt(line, "broken YAML: %s; define it with & first, or put the text in quotes", message)
	case load.Stage == "reader":
		return errorAt(line, "this is not a text file: %s; save it as UTF-8 text", message)
	default:
		return errorAt(line, "broken YAML: %s; check this line's indentation, and put text that holds \": \" or starts with a sign in quotes", message)
	}
}
