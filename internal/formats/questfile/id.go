package questfile

import (
	"crypto/rand"
	"strings"
)

// NewID returns a random id that begins with a letter of the caller's choice.
// A second letter follows, so that no spreadsheet takes it for a number.
func NewID(prefix byte) string {
	const consonants = "bcdfghjkmnpqrstvwxz"
	random := rand.Text()
	return string([]byte{prefix, consonants[(int(random[8])*32+int(random[9]))%len(consonants)]}) + strings.ToLower(random[:7])
}
