// Package brains runs one gatherer's logic on 10,000 agents with this project's
// state machine and behavior tree, with other Go libraries, and as a plain switch.
//
//	go test ./brains -bench . -benchtime 5x
package brains
