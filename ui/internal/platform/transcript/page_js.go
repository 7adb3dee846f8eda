package transcript

import "syscall/js"

const variable = "gathererTranscript"

func wanted() bool { return !js.Global().Get(variable).IsUndefined() }

func publish(data []byte) error {
	js.Global().Set(variable, string(data))
	return nil
}
