package editor

import (
	"path/filepath"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/pointer"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

const viewportHeight = 190

// Spot is where a node begins in a text.
type Spot struct{ Line, Column int }

func spotOf(source ai.Source) Spot { return Spot{source.Line, source.Column} }

// link is the editor's tie to the game that runs behind it.
type link struct {
	*widget.Layer
	host      *Host
	on        bool               // the game could run the open file
	statuses  map[Spot]ai.Status // nil unless the watched unit runs the very text that is shown
	readings  map[Spot]float64
	viewport  geom.Rect
	spaceHeld bool // and nothing has been dragged with it
}

// follow asks the game how a file is running. The viewport is shut until it is shown again.
func (l *link) follow(file *graphdoc.File, hasGame bool) {
	l.on = hasGame && file.Kind() != graphdoc.Quest
	l.statuses, l.readings = nil, nil
	l.viewport = geom.Rect{}
	if l.on {
		l.statuses, l.readings = l.host.Running(file.Bytes()), l.host.Readings()
	}
}

// pauseOnSpace waits for the key's release, since Space pans while it is held.
func (l *link) pauseOnSpace(g pointer.Gesture) {
	if l.spaceHeld && !g.Pan && l.viewport.W() > 0 {
		world, _ := l.host.Clock()
		world.Pause.Tap()
	}
	l.spaceHeld = l.spaceHeld && g.Pan && !g.Down
}

// showViewport leaves a hole for the running world at the bottom of some room, with a caption, and takes both off it.
func (l *link) showViewport(room *geom.Rect) {
	if !l.on || l.host.Clock == nil || room.H() <= 2*viewportHeight {
		return
	}
	l.viewport = room.CutBottom(viewportHeight)
	l.Add(widget.Element{Box: l.viewport, Tip: "Back to the game (E)", Tap: l.host.Leave})
	caption := room.CutBottom(50)
	l.Fill(caption, theme.Panel)
	caption = caption.Pad(10, 6)
	world, goal := l.host.Clock()
	l.Button(caption.CutRight(30).Pad(0, 4), world.Pause)
	if l.statuses != nil {
		l.Line(caption.CutTop(19), "Live: he runs this brain", theme.SmallBold, theme.Success)
	} else {
		l.Line(caption.CutTop(19), "Apply, to see it light up", theme.Small, theme.Text)
	}
	l.Line(caption, goal, paint.Font{Size: 11}, theme.Muted)
}

func (l *link) showNews(room geom.Rect) {
	if l.host.News != nil && l.host.News() != "" {
		back := widget.Button{Label: l.host.News(), Small: true, Lit: true, Tap: l.host.Leave}
		l.Button(geom.Around(geom.V(room.Centre().X, room.Max.Y-30), l.ButtonWidth(back, 36), 36), back)
	}
}

// StatusesOf returns how those nodes of a brain stand that are written in one file, for [Host].
func StatusesOf(outline ai.Outline, path string, status func(ai.NodeID) ai.Status) map[Spot]ai.Status {
	statuses := map[Spot]ai.Status{}
	for id, info := range outline {
		if s := status(ai.NodeID(id)); s != ai.Idle && filepath.ToSlash(info.Source.File) == filepath.ToSlash(path) {
			statuses[spotOf(info.Source)] = s
		}
	}
	return statuses
}

// ReadingsOf returns what a debugger has of the measures in one file, for [Host].
func ReadingsOf(agent *inspect.Detail, path string) map[Spot]float64 {
	if agent == nil {
		return nil
	}
	readings := map[Spot]float64{}
	for _, r := range agent.Readings {
		if filepath.ToSlash(r.Source.File) == filepath.ToSlash(path) {
			readings[spotOf(r.Source)] = r.Input
		}
	}
	return readings
}
