package archtest

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// api is a line for each thing that another module can name. Names of
// parameters are left out, since changing them breaks nobody.
type api struct {
	pkg   *types.Package
	lines []string
}

// apiOf lists the packages of a pattern that other modules can import.
func apiOf(t *testing.T, pattern string, public func(path string) bool) (lines []string) {
	exports := map[string]string{}
	var paths []string
	for line := range strings.Lines(goTool(t, nil, "list", "-export", "-deps", "-f", "{{.ImportPath}}\t{{.Name}}\t{{.DepOnly}}\t{{.Export}}", pattern)) {
		fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if exports[fields[0]] = fields[3]; fields[1] != "main" && fields[2] == "false" && public(fields[0]) {
			paths = append(paths, fields[0])
		}
	}
	from := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	for _, path := range paths {
		pkg, err := from.Import(path)
		require.NoError(t, err)
		a := &api{pkg: pkg}
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				a.object(object)
			}
		}
		lines = append(lines, a.lines...)
	}
	slices.Sort(lines)
	return lines
}

func (a *api) add(words ...string) {
	a.lines = append(a.lines, strings.TrimPrefix(a.pkg.Path(), module+"/")+": "+strings.Join(words, " "))
}

func (a *api) object(object types.Object) {
	switch o := object.(type) {
	case *types.Const:
		a.add("const", o.Name(), a.spell(o.Type()), "=", o.Val().ExactString())
	case *types.Var:
		a.add("var", o.Name(), a.spell(o.Type()))
	case *types.Func:
		a.add("func", o.Name()+a.signature(o.Signature()))
	case *types.TypeName:
		if named, ok := o.Type().(*types.Named); ok {
			a.named(named)
		} else if named, ok := types.Unalias(o.Type()).(*types.Named); ok && a.owns(named.Obj().Pkg()) {
			a.named(named)
		} else {
			a.add("type", o.Name(), "=", a.spell(types.Unalias(o.Type())))
		}
	}
}

// owns reports whether a package is one of this one's own layers, whose types it shows under the same names.
func (a *api) owns(p *types.Package) bool {
	return p != nil && strings.HasPrefix(p.Path(), a.pkg.Path()+"/internal/")
}

func (a *api) named(t *types.Named) {
	name := t.Obj().Name()
	declared := "type " + name + a.typeParams(t.TypeParams())
	switch under := t.Underlying().(type) {
	case *types.Struct:
		a.add(declared, "struct")
		a.fields(name, under)
	case *types.Interface:
		a.add(declared, "interface{"+a.terms(under)+"}") // on one line, since even adding to it breaks those who implement it
		return
	default:
		a.add(declared, a.spell(under))
	}
	ofValue := types.NewMethodSet(t)
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		receiver := name
		if ofValue.Lookup(a.pkg, method.Obj().Name()) == nil {
			receiver = "*" + name
		}
		if method.Obj().Exported() {
			a.add("method", "("+receiver+")", method.Obj().Name()+a.signature(method.Type().(*types.Signature)))
		}
	}
}

func (a *api) fields(owner string, s *types.Struct) {
	for i := range s.NumFields() {
		field := s.Field(i)
		if inner, ok := field.Type().Underlying().(*types.Struct); ok && field.Embedded() && !field.Exported() {
			a.fields(owner, inner)
		} else if field.Exported() {
			words := []string{"field", owner + "." + field.Name(), a.spell(field.Type())}
			if field.Embedded() {
				words = append(words, "embedded")
			}
			if key, _, _ := strings.Cut(reflect.StructTag(s.Tag(i)).Get("json"), ","); key != "" {
				words = append(words, "json:"+key)
			}
			a.add(words...)
		}
	}
}

func (a *api) terms(i *types.Interface) string {
	var terms []string
	for method := range i.Methods() {
		if !method.Exported() {
			return "sealed"
		}
		terms = append(terms, method.Name()+a.signature(method.Signature()))
	}
	for embedded := range i.EmbeddedTypes() {
		terms = append(terms, a.spell(embedded))
	}
	return strings.Join(terms, "; ")
}

func (a *api) signature(s *types.Signature) string {
	list := func(tuple *types.Tuple) (spelt []string) {
		for v := range tuple.Variables() {
			spelt = append(spelt, a.spell(v.Type()))
		}
		return spelt
	}
	params, results := list(s.Params()), strings.Join(list(s.Results()), ", ")
	if s.Variadic() {
		params[len(params)-1] = "..." + strings.TrimPrefix(params[len(params)-1], "[]")
	}
	if s.Results().Len() > 1 {
		results = "(" + results + ")"
	}
	return strings.TrimSpace(fmt.Sprintf("%s(%s) %s", a.typeParams(s.TypeParams()), strings.Join(params, ", "), results))
}

func (a *api) typeParams(list *types.TypeParamList) string {
	var params []string
	for p := range list.TypeParams() {
		params = append(params, p.Obj().Name()+" "+a.spell(p.Constraint()))
	}
	if params == nil {
		return ""
	}
	return "[" + strings.Join(params, ", ") + "]"
}

func (a *api) spell(t types.Type) string {
	if s, ok := t.(*types.Signature); ok {
		return "func" + a.signature(s)
	}
	return types.TypeString(t, func(other *types.Package) string {
		if other == a.pkg || a.owns(other) {
			return ""
		}
		return other.Name()
	})
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

func TestWhatTheUserDocsShowOfTheAPIIsAsItWasPromised(t *testing.T) {
	const listing = "testdata/api.txt"
	exported := apiOf(t, "./...", func(path string) bool { return !strings.Contains(path+"/", "/internal/") })
	shown := userDocs(t).showing(exported)
	require.Less(t, len(shown), len(exported))
	data, err := os.ReadFile(listing)
	require.NoError(t, err)
	promised := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	if *update { // what a release has shown stays promised, though the docs move on
		promised = slices.Concat(shown, without(promised, without(promised, exported)))
		promised = slices.Compact(slices.Sorted(slices.Values(promised)))
		require.NoError(t, os.WriteFile(listing, []byte(strings.Join(promised, "\n")+"\n"), 0o644))
	}
	assert.Empty(t, without(promised, exported), "programs that follow the docs use these. "+
		"Put them back or, if users gain by the change, give the upgrade step in CHANGELOG.md and run: %s", updateCommand)
	assert.Empty(t, without(shown, promised), "the docs show these now, so a release promises them. Run: %s", updateCommand)
}

func TestTheAPIListingShowsAllThatCouldBreakACallerAndNothingElse(t *testing.T) {
	var lines []string
	for _, line := range apiOf(t, "./internal/archtest/testdata/sample", func(string) bool { return true }) {
		lines = append(lines, strings.TrimPrefix(line, "internal/archtest/testdata/sample: "))
	}
	assert.Equal(t, []string{
		"const Second Rank = 1",
		"field Box.Content T json:content",
		"field Box.Lent int",
		"func Pack[T comparable](func(T) bool, ...T) (*Box[T], error)",
		"method (*Box) Empty()",
		"method (Box) Len() int",
		"type Box[T any] struct",
		"type Rank uint8",
		"type Ranks = []Rank",
		"type Reader interface{Read(string) Rank}",
		"var Default Rank",
	}, lines)
}
