package report

import (
	"math"
	"time"
)

// A bucket is the leading bits of a floating-point number: its exponent, and so many more that a percentile is right to one percent.
const (
	fineBits    = 7
	dropped     = 52 - fineBits
	firstBucket = 1023 << fineBits // of one nanosecond
)

// histogram keeps the spread of any number of durations in a fixed space.
type histogram struct {
	buckets [64 << fineBits]int
	count   int
	total   time.Duration
}

func (h *histogram) add(d time.Duration) {
	h.buckets[math.Float64bits(float64(max(d, 1)))>>dropped-firstBucket]++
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
			return math.Float64frombits(uint64(firstBucket+bucket+1)<<dropped) / float64(time.Millisecond)
		}
	}
	return 0
}
