// Package pagescript holds the script through which a program in a browser keeps files.
// The game's page loads it, and a panel in another game's page runs it itself.
package pagescript

import _ "embed"

// Storage is the script. It adds to the page's global object gatherer.
//
//go:embed storage.js
var Storage string
