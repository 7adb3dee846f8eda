package archtest

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// mentions are the Go names in the user docs: "Tick" for one that stands alone or after a dot, and "ai.Do" too.
type mentions map[string]bool

var (
	goInProse = regexp.MustCompile("(?s)```go\n.*?```|```.*?```|`[^`\n]+`")
	goName    = regexp.MustCompile(`(\b[a-z]+\.)?\b([A-Z]\w*)`)
	apiLine   = regexp.MustCompile(`^(\S+): (?:field (\w+)\.|method \(\*?(\w+)\) |\w+ )(\w+)`)
)

func (m mentions) note(code string) {
	for _, match := range goName.FindAllStringSubmatch(code, -1) {
		m[match[0]], m[match[2]] = true, true
	}
}

// userDocs reads the README, the manual, the examples and the packages' comments.
func userDocs(t *testing.T) mentions {
	m := mentions{}
	for _, pattern := range []string{"README.md", "docs/*.md", "examples/*/*.go", "*/doc.go", "*/example*_test.go", "*/*/example*_test.go"} {
		paths, err := filepath.Glob(filepath.Join("../..", pattern))
		require.NoError(t, err)
		for _, file := range paths {
			text, err := os.ReadFile(file)
			require.NoError(t, err)
			if filepath.Ext(file) == ".go" {
				m.note(string(text))
				continue
			}
			for _, code := range goInProse.FindAllString(string(text), -1) {
				if !strings.HasPrefix(code, "```") || strings.HasPrefix(code, "```go") {
					m.note(code)
				}
			}
		}
	}
	return m
}

// showing returns the lines of an API that are mentioned. A field or a method counts if its
// type does, which it also does by being in the signature of something that counts.
func (m mentions) showing(api []string) (shown []string) {
	types := mentions{}
	for count := -1; count < len(shown); {
		count, shown = len(shown), nil
		for _, line := range api {
			match := apiLine.FindStringSubmatch(line)
			pkg, owner, name := path.Base(match[1]), match[2]+match[3], match[4]
			isDemo := slices.Contains([]string{"game", "level", "states", "assets", "ui", "wasm"}, pkg) // whose names brain files use too
			switch {
			case owner != "" && m[name] && types[pkg+"."+owner]:
			case owner == "" && (m[pkg+"."+name] || types[pkg+"."+name] || m[name] && !isDemo):
			default:
				continue
			}
			shown = append(shown, line)
			for _, used := range goName.FindAllStringSubmatch(line[len(match[1]):], -1) {
				if used[1] == "" {
					used[0] = pkg + "." + used[0]
				}
				types[used[0]] = types[used[0]] || used[2] != name || owner == ""
			}
		}
	}
	return shown
}

func TestTheListingHoldsWhatIsMentionedAndWhatThatLeadsTo(t *testing.T) {
	m := mentions{}
	m.note("tree.Sequence(a).Abort(b); Flee")
	api := []string{
		"states: type Flee struct",
		"tree: func Sequence() Branch",
		"tree: func Unsung() Other",
		"tree: method (Branch) Abort()",
		"tree: method (Branch) Captioned()",
		"tree: method (Other) Abort()",
		"tree: type Branch struct",
	}
	assert.Equal(t, []string{api[1], api[3], api[6]}, m.showing(api))
}
