// Package graphdoc is the node editor without its screen. It edits behavior trees,
// state machines and quests through one model.
//
// A [Document] is a file's YAML. Its [Document.View] shows that as nodes, each a
// stack of rows with ports and fields, and as wires, groups and a blackboard. A
// screen draws the view and knows nothing of what kind of file it is. Every
// port, field and row has a [Ref], which the document's edits take:
//
//	d, err := graphdoc.Open("guard.yaml", data, tools)
//	id, err := d.Add("sequence", graphdoc.Point{X: 40, Y: 80}, graphdoc.Ref{})
//	err = d.Connect(graphdoc.Ref{Node: d.View().Nodes[0].ID, Key: "runs"}, graphdoc.Ref{Node: id, Key: "in"})
//	err = d.SetField(graphdoc.Ref{Node: id, Key: "abort"}, "both")
//	d.Undo()
//
// An edit changes only the lines that it must, and is one step of the history.
// One that is refused changes nothing, and its error is in words for the user.
// After any edit the view is new, but ids and refs stay good, also through undo.
//
// Wires run from a row's Out port, on the right, to an In port, on the left. A
// node is written with a place only once it has been moved; lay out the others.
//
// A [File] ties a document to its place on disk.
package graphdoc
