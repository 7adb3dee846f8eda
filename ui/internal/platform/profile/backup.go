package profile

import (
	"archive/zip"
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/textfile"
)

// mostUnpacked is how much a backup may hold. Games are packed already, and the rest is small.
const mostUnpacked = 2 * textfile.MaxSize

// itemName matches a game, a draft or a team, and takes out its kind and its ending.
var itemName = regexp.MustCompile(`^(?:my-)?(auto|quick|draft|team)(?:-[0-9a-z-]{1,40})?(\.save|\.json|\.yaml)$`)

// IsBackup reports whether a file begins as a backup does.
func IsBackup(file []byte) bool { return bytes.HasPrefix(file, []byte("PK")) }

// Backup returns all games, drafts and teams, and the settings, as one zip file.
func (p *Profile) Backup(settingsName string) ([]byte, error) {
	names, err := p.store.Names()
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, name := range names {
		if name != settingsName && !itemName.MatchString(strings.TrimSuffix(name, labelEnding)) {
			continue
		}
		data, err := p.store.Read(name)
		if err != nil {
			return nil, err
		}
		entry, _ := archive.Create(name) // a buffer takes all
		_, _ = entry.Write(data)
	}
	_ = archive.Close()
	if file.Len() > textfile.MaxSize {
		return nil, fmt.Errorf("all together is past the limit of %d MiB; write the largest games to files, and delete them", textfile.MaxSize>>20)
	}
	return file.Bytes(), nil
}

// Restore adds a backup's items, and replaces nothing: one that differs from its namesake comes in beside it.
// It returns how many were new, and the backup's settings, if it has any.
func (p *Profile) Restore(backup []byte, settingsName string) (added int, settings []byte, err error) {
	files, err := unzip(backup)
	if err != nil {
		return 0, nil, err
	}
	found := files[settingsName] != nil
	for name, data := range files {
		if !itemName.MatchString(name) {
			continue
		}
		found = true
		var label Label
		_ = json.Unmarshal(files[name+labelEnding], &label) // it is listed without one
		isNew, err := p.add(name, label, data)
		if err != nil {
			return added, nil, err
		}
		if isNew {
			added++
		}
	}
	if !found {
		return 0, nil, errors.New("there are no games, drafts or teams in this zip file; choose one that the game wrote")
	}
	return added, files[settingsName], nil
}

// add names a second item after its content, so that a backup can be restored twice.
func (p *Profile) add(name string, label Label, data []byte) (isNew bool, err error) {
	stored, err := p.store.Read(name)
	if err == nil && bytes.Equal(stored, data) {
		return false, nil
	}
	if err != nil && p.Free(name) {
		return true, p.put(name, label, data)
	}
	parts, sum := itemName.FindStringSubmatch(name), sha256.Sum256(append([]byte(name), data...))
	label.Title = "Restored " + cmp.Or(label.Title, name)
	return p.add(fmt.Sprintf("%s-%x%s", parts[1], sum[:8], parts[2]), label, data)
}

// unzip goes by the files' own names, since a backup that is unpacked and packed again gains a folder.
func unzip(backup []byte) (map[string][]byte, error) {
	errDamaged := errors.New("the backup is cut short or damaged; copy or download it again")
	archive, err := zip.NewReader(bytes.NewReader(backup), int64(len(backup)))
	if err != nil {
		return nil, errDamaged
	}
	files, room := map[string][]byte{}, uint64(mostUnpacked)
	for _, file := range archive.File {
		if file.UncompressedSize64 > min(room, textfile.MaxSize) { // the reader holds a file to its word
			return nil, fmt.Errorf("the backup unpacks to more than the limit of %d MiB, or %d for one file", mostUnpacked>>20, textfile.MaxSize>>20)
		}
		room -= file.UncompressedSize64
		content, err := file.Open()
		if err == nil {
			files[path.Base(file.Name)], err = io.ReadAll(content)
		}
		if err != nil {
			return nil, errDamaged
		}
	}
	return files, nil
}
