// Package fused holds the mistake that the test of fused arithmetic looks for.
package fused

// MultiplyAdd may round once or twice, depending on the processor.
func MultiplyAdd(x, y, z float64) float64 { return x*y + z }
