package ai

// Progress is a mind's record of which nodes are running and how the others
// ended. It is only for those who write a [Runner]. Most runners need just
// Status, Start, Report and Interrupted.
type Progress Context

// Progress returns the record of the agent's nodes.
func (c *Context) Progress() *Progress { return (*Progress)(c) }

// Status returns how a node stands.
func (p *Progress) Status(id NodeID) Status { return p.statuses[id] }

// Set changes how a node stands, and tells nobody.
func (p *Progress) Set(id NodeID, status Status) { p.statuses[id] = status }

// Forget makes the nodes from first up to, but not including, end idle.
func (p *Progress) Forget(first, end NodeID) { clear(p.statuses[first:end]) }

// Start marks a node as running, and tells the observer that it was entered.
func (p *Progress) Start(id NodeID) {
	p.statuses[id] = Running
	(*Context)(p).notify(Entered, id)
}

// Because gives the reason for a status that is about to be reported, and returns the status.
func (p *Progress) Because(status Status, reason string) Status {
	if p.probe != nil {
		p.probe.reason = reason
	}
	return status
}

// Report records the result of a node's tick. Unless [Progress.Because] has
// given a reason, it passes on that of the node's last child.
func (p *Progress) Report(id NodeID, status Status) {
	p.statuses[id] = status
	(*Context)(p).notify(Evaluated, id)
}

// Interrupted makes a running node idle, and tells the observer.
func (p *Progress) Interrupted(id NodeID) {
	p.statuses[id] = Idle
	(*Context)(p).notify(Interrupted, id)
}

// Notify tells the observer of a step that changes no status.
func (p *Progress) Notify(kind ObservationKind, id NodeID) { (*Context)(p).notify(kind, id) }

// Blame names the node that causes the interrupts that follow, and returns the
// one that was named before, to be put back afterwards.
func (p *Progress) Blame(cause NodeID) NodeID {
	if p.probe != nil {
		p.probe.cause, cause = cause, p.probe.cause
	}
	return cause
}

// Aside runs work that is not what the agent is mainly doing, so that
// [Mind.Doing] and [Mind.Reason] stay as they are.
func (p *Progress) Aside(work func()) {
	doing, why := p.doing, p.reason
	work()
	p.doing, p.reason = doing, why
}

// Quiet reports whether nobody observes the mind or experiments on it, so that a
// runner may skip reports that change no status.
func (p *Progress) Quiet() bool { return p.probe == nil }

// Override returns the experiment that is under way on a node.
func (p *Progress) Override(id NodeID) Override {
	if p.probe == nil || p.probe.overrides == nil {
		return Unforced
	}
	return p.probe.overrides[id]
}
