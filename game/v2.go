package game

import "slices"

// readOldCrowd has read restore a crowd from before it kept the fences itself. One from
// before props were solid has no posts for them, and gets them.
func readOldCrowd(w *World, read func() error) error {
	for feature := range w.crowd.Features() {
		feature.Remove()
	}
	for _, fence := range w.fences {
		if _, err := w.crowd.AddObstacle(fence.Outline()); err != nil {
			return err
		}
	}
	if err := read(); err == nil || len(w.level.Posts) == 0 {
		return err
	}
	posts := slices.Collect(w.crowd.Posts())
	for _, post := range posts[len(posts)-len(w.level.Posts):] {
		post.Remove()
	}
	defer w.placePosts()
	return read()
}
