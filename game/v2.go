package game

import "slices"

// readCrowd has read restore the crowd. A save from before props were solid has no posts for them, and gets them.
func readCrowd(w *World, read func() error) error {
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
