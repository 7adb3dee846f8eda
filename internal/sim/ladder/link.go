package ladder

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/gatherer/gatherer/internal/sim/session"
)

// Challenger is the name of a team that came in a link.
const Challenger = "challenger"

const (
	linkMark      = "#team="
	mostLinkBytes = 64 << 10 // of a team's text
)

var errLongTeam = fmt.Errorf("the team is past a link's limit of %d KiB; make it smaller, or send its file", mostLinkBytes>>10)

// Link returns what to put at the end of the page's address to challenge someone with a team.
func Link(team string) (string, error) {
	if len(team) > mostLinkBytes {
		return "", errLongTeam
	}
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	_, err := io.WriteString(packer, team)
	err = errors.Join(err, packer.Close())
	return linkMark + base64.RawURLEncoding.EncodeToString(packed.Bytes()), err
}

// TeamIn returns the team in the # part of an address, once it is checked; or "" if that holds none.
func TeamIn(fragment string) (string, error) {
	packed, isTeam := strings.CutPrefix(fragment, linkMark)
	if !isTeam {
		return "", nil
	}
	var text []byte
	unpacker, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(packed)))
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(unpacker, mostLinkBytes+1))
	}
	switch {
	case err != nil:
		return "", errors.New("the team in this link is cut short or damaged; ask for the whole link again")
	case len(text) > mostLinkBytes:
		return "", errLongTeam
	}
	if err := session.CheckTeam(Challenger, string(text)); err != nil {
		return "", err
	}
	return string(text), nil
}
