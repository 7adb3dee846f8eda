package editor

import "errors"

var errNoQuests = errors.New("this version edits quests, but cannot run them")

func (e *Editor) askToPlay()   { e.try(errNoQuests) }
func (e *Editor) exportSheet() { e.try(errNoQuests) }
func (e *Editor) importSheet() { e.try(errNoQuests) }
