package inspect

import (
	"sort"

	"github.com/gatherer/gatherer/ai"
)

// bandAt returns the index of the band that holds a tick, or -1.
func (d *diary) bandAt(tick int) int {
	return sort.Search(len(d.bands), func(i int) bool { return d.bands[i].From > tick }) - 1
}

func (d *diary) noteBand(tick int) {
	band := Band{From: tick, Doing: d.absence(), Resting: true}
	switch first, running := d.countRunning(); {
	case band.Doing != "":
	case running > 1:
		band.Doing, band.Resting = d.allRunning(), false
	case running == 1:
		band.Doing, band.Resting = d.outline()[first].Name, false
	case d.succeededAt == tick && tick > 0 && d.mind.Doing() != ai.NoNode:
		band.Doing, band.Resting = doing(d.mind), false
	case tick == d.openedAt && !d.log.whole:
		return // its last action may have succeeded just now
	default:
		band.Doing = idle
	}
	if last := len(d.bands) - 1; last >= 0 && d.bands[last].From == tick {
		d.bands = d.bands[:last]
	}
	if len(d.bands) == 0 || d.bands[len(d.bands)-1].Doing != band.Doing {
		d.bands = append(makeRoom(d.bands, mostBands), band)
	}
}

const idle = "Idle"

// doing returns the name of the action that ran last.
func doing(m mind) string {
	if m.Doing() == ai.NoNode {
		return idle
	}
	return m.outline()[m.Doing()].Name
}

// runningActions yields them in the order of the brain.
func (d *diary) runningActions(yield func(ai.NodeID) bool) {
	outline := d.outline()
	for id := range ai.NodeID(len(outline)) {
		if outline[id].Kind == ai.KindAction && d.mind.Status(id) == ai.Running && !yield(id) {
			return
		}
	}
}

func (d *diary) countRunning() (first ai.NodeID, count int) {
	for id := range d.runningActions {
		if count++; count == 1 {
			first = id
		}
	}
	return first, count
}

// allRunning names the actions of a parallel. It allocates only when they change.
func (d *diary) allRunning() string {
	names := make([]byte, 0, longestLine)
	for id := range d.runningActions {
		names = append(append(names, AndAlso...), d.outline()[id].Name...)
	}
	names = names[len(AndAlso):]
	if last := len(d.bands) - 1; last >= 0 && d.bands[last].Doing == string(names) {
		return d.bands[last].Doing
	}
	return string(names)
}
