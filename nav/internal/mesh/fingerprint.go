package mesh

import (
	"math"

	"github.com/gatherer/gatherer/nav/internal/plane"
)

// Fingerprint is described in nav.
func (m *Mesh) Fingerprint() uint64 {
	m.memo.hashOnce.Do(m.takeFingerprints)
	return m.memo.fingerprint
}

// SameTerrain reports whether two meshes differ in nothing but their radius.
func (m *Mesh) SameTerrain(other *Mesh) bool {
	m.Fingerprint()
	other.Fingerprint()
	return m.memo.terrain == other.memo.terrain
}

// takeFingerprints must never change, since saved crowds and indexes hold what it gives.
func (m *Mesh) takeFingerprints() {
	var links Hash
	for i := range m.LinkCount() {
		l := m.Link(i)
		flags := uint64(plane.OneIf(l.OneWay) + 2*plane.OneIf(l.Off))
		links = links.Points(l.From, l.To).number(l.Cost).number(l.Width).word(flags).text(l.Kind)
	}
	areas := m.areas.inOrder(plane.World)
	at := func(radius float64) uint64 {
		h := Hash(0).Points(m.bounds.Min, m.bounds.Max).number(radius)
		for _, a := range areas {
			s := m.surfaces[a.surface]
			h = h.Points(a.outline...).number(s.cost).text(s.kind)
		}
		return uint64(h.word(m.obstacles.sum).word(uint64(links)))
	}
	m.memo.fingerprint, m.memo.terrain = at(m.radius), at(0)
}

// Hash is a 64-bit hash in the making.
type Hash uint64

func (h Hash) word(x uint64) Hash {
	const golden, half = 0x9e3779b97f4a7c15, 32 // the first spreads each bit over those above it
	for range 2 {
		h = (h ^ Hash(x) + 1) * golden
		h ^= h >> half
	}
	return h
}

func (h Hash) number(x float64) Hash { return h.word(math.Float64bits(x + 0)) } // adding 0 turns -0 into 0

// Points adds some points to the hash.
func (h Hash) Points(points ...Vec) Hash {
	for _, p := range points {
		h = h.number(p.X).number(p.Y)
	}
	return h
}

func (h Hash) text(s string) Hash {
	for _, r := range s {
		h = h.word(uint64(r))
	}
	return h.word(0)
}
