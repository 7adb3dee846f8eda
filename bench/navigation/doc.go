// Package navigation measures nav beside Detour and a plain grid A*.
// It holds only benchmarks; docs/figures.md has their commands and results.
package navigation
