// Package pagescript holds the scripts through which a program in a browser keeps
// and hands over files. The game's page loads them, and a panel in another game's page runs them itself.
package pagescript

import "embed"

// Files are the scripts. Each adds to the page's global object gatherer.
//
//go:embed *.js
var Files embed.FS
