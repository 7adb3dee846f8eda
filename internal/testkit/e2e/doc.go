// Package e2e plays the real game, in a window and in a browser, with real
// keys and clicks, and checks what is drawn.
//
// Both are a [Player], so a story is written once and run on each. A story
// never sleeps: it acts, then waits with [See] until the picture is as expected.
//
// The window needs Xvfb and xdotool, and the page needs Chromium, and Firefox with PulseAudio. Without them
// a test skips and says so, unless CI is true, when it fails.
package e2e
