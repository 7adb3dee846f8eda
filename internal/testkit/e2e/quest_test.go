//go:build linux

package e2e

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAQuestIsPlayedInTheWindowByClicks(t *testing.T) {
	w := OpenWindow(t, desktop, program(t), "--map", "camp")
	sendFor := func(title string) {
		Choose(t, w, "Journal (J)")
		below := Find(t, w, title).At().Y
		for _, button := range w.Read().Named("Send a footman") {
			if button.At().Y > below {
				w.Click(button.At())
				return
			}
		}
		t.Fatalf("the journal has no way on for %s", title)
	}
	Expect(t, w, "wood")
	w.Press("plus")

	sendFor("Proof Against Tigers")
	Expect(t, w, "Tiger trouble?")
	Choose(t, w, "If it works, why are you selling it?")
	Expect(t, w, "Thinkers get a special price")
	Choose(t, w, "Continue")
	assert.Empty(t, Expect(t, w, "will go no lower than 10.").Named("If it works, why are you selling it?"), "it is asked only once")
	Choose(t, w, "I'll take one for 10 logs.")
	Expect(t, w, "10 wood")
	w.Press("2")
	Choose(t, w, "Another time.")

	sendFor("Proof Against Tigers")
	Expect(t, w, "Show us that it works.")
	w.Resize(image.Pt(390, 720))
	Until(t, w, "the answers within 390 pixels", func(words Words) bool {
		answers := words.Named("Show us that it works.")
		return len(answers) == 1 && answers[0].Box.Max.X < 390
	})
	w.Press("6")
	Expect(t, w, "You kept your wood")
	Choose(t, w, "Close", "Journal (J)")
	Expect(t, w, "Quest complete")
	Choose(t, w, "Deutsch")
	Expect(t, w, "Am Teich kocht jemand einen Stein.")
}
