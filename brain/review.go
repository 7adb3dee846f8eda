package brain

import (
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/tree"
)

// review warns of what compiles but cannot be what the designer meant.
func (r *reader) review(outline ai.Outline) {
	for id, info := range outline {
		switch {
		case r.Full():
			return
		case info.Abort != "" && !info.Watched:
			r.warnAbout(info, "abort: %s has no condition to watch; %s", info.Abort, abortCures[info.Abort])
		case info.Name == "ResetCooldown" && info.Kind == ai.KindAction:
			r.reviewReset(outline, info)
		case info.Kind == tree.KindHandler:
			r.reviewHandler(outline, ai.NodeID(id))
		case info.Kind == ai.KindMachine:
			r.reviewMachine(outline, ai.NodeID(id))
		}
	}
}

var abortCures = map[string]string{
	"self":           "put an if before the children that it should stop, or remove it",
	"lower-priority": "it needs an if in this flow and a branch to the right of this flow",
	"both":           "put an if before the children that it should stop, or remove it",
}

func (r *reader) warnAbout(info ai.Info, format string, args ...any) {
	r.Path = info.Source.File
	r.Warnf(&yamldoc.Node{Line: info.Source.Line, Column: info.Source.Column}, format, args...)
}

func (r *reader) reviewReset(outline ai.Outline, reset ai.Info) {
	name, isStock := strings.CutPrefix(reset.Detail, "named: ")
	if isStock && !slices.ContainsFunc(outline, func(info ai.Info) bool { return info.Kind == tree.KindCooldown && info.Label == name }) {
		r.warnAbout(reset, "no cooldown is named %q; give one name: %[1]s", name)
	}
}

func (r *reader) reviewHandler(outline ai.Outline, id ai.NodeID) {
	of, root := outline[id].Detail, outline[id].Parent+1
	var names []string
	for _, info := range outline[root:outline[root].End] {
		if info.Title() == of {
			return
		}
		if info.Kind == ai.KindAction || info.Label != "" {
			names = append(names, info.Title())
		}
	}
	r.warnAbout(outline[id+1], "this handler is for %q, and no node has that name; %s", of, r.Cure(of, slices.Values(names)))
}

func (r *reader) reviewMachine(outline ai.Outline, machine ai.NodeID) {
	reached := map[ai.NodeID]bool{}
	var queue []ai.NodeID
	reach := func(state ai.NodeID) {
		if !reached[state] {
			reached[state], queue = true, append(queue, state)
		}
	}
	reach(outline[machine].Target)
	queue = append(queue, machine)
	for ; len(queue) > 0; queue = queue[1:] {
		hidden := false
		for _, child := range outline.Children(queue[0]) {
			if info := outline[child]; info.Kind == ai.KindTransition {
				if hidden {
					r.warnAbout(info, "this transition is never asked, because one before it has no condition; move it up")
				}
				hidden = hidden || info.End == child+1
				reach(info.Target)
			}
		}
	}
	for _, child := range outline.Children(machine) {
		if info := outline[child]; info.Kind == ai.KindState && !reached[child] {
			r.warnAbout(info, "the state %s can never be reached; add a transition to it, or remove it", info.Name)
		}
	}
}
