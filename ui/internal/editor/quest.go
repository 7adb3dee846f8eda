package editor

import "errors"

var errNoQuests = errors.New("this version has no dialog sheet")

func (e *Editor) exportSheet() { e.try(errNoQuests) }
func (e *Editor) importSheet() { e.try(errNoQuests) }
