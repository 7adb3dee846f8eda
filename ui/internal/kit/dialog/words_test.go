package dialog

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/quest"
)

func TestItemsAreCountedInThePlural(t *testing.T) {
	some := func(count int, name string) quest.Goods {
		return quest.Goods{Figure: quest.Figure{Name: name}, Count: count}
	}
	assert.Equal(t, "1 copper ring, 3 copper rings, 3 × loaf", list([]quest.Goods{some(1, "copper ring"), some(3, "copper ring"), some(3, "loaf")}))
	for _, thing := range game.Cast().Things {
		assert.Contains(t, plurals, thing.Called.Source)
		assert.Contains(t, plurals, thing.Called.In("de"))
	}
}
