package index

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
)

// A saved index is its mark, a byte for the version, the mesh's fingerprint, a hash of its pivots, the
// tree of each pivot in unsigned varints, and a CRC-32. The rest is quick to work out again, and so
// the file does not depend on how the mesh is cut into polygons.

const (
	indexMark    = "path index\x00"
	indexVersion = 1
)

var (
	errNotIndex     = errors.New("this is not a path index")
	errDamagedIndex = errors.New("the path index is damaged; make it again")
	errOtherMesh    = errors.New("the path index was made for another map or radius; make it again")
)

// MarshalBinary is described in nav.
func (x *Index) MarshalBinary() ([]byte, error) {
	data := x.appendIdentity(append([]byte(indexMark), indexVersion))
	for _, tree := range x.trees() {
		data = binary.AppendUvarint(data, uint64(len(tree)-1))
		for _, b := range tree[1:] {
			data = binary.AppendUvarint(binary.AppendUvarint(data, uint64(b.pivot)), uint64(b.parent))
		}
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)), nil
}

func (x *Index) appendIdentity(data []byte) []byte {
	data = binary.LittleEndian.AppendUint64(data, x.mesh.Fingerprint())
	return binary.LittleEndian.AppendUint64(data, uint64(mesh.Hash(0).Points(x.points[:len(x.pivots)]...)))
}

// ReadIndex is described in nav.
func ReadIndex(file io.Reader, m *mesh.Mesh) (*Index, error) {
	want := binary.LittleEndian.AppendUint64(append([]byte(indexMark), indexVersion), m.Fingerprint())
	var data bytes.Buffer
	if _, err := data.ReadFrom(io.LimitReader(file, int64(len(want)))); err != nil {
		return nil, err
	}
	switch head := data.Bytes(); {
	case len(head) < len(want) || !bytes.HasPrefix(head, []byte(indexMark)): // LoadIndex says so
	case head[len(indexMark)] != indexVersion:
		return nil, otherVersion(head[len(indexMark)])
	case !bytes.Equal(head, want):
		return nil, errOtherMesh
	default:
		pivots := min(int64(m.EdgeCount()), 1<<24) + 1 // or more than it has
		if _, err := data.ReadFrom(io.LimitReader(file, 2*binary.MaxVarintLen32*pivots*(pivots+1))); err != nil {
			return nil, err
		}
	}
	return LoadIndex(data.Bytes(), m)
}

func otherVersion(version byte) error {
	return fmt.Errorf("the path index has version %d, and this program reads version %d; make it again", version, indexVersion)
}

// LoadIndex is described in nav.
func LoadIndex(data []byte, m *mesh.Mesh) (*Index, error) {
	body, err := indexBody(data)
	if err != nil {
		return nil, err
	}
	if !bytes.HasPrefix(body, binary.LittleEndian.AppendUint64(nil, m.Fingerprint())) {
		return nil, errOtherMesh
	}
	if !m.IsPlain() {
		return nil, errNotPlain
	}
	lantern := newLantern(m)
	x := &Index{mesh: m, visibility: lantern.visibility}
	body, ok := bytes.CutPrefix(body, x.appendIdentity(nil))
	if !ok {
		return nil, errOtherMesh
	}
	trees, ok := readTrees(body, len(x.pivots))
	if !ok {
		return nil, errDamagedIndex
	}
	if !lantern.findViews(math.MaxInt32) {
		return nil, errTooOpen
	}
	x.setLabels(trees)
	return x, nil
}

// indexBody returns what lies between the version and the checksum.
func indexBody(data []byte) ([]byte, error) {
	const head = len(indexMark) + 1
	switch end := len(data) - crc32.Size; {
	case !bytes.HasPrefix(data, []byte(indexMark)):
		return nil, errNotIndex
	case end < head || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]):
		return nil, errDamagedIndex
	case data[head-1] != indexVersion:
		return nil, otherVersion(data[head-1])
	default:
		return data[head:end], nil
	}
}

func readTrees(data []byte, pivots int) (trees [][]branch, ok bool) {
	ok = true
	below := func(limit int) int32 {
		number, size := binary.Uvarint(data)
		if size <= 0 || number >= uint64(limit) {
			ok = false
			return 0
		}
		data = data[size:]
		return int32(number)
	}
	var tree []branch
	for root := range int32(pivots) {
		tree = append(tree[:0], branch{root, none})
		for range below(pivots) {
			b := branch{below(pivots), below(len(tree))}
			if !ok || b.pivot == tree[b.parent].pivot {
				return nil, false
			}
			tree = append(tree, b)
		}
		trees = append(trees, slices.Clone(tree))
	}
	return trees, ok && len(data) == 0
}
