package brain_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/internal/grammar"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/tree"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"
)

// readers are the three that read the grammar: the loader, the schema and the editor.
type readers struct {
	catalogue *brain.Catalogue[*robot]
	schema    *jsonschema.Schema
}

func newReaders(t *testing.T) readers {
	c := catalogue()
	brain.AddMadeUpKind(c)
	brain.AddFlow(c, "first", func(*ai.Context, *struct{}, tree.Step) int { return 0 }, "Runs its first child.")
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(c.Schema()))
	require.NoError(t, err)
	compiler := jsonschema.NewCompiler()
	require.NoError(t, compiler.AddResource("brain.json", document))
	return readers{c, compiler.MustCompile("brain.json")}
}

// accept reports whether the loader takes a file, and fails the test unless the schema agrees.
func (r readers) accept(t *testing.T, text string) bool {
	t.Helper()
	_, loadErr := r.catalogue.Open("main.yaml", func(path string) ([]byte, error) {
		return []byte(map[string]string{"main.yaml": text, "other.yaml": "{version: 1, tree: {do: Patrol}}"}[path]), nil
	}).Brain()
	var document any // the validator takes nothing narrower
	require.NoError(t, yaml.Unmarshal([]byte(text), &document))
	schemaErr := r.schema.Validate(document)
	assert.Equal(t, loadErr == nil, schemaErr == nil, "%s\nloader: %v\nschema: %v", text, loadErr, schemaErr)
	return loadErr == nil
}

// draw makes a node of a kind in the editor, as a designer would, with as many children as it takes up to two.
func (r readers) draw(t *testing.T, kind grammar.Kind) (d *graphdoc.Document, id graphdoc.ID, children int) {
	d, err := graphdoc.Open("main.yaml", []byte("version: 1\n"), graphdoc.Tools{Grammar: r.catalogue.Grammar()})
	require.NoError(t, err)
	item := kind.Name
	if leaf, ok := map[grammar.Content]string{grammar.HoldsAction: "Patrol", grammar.HoldsCondition: "Near", grammar.HoldsFinder: "Spots"}[kind.Holds]; ok {
		item = leaf
	}
	root := graphdoc.Ref{Node: d.View().Settings.ID, Key: "runs"}
	withHelp := func(i graphdoc.Item) bool { return i.Name == item && i.Help != "" }
	require.True(t, slices.ContainsFunc(d.Palette(root), withHelp), "it is in the palette, with its help")
	id, err = d.Add(item, graphdoc.Point{}, root)
	require.NoError(t, err)
	if kind.Name == "unless" {
		require.NoError(t, d.SetField(graphdoc.Ref{Node: id, Key: "sense"}, kind.Name))
	}
	for addChild := (graphdoc.Ref{Node: id, Key: "child"}); children < 2; children++ {
		if port, _ := d.View().Port(addChild); port == nil {
			break
		}
		_, err := d.Add("Near", graphdoc.Point{}, addChild)
		require.NoError(t, err)
	}
	for _, p := range kind.Params {
		key := "with." + p.Name
		if p.Form == grammar.Listed {
			key = "child.1." + p.Name[:len(p.Name)-1]
		}
		require.NoError(t, d.SetField(graphdoc.Ref{Node: id, Key: key}, "2"))
	}
	if kind.Holds == grammar.HoldsFile {
		require.NoError(t, d.SetField(graphdoc.Ref{Node: id, Key: kind.Name}, "other.yaml"))
	}
	return d, id, children
}

func TestTheLoaderTheSchemaAndTheEditorAgreeOnEveryKind(t *testing.T) {
	r := newReaders(t)
	kinds := r.catalogue.Grammar().Kinds
	require.Greater(t, len(kinds), 20)
	for _, kind := range kinds {
		t.Run(kind.Name, func(t *testing.T) {
			d, id, children := r.draw(t, kind)
			assert.True(t, r.accept(t, string(d.Bytes())), "what the editor made loads")

			var drawn struct{ Tree map[string]any } // a node's values are of every type
			require.NoError(t, yaml.Unmarshal(d.Bytes(), &drawn))
			if drawn.Tree == nil {
				return // a machine at the top of a file is no tree's node
			}
			with := func(key string, value any) string {
				node := maps.Clone(drawn.Tree)
				node[key] = value
				text, err := yaml.Marshal(node)
				require.NoError(t, err)
				return fmt.Sprintf("version: 1\ntree:\n  %s", bytes.ReplaceAll(text, []byte("\n"), []byte("\n  ")))
			}
			for key, choice := range map[string]string{"abort": "both", "mood": "wild"} {
				field := d.View().Field(graphdoc.Ref{Node: id, Key: key})
				assert.Equal(t, field != nil && slices.Contains(field.Choices, choice), r.accept(t, with(key, choice)), "the editor offers %s where it loads", key)
				assert.False(t, r.accept(t, with(key, "nonsense")))
			}
			near := map[string]any{"if": "Near", "score": 1} // as above
			assert.Equal(t, children == 2, r.accept(t, with(kind.Name, []map[string]any{near, near})), "the editor wires two children where two load")
			if kind.Holds != grammar.HoldsFile { // only the loader knows another file's entries
				assert.False(t, r.accept(t, with("with", map[string]int{"nonsense": 1})))
			}
		})
	}
}
