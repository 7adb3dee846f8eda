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
)

var barColor = theme.Panel.Mix(theme.Raised, 0.35)

func (e *Editor) showToolbar(bar geom.Rect) {
	e.Fill(bar, barColor)
	e.Fill(geom.Box(bar.Min.X, bar.Max.Y-1, bar.W(), 1), theme.Border)
	row := bar.Pad(8, 9)
	e.showName(row.CutLeft(geom.Clamp(bar.W()*0.24, 84, panelWidth-8)).Pad(6, -4))
	e.showButtons(row, bar.W() < narrow)
}

func (e *Editor) showName(name geom.Rect) {
	state := string(e.file.Kind())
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
	e.Line(name.CutTop(22), e.doc.title(), theme.Strong, theme.Text)
	e.Line(name, state, paint.Font{Size: 11}, theme.Muted)
}

func (e *Editor) showButtons(row geom.Rect, isNarrow bool) {
	run := widget.Button{Icon: icon.Play, Small: true, Lit: true, Fill: theme.Success, Tap: e.run}
	run.Label, run.Tip = "Apply", "Give this brain to the living units (Ctrl+Enter)"
	if e.file.Kind() == graphdoc.Quest {
		run.Label, run.Tip = "Play from here", "Play from the selected node, or from the start (Ctrl+Enter)"
	}
	if e.player.trial != nil {
		run = widget.Button{Icon: icon.Close, Label: "Stop playing", Small: true, Lit: true, Tap: e.player.stop}
	}
	buttons := e.commandButtons()
	if isNarrow {
		run.Label, _, _ = strings.Cut(run.Label, " ")
		buttons = slices.Concat(buttons[2:4], buttons[:2], buttons[4:]) // a finger slips, so undo comes first
	}
	if e.host.Leave != nil {
		const tip = "Back to the game; your work stays open (E)"
		e.ButtonsRight(&row, widget.Button{Icon: icon.Close, Tip: tip, Tap: e.host.Leave})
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
	rest = append(rest,
		widget.Item{Label: "Save as", Note: "Ctrl+Shift+S", Pick: e.doc.saveAs},
		widget.Item{Label: "Rename", Pick: e.doc.rename},
		widget.Item{Label: "Show or hide the blackboard", Pick: func() { e.panelToggled = !e.panelToggled }},
		widget.Item{Label: "Keys and gestures", Pick: e.showHelp})
	e.Button(more, widget.Button{Icon: icon.More, Tip: "More", Tap: func() { e.Open(more, rest) }})
}

// commandButtons returns the toolbar's buttons. Those that do not fit go into its menu.
func (e *Editor) commandButtons() []widget.Button {
	group := widget.Button{Label: "Group", Tip: "Frame the selected nodes (Ctrl+G)", Tap: e.edits.group}
	group.Dim = len(e.selection.ids) == 0
	if e.selection.grouped() {
		group.Label, group.Tap = "Ungroup", e.edits.ungroup
		group.Tip = "Take the selected nodes out of their group (Ctrl+Shift+G)"
	}
	add := func() { e.menus.openPalette(e.camera.freePlace(), graphdoc.Ref{}) }
	buttons := []widget.Button{
		{Label: "Open", Tip: "Open a file, or start a new one (Ctrl+O)", Tap: e.openMenu},
		{Label: "Save", Tip: "Save (Ctrl+S)", Tap: e.doc.save},
		{Icon: icon.Undo, Tip: "Undo (Ctrl+Z)", Dim: !e.file.CanUndo(), Tap: e.file.Undo},
		{Icon: icon.Redo, Tip: "Redo (Ctrl+Shift+Z)", Dim: !e.file.CanRedo(), Tap: e.file.Redo},
		{Icon: icon.Plus, Label: "Add node", Tip: "Add a node (Tab, or double-click the canvas)", Tap: add},
		group,
		{Label: "Tidy", Tip: "Lay out all nodes afresh", Tap: e.tidy},
		{Label: "Frame all", Tip: "Show everything (F)", Tap: e.camera.frameAll},
		{Icon: icon.Search, Label: "Search", Tip: "Search nodes (Ctrl+F)", Tap: e.menus.search},
	}
	if e.file.Kind() == graphdoc.Quest && e.host.WriteSheet != nil {
		buttons = append(buttons,
			widget.Button{Label: "Export sheet", Tip: "Write the text as a spreadsheet", Tap: e.doc.exportSheet},
			widget.Button{Label: "Import", Tip: "Take the text back from a spreadsheet", Tap: e.doc.importSheet})
	}
	return buttons
}

func (e *Editor) showStatus(bar geom.Rect) {
	e.Fill(bar, barColor)
	e.Fill(geom.Box(bar.Min.X, bar.Min.Y, bar.W(), 1), theme.Border)
	row := bar.Pad(12, 0)
	if bar.W() > narrow {
		nodes := count(len(e.board.boxes), "node")
		facts := fmt.Sprintf("%s  ·  %d selected  ·  %.0f%%", nodes, len(e.selection.ids), 100*e.camera.Zoom())
		place := row.CutRight(e.Canvas.Width(facts, theme.Small) + 16)
		e.Label(facts, place.East(), theme.Small, paint.Right, theme.Muted)
	}
	e.checker.show(bar, row)
}
