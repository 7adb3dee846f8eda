module github.com/gatherer/gatherer/bench

go 1.26.0

require (
	github.com/joeycumines/go-behaviortree v1.11.0
	github.com/looplab/fsm v1.0.3
	github.com/qmuntal/stateless v1.7.2
	github.com/gatherer/gatherer v0.0.0
	github.com/stretchr/testify v1.12.1
)

require (
	github.com/agnivade/levenshtein v1.2.1 // indirect
	github.com/joeycumines/go-bigbuff v1.21.0 // indirect
	github.com/klauspost/compress v1.20.5 // indirect
	github.com/solarlune/resolv v0.8.1 // indirect
	go.yaml.in/yaml/v3 v3.0.5 // indirect
	go.yaml.in/yaml/v4 v4.0.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace github.com/gatherer/gatherer => ../
