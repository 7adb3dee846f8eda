package editor

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/tools/graph"
)

var barColor = theme.Panel.Mix(theme.Raised, 0.35)

func (e *Editor) showToolbar(bar geom.Rect) {
	e.Fill(bar, barColor)
	e.Fill(geom.Box(bar.Min.X, bar.Max.Y-1, bar.W(), 1), theme.Border)
	row := bar.Pad(8, 9)
	name := row.CutLeft(geom.Clamp(bar.W()*0.24, 84, panelWidth-8)).Pad(6, -4)
	title, state := e.doc.title(), string(e.file.Kind())
	if e.file.Kind() == graphdoc.Quest {
		state = filepath.Base(e.file.Path())
	} else if e.file.IsTeam() {
		state = "team"
	}
	if e.catalogue != "" && e.file.Kind() != graphdoc.Quest {
		state += " · " + e.catalogue
	}
	if e.file.Unsaved() {
		state = "unsaved · " + state
	}
	e.Add(widget.Element{Box: name, Tip: "Rename the file", Tap: e.doc.rename})
	e.Line(name.CutTop(22), title, theme.Strong, theme.Text)
	e.Line(name, state, paint.Font{Size: 11}, theme.Muted)

	run := widget.Button{Icon: icon.Play, Label: "Apply", Tip: "Give this brain to the living units (Ctrl+Enter)", Small: true, Lit: true, Fill: theme.Success, Tap: e.run}
	if e.file.Kind() == graphdoc.Quest {
		run.Label, run.Tip = "Play from here", "Play from the selected node, or from the start (Ctrl+Enter)"
	}
	if e.trial != nil {
		run = widget.Button{Icon: icon.Close, Label: "Stop playing", Small: true, Lit: true, Tap: func() { e.trial = nil }}
	}
	buttons := e.commandButtons()
	if bar.W() < narrow {
		run.Label, _, _ = strings.Cut(run.Label, " ")
		buttons = slices.Concat(buttons[2:4], buttons[:2], buttons[4:]) // a finger slips, so undo comes first
	}
	if e.host.Leave != nil {
		e.ButtonsRight(&row, widget.Button{Icon: icon.Close, Tip: "Back to the game; your work stays open (E)", Tap: e.host.Leave})
	}
	if e.hasGame() || e.file.Kind() == graphdoc.Quest {
		e.ButtonsRight(&row, run)
	}
	more := row.CutRight(row.H())
	var rest []widget.Item
	for _, b := range buttons {
		b.Small = true
		if len(rest) == 0 && e.ButtonWidth(b, row.H())+5 <= row.W() {
			e.Buttons(&row, b)
		} else {
			label, _, _ := strings.Cut(cmp.Or(b.Label, b.Tip), " (")
			rest = append(rest, widget.Item{Label: label, Pick: b.Tap})
		}
	}
	rest = append(rest, widget.Item{Label: "Save as", Note: "Ctrl+Shift+S", Pick: e.doc.saveAs}, widget.Item{Label: "Rename", Pick: e.doc.rename})
	rest = append(rest, widget.Item{Label: "Show or hide the blackboard", Pick: func() { e.panelToggled = !e.panelToggled }}, widget.Item{Label: "Keys and gestures", Pick: e.showHelp})
	e.Button(more, widget.Button{Icon: icon.More, Tip: "More", Tap: func() { e.Open(more, rest) }})
}

// commandButtons returns the toolbar's buttons. Those that do not fit go into its menu.
func (e *Editor) commandButtons() []widget.Button {
	group := widget.Button{Label: "Group", Tip: "Frame the selected nodes (Ctrl+G)", Dim: len(e.selection) == 0, Tap: e.group}
	if e.grouped() {
		group = widget.Button{Label: "Ungroup", Tip: "Take the selected nodes out of their group (Ctrl+Shift+G)", Tap: e.ungroup}
	}
	buttons := []widget.Button{
		{Label: "Open", Tip: "Open a file, or start a new one (Ctrl+O)", Tap: e.openMenu},
		{Label: "Save", Tip: "Save (Ctrl+S)", Tap: e.doc.save},
		{Icon: icon.Undo, Tip: "Undo (Ctrl+Z)", Dim: !e.file.CanUndo(), Tap: e.file.Undo},
		{Icon: icon.Redo, Tip: "Redo (Ctrl+Shift+Z)", Dim: !e.file.CanRedo(), Tap: e.file.Redo},
		{Icon: icon.Plus, Label: "Add node", Tip: "Add a node (Tab, or double-click the canvas)", Tap: func() { e.openPalette(e.freePlace(), graphdoc.Ref{}) }},
		group,
		{Label: "Tidy", Tip: "Lay out all nodes afresh", Tap: e.tidy},
		{Label: "Frame all", Tip: "Show everything (F)", Tap: e.frameAll},
		{Icon: icon.Search, Label: "Search", Tip: "Search nodes (Ctrl+F)", Tap: e.search},
	}
	if e.file.Kind() == graphdoc.Quest && e.host.WriteSheet != nil {
		buttons = append(buttons,
			widget.Button{Label: "Export sheet", Tip: "Write the text as a spreadsheet", Tap: e.sheets.exportSheet},
			widget.Button{Label: "Import", Tip: "Take the text back from a spreadsheet", Tap: e.sheets.importSheet})
	}
	return buttons
}

func (e *Editor) showHelp() {
	e.dialogs.ask("Keys and gestures", `Pan: drag with the middle button, with Space or Alt held, or with a finger; or the arrows. Zoom: wheel or pinch.
Select: click, Shift+click, or drag a box. A node that you click shows all its settings.
Add: Tab, a double click, or a wire dropped on the canvas.
Wire: drag from a port to another port or node. Click a wire and press Delete to remove it.
Text: Enter ends it, Shift+Enter starts a new line, and Esc takes it back.
Right-click, or press long, for a menu.
Ctrl or Cmd with S, O, Z, Shift+Z, A, C, X, V, D, F and G.`)
}

func (e *Editor) showStatus(bar geom.Rect) {
	e.Fill(bar, barColor)
	e.Fill(geom.Box(bar.Min.X, bar.Min.Y, bar.W(), 1), theme.Border)
	row := bar.Pad(12, 0)
	if bar.W() > narrow {
		facts := fmt.Sprintf("%s  ·  %d selected  ·  %.0f%%", count(len(e.board.boxes), "node"), len(e.selection), 100*e.view.Zoom())
		e.Label(facts, row.CutRight(e.Canvas.Width(facts, theme.Small)+16).East(), theme.Small, paint.Right, theme.Muted)
	}
	mark, color, summary := icon.Check, theme.Success, "No problems"
	first := slices.IndexFunc(e.findings, func(f graphdoc.Finding) bool { return !f.Warning })
	if first >= 0 {
		mark, color, summary = icon.Alert, theme.Failure, count(len(e.findings), "problem")
	} else if len(e.findings) > 0 {
		mark, color, summary, first = icon.Alert, theme.Running, count(len(e.findings), "warning"), 0
	}
	at := row.CutLeft(22).West().Add(geom.V(7, 0))
	e.Decor(func(c *paint.Canvas) { mark.Badge(c, at, 7.5, color) })
	e.Line(row.CutLeft(e.Canvas.Width(summary, theme.SmallBold)+14), summary, theme.SmallBold, color)
	if first < 0 {
		return
	}
	message := e.Canvas.Shorten(e.describe(e.findings[first]), theme.Small, row.W()-50)
	e.Line(row.CutLeft(e.Canvas.Width(message, theme.Small)+12), message, theme.Small, theme.Text)
	e.Link(row.CutLeft(36), "Show", func() {
		var items []widget.Item
		for _, f := range e.findings {
			items = append(items, widget.Item{Label: e.describe(f), Help: fmt.Sprintf("Line %d: %s", f.Line, f.Message), Color: findingColor(f), Pick: func() { e.reveal(f.Node) }})
		}
		e.Open(bar.CutLeft(420), items)
	})
}

func (e *Editor) describe(f graphdoc.Finding) string {
	if n := e.board.view.Node(f.Node); n != nil {
		return n.Title + ": " + f.Message
	}
	return widget.Capital(f.Message)
}

// showOverlays adds what floats over the panels: the notice, and an entry that is being carried.
func (e *Editor) showOverlays() {
	if entry := e.gesture.carried; entry != nil {
		box := geom.Around(e.Gesture().At, leastWidth, headerHeight)
		e.Decor(func(c *paint.Canvas) { graph.Card(c, box, headerHeight, kindColor(entry.Kind, "")) })
		e.Line(box.Pad(nodePad, 0), entry.Title, titleFont, theme.Text)
	}
	if e.host.News != nil && e.host.News() != "" {
		back := widget.Button{Label: e.host.News(), Small: true, Lit: true, Tap: e.host.Leave}
		e.Button(geom.Around(geom.V(e.view.Box.Centre().X, e.view.Box.Max.Y-30), e.ButtonWidth(back, 36), 36), back)
	}
	e.notice.show(e.Layer, e.view.Box)
}
