package inspect

import (
	"cmp"
	"fmt"

	"github.com/gatherer/gatherer/ai"
)

// unknown is the word for what happened before a diary began.
const unknown = "unknown"

// log is what has been seen of one mind.
type log struct {
	ai.Trace
	whole bool // it has seen all that the mind did with this brain
}

func (l *log) clone() log { return log{l.Clone(), l.whole} }

// missed reports whether the last thing that happened to a node may have gone unseen.
func (l *log) missed(id ai.NodeID) bool { return !l.whole && l.Node(id) == ai.NodeTrace{} }

// reason returns what a node last said of itself.
func (l *log) reason(id ai.NodeID) string {
	if l.missed(id) {
		return "reason " + unknown
	}
	return l.Node(id).Reason
}

// FreshSeconds is how long a result stays fresh after its pass is over.
const FreshSeconds = 1.5

// news returns how a node of the log's mind stands.
func (l *log) news(mind mind, id ai.NodeID) Node {
	outline, now := mind.outline(), mind.Context().Now()
	info, last, status, reason := outline[id], l.Node(id), mind.Status(id), l.reason(id)
	if body := id + 1; info.Kind == ai.KindState && body < info.End && outline[body].Kind == ai.KindAction {
		reason = l.reason(body)
	}
	news := Node{Stale: status == ai.Idle && now-last.Time > FreshSeconds}
	switch result := cmp.Or(status, last.Status); {
	case status == ai.Running && !l.whole && last.Entered == 0:
		news.Tone, news.Text, reason = Started, "running", cmp.Or(reason, "time "+unknown)
	case status == ai.Running:
		news.Tone, news.Text, reason = Started, "running", cmp.Or(reason, fmt.Sprintf("%.1f s", now-last.Entered))
	case last.Interrupted && (info.Kind == ai.KindState || isOrdinary(outline, last.Cause)):
		return Node{Tone: Left, Text: fmt.Sprintf("left %.1f s ago", now-last.Time), Stale: true}
	case last.Interrupted:
		news.Tone, news.Text, reason = Interrupted, "interrupted", ""
	case result.Finished() && isQuestion(info.Kind):
		news.Tone, news.Text = toneOf(result), truth(result)
	case result.Finished():
		news.Tone, news.Text = toneOf(result), result.String()
	case l.missed(id):
		return Node{Tone: Note, Text: "past " + unknown, Stale: true}
	default:
		return Node{Tone: Note, Text: "not reached", Stale: true}
	}
	if reason != "" {
		news.Text += " · " + reason
	}
	return news
}

func toneOf(result ai.Status) Tone {
	if result == ai.Success {
		return Succeeded
	}
	return Failed
}

// isOrdinary reports whether a node is a state's own transition. That is the way
// in which a state's work ends; one from any state breaks in on it.
func isOrdinary(outline ai.Outline, cause ai.NodeID) bool {
	return cause != ai.NoNode && outline[cause].Kind == ai.KindTransition && outline[outline[cause].Parent].Kind == ai.KindState
}
