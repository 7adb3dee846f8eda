//go:build !js

package e2e

// Browser is a tab of Chromium or of Firefox.
type Browser interface {
	Player
	// Before runs a script ahead of each page that is visited from now on.
	Before(script string)
	// Visit opens an address and waits until the game has drawn or given up. It
	// returns the page's text, which is empty while the game runs.
	Visit(address string) string
	// Run returns a script's value as text, once it has one.
	Run(script string) string
	// Compose is an input method that shows a text which is not settled yet, and Settle one that ends with a text.
	Compose(text string)
	Settle(text string)
	// Upload chooses a file, once the page has asked for one.
	Upload(path string)
	// InAnotherTab hides this tab behind a new one, for as long as a story takes.
	InAnotherTab(story func(Browser))
	// LimitStorage gives an origin no more room than StorageLimit.
	LimitStorage(origin string)
}

// StorageLimit is in bytes.
const StorageLimit = 8 << 20

const (
	wantTranscript = `window.gathererTranscript = ""`
	// pageText waits for the game's first frame or its failure. A page with no game in it has neither.
	pageText = `(async () => {
		const hidden = id => document.getElementById(id)?.hidden ?? true
		while (!hidden("cover") && !hidden("bar")) await new Promise(later => setTimeout(later, 30))
		return document.body.innerText.trim()
	})()`
)
