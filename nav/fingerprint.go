package nav

import "math"

// Fingerprint returns a hash of all that the mesh is made from. It does not
// depend on the order of the obstacles, or on whether they were there from the start.
func (m *Mesh) Fingerprint() uint64 {
	m.memo.hashOnce.Do(m.takeFingerprints)
	return m.memo.fingerprint
}

// sameTerrain reports whether two meshes differ in nothing but their radius.
func (m *Mesh) sameTerrain(other *Mesh) bool {
	m.Fingerprint()
	other.Fingerprint()
	return m.memo.terrain == other.memo.terrain
}

// takeFingerprints must never change, since saved crowds and indexes hold what it gives.
func (m *Mesh) takeFingerprints() {
	var links hash
	for i := range m.linkCount() {
		l := m.link(i)
		flags := uint64(oneIf(l.OneWay) + 2*oneIf(l.Off))
		links = links.points(l.From, l.To).number(l.Cost).number(l.Width).word(flags).text(l.Kind)
	}
	areas := m.areas.inOrder(world)
	at := func(radius float64) uint64 {
		h := hash(0).points(m.bounds.Min, m.bounds.Max).number(radius)
		for _, a := range areas {
			s := m.surfaces[a.surface]
			h = h.points(a.outline...).number(s.cost).text(s.kind)
		}
		return uint64(h.word(m.obstacles.sum).word(uint64(links)))
	}
	m.memo.fingerprint, m.memo.terrain = at(m.radius), at(0)
}

// hash is a 64-bit hash in the making.
type hash uint64

func (h hash) word(x uint64) hash {
	const golden, half = 0x9e3779b97f4a7c15, 32 // the first spreads each bit over those above it
	for range 2 {
		h = (h ^ hash(x) + 1) * golden
		h ^= h >> half
	}
	return h
}

func (h hash) number(x float64) hash { return h.word(math.Float64bits(x + 0)) } // adding 0 turns -0 into 0

func (h hash) points(points ...Vec) hash {
	for _, p := range points {
		h = h.number(p.X).number(p.Y)
	}
	return h
}

func (h hash) text(s string) hash {
	for _, r := range s {
		h = h.word(uint64(r))
	}
	return h.word(0)
}
