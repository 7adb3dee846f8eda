package main

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheCatalogueFileIsCurrent(t *testing.T) {
	file, err := os.ReadFile("catalogue.json")
	require.NoError(t, err)
	assert.Equal(t, string(newCatalogue().Describe()), string(file), "run: go run . -describe > catalogue.json")
}
