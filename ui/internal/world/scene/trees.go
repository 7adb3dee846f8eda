package scene

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
	"github.com/gatherer/gatherer/ui/internal/world/dressing"
	"github.com/gatherer/gatherer/ui/internal/world/rig"
)

const (
	fallSeconds, growSeconds, tumbleSeconds = 0.5, 0.9, 0.55

	smallestTree = 0.6 // of its full size, at its last log
)

var (
	stump, bundle = sprite.Named("stump"), sprite.Named("bundle")

	treeNames = []string{"oak", "pine", "birch", "apple", "lime", "maple", "gold"}
	treeLooks = sprite.Family("tree-", treeNames...)
)

// sourceLook is what the scene remembers of a tree or a bundle.
type sourceLook struct {
	sprite        *sprite.Frame
	hitAt, cameAt float64
	away          float64 // the side that the last blow pushed it to
}

func (s *Scene) lookOf(id int) *sourceLook {
	for len(s.sources) < id {
		s.sources = append(s.sources, sourceLook{sprite: spriteOf(s.world.Source(len(s.sources) + 1).Tree()), hitAt: never, cameAt: never})
	}
	return &s.sources[id-1]
}

func spriteOf(tree *level.Tree) *sprite.Frame {
	if tree == nil {
		return bundle
	}
	if i := slices.Index(treeNames, tree.Look); i >= 0 {
		return treeLooks[i]
	}
	dice := geom.DiceAt(tree.At, 20)
	return treeLooks[int(dice.Roll()*dice.Roll()*float64(len(treeLooks)))] // mostly the first few
}

func (s *Scene) drawSource(c *paint.Canvas, id int) {
	source, look := s.world.Source(id), s.lookOf(id)
	if source.Tree() != nil {
		s.drawTree(c, source, look)
	} else if !source.Depleted() {
		s.drawBundle(c, source, look)
	}
}

func (s *Scene) drawTree(c *paint.Canvas, tree *game.Source, look *sourceLook) {
	root, sinceHit := paint.At(tree.Position(), sprite.Unit), max(0, s.now()-look.hitAt)
	if tree.Depleted() {
		c.Sprite(stump, root.Scale(0.8, 0.8), paint.White)
		if fall := sinceHit / fallSeconds; fall < 1 {
			c.Sprite(look.sprite, root.Turn(80*fall*fall*look.away).Scale(smallestTree, smallestTree), paint.White.Fade(min(1, 2.5*(1-fall))))
		}
		return
	}
	size := geom.Mix(smallestTree, 1.05, float64(tree.Wood())/float64(tree.Tree().Wood)) * geom.Mix(0.2, 1, geom.Ease((s.now()-look.cameAt)/growSeconds))
	if s.detailed() {
		breeze := 0.012 * math.Sin(s.now()*1.1+tree.Position().X*0.6)
		root = root.Sway(breeze + 0.09*look.away*math.Exp(-7*sinceHit)*math.Sin(32*sinceHit))
	}
	c.Sprite(look.sprite, root.Scale(size, size), paint.White.Fade(s.opacity(tree.Position(), 3*size)))
}

// drawBundle lets a bundle tumble from its owner's back and bounce.
func (s *Scene) drawBundle(c *paint.Canvas, source *game.Source, look *sourceLook) {
	size := geom.Mix(0.7, 1.05, min(1, float64(source.Wood())/game.Capacity))
	ground := paint.At(source.Position(), size*sprite.Unit)
	left := 1 - geom.Clamp((s.now()-look.cameAt)/tumbleSeconds, 0, 1)
	height := 34 * left * math.Abs(math.Cos((1-left)*1.5*math.Pi))
	rig.Shadow(c, ground, 20, 5)
	c.Sprite(bundle, ground.Move(0, -8-height).Turn(8-360*left*left).Move(0, 8), paint.White)
}

// behindFence is low, since in the woods several crowns lie over one another.
const behindFence = 0.25

// coversFence reports whether a tree's crown is drawn over a part of a fence.
func coversFence(root geom.Vec, height float64, fence game.Fence) bool {
	const crownRadius = 0.9
	for up := crownRadius + 0.3; up < height; up += crownRadius {
		if geom.SegmentDistance(root.Sub(geom.V(0, up)), fence.From, fence.To) < crownRadius {
			return true
		}
	}
	return false
}

func (s *Scene) drawProp(c *paint.Canvas, prop dressing.Prop) {
	if height := float64(prop.Sprite.OriginY) / sprite.Density * sprite.Unit * prop.Scale.Y; height > 2.4 {
		prop.Tint = prop.Tint.Fade(s.opacity(prop.At, height))
	}
	prop.Draw(c, s.now())
}

// opacity lets a tree be seen through while a fence is behind it or, unless there is a crowd, someone.
func (s *Scene) opacity(root geom.Vec, height float64) float64 {
	const crowd = 30
	hidden := 0.0
	for _, fence := range s.fencesInView {
		if coversFence(root, height, fence) {
			return behindFence
		}
	}
	if len(s.seen) <= crowd {
		for _, u := range s.seen {
			behind := root.Sub(s.Where(u))
			hidden = max(hidden, geom.Ease((0.95-math.Abs(behind.X))*3)*geom.Ease(behind.Y*3-0.5)*geom.Ease((height-0.6-behind.Y)*2))
		}
	}
	return 1 - 0.45*hidden
}
