package quest

// fromVersion1 gives today's progress for a state of version 1, whose sample is testdata/state-version-1.json.
// That version has all of today's keys but numbers and turns, and means the same by them.
func fromVersion1(stored storedState) progress { return stored.progress }
