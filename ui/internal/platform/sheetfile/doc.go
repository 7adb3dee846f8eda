// Package sheetfile reads and writes dialog sheets in the formats that this platform can afford.
package sheetfile
