// Package noeval lets a program start in a page whose Content Security Policy forbids eval.
//
// Ebitengine's package textinput calls eval once as it is initialised, to add one handler of events, and panics
// if that is refused. This package stands in for eval until then, and on a refusal adds such a handler from Go.
// It is initialised first because it imports only syscall/js, which package os, and so textinput, must wait for.
package noeval
