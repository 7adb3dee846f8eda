package report

import (
	"math"
	"time"
)

// bucketsPerDoubling makes a percentile right to about one percent.
const bucketsPerDoubling = 64

// histogram keeps the spread of any number of durations in a fixed space.
type histogram struct {
	buckets [64 * bucketsPerDoubling]int
	count   int
	total   time.Duration
}

func (h *histogram) add(d time.Duration) {
	h.buckets[int(math.Log2(float64(max(d, 1)))*bucketsPerDoubling)]++
	h.count++
	h.total += d
}

func (h *histogram) meanMilliseconds() float64 {
	return h.total.Seconds() * 1000 / float64(max(h.count, 1))
}

// percentileMilliseconds errs high: it gives the top of the bucket.
func (h *histogram) percentileMilliseconds(percent int) float64 {
	seen := 0
	for bucket, count := range h.buckets {
		seen += count
		if count > 0 && seen*100 >= h.count*percent {
			return math.Exp2(float64(bucket+1)/bucketsPerDoubling) / float64(time.Millisecond)
		}
	}
	return 0
}
