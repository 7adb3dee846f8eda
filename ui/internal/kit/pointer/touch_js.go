package pointer

import (
	"sync"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

const wheelNotch = 100 // a browser's wheel counts in pixels

// touch is the state of the fingers after one of the page's touch events.
type touch struct {
	event  string
	points []geom.Vec
}

// Ebitengine keeps only the latest touches and ignores touchcancel, so on a slow
// frame it loses a tap, and a cancelled finger sticks. The events are queued here instead.
var (
	queue  []touch
	latest touch
	listen = sync.OnceFunc(func() {
		handler := js.FuncOf(enqueue)
		for _, event := range []string{"touchstart", "touchmove", "touchend", "touchcancel"} {
			js.Global().Get("document").Call("addEventListener", event, handler, true)
		}
	})
)

func enqueue(_ js.Value, args []js.Value) any {
	now, list := touch{event: args[0].Get("type").String()}, args[0].Get("touches")
	for i := range list.Length() {
		now.points = append(now.points, geom.V(list.Index(i).Get("clientX").Float(), list.Index(i).Get("clientY").Float()))
	}
	if last := len(queue) - 1; last >= 0 && now.event == "touchmove" && queue[last].event == now.event {
		queue = queue[:last]
	}
	queue = append(queue, now)
	return nil
}

// onScreen returns the pixel at a point of the page. Ebitengine fits the screen that Layout asks for into the middle of the body.
func onScreen(p geom.Vec) geom.Vec {
	body := js.Global().Get("document").Get("body")
	width, height := ebiten.ScreenSize()
	page, screen := geom.V(body.Get("clientWidth").Float(), body.Get("clientHeight").Float()), geom.V(float64(width), float64(height))
	return p.Sub(page.Scale(0.5)).Scale(max(screen.X/page.X, screen.Y/page.Y)).Add(screen.Scale(0.5))
}

func fingers(scale float64) (points []geom.Vec, cancelled bool) {
	listen()
	if len(queue) > 0 {
		latest, queue = queue[0], queue[1:]
		cancelled = latest.event == "touchcancel"
	}
	for _, p := range latest.points {
		points = append(points, onScreen(p).Scale(1/scale))
	}
	return points, cancelled
}
