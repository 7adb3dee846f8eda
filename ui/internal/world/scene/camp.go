package scene

import (
	"math"
	"strings"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
	"github.com/gatherer/gatherer/ui/internal/world/dressing"
	"github.com/gatherer/gatherer/ui/internal/world/rig"
)

var (
	rack, rackPosts, rackLog = sprite.Named("rack"), sprite.Named("rack-posts"), sprite.Named("rack-log")
	pole, flag               = sprite.Named("rack-pole"), sprite.Named("rack-flag")
	fireBack, fireFront      = sprite.Named("bonfire-back"), sprite.Named("bonfire-front")
	flame, glow, dot         = sprite.Named("bonfire-flame"), sprite.Named("glow"), sprite.Named("disc")

	itemWords = []string{"berr", "mushroom", "lantern", ""} // the first that is in an item's name chooses its look
	itemLooks = sprite.Family("item-", "berries", "mushroom", "lantern", "sack")

	firelight, smoke = paint.Hex(0xffd36a), paint.Hex(0xf3efe4)
)

// rackRows are how many logs lie in each row of a full rack, from the bottom.
var rackRows = [...]int{7, 6, 7, 6, 5}

func (s *Scene) drawStockpile(c *paint.Canvas, i int) {
	const places, fullWithoutGoal, fullInArena = 31, 310, 1200
	pile, full := s.world.Stockpiles()[i], float64(fullWithoutGoal)
	if goal := s.world.Level().Goal; goal > 0 {
		full = float64(goal) / float64(len(s.world.Stockpiles()))
	}
	if s.world.Teams() != nil {
		full = fullInArena
	}
	base := paint.At(pile.Position(), 0.86*sprite.Unit).Move(-2, 14)
	if s.world.Teams() == nil { // the flag is red, and a team has its emblem
		c.Sprite(pole, base, paint.White)
		wave := math.Sin(s.now() * 3)
		c.Sprite(flag, base.Move(51, -86).Scale(0.95+0.05*wave, 1).Turn(3*wave), paint.White)
	}
	c.Sprite(rack, base, paint.White)
	logs := int(math.Ceil(places * min(1, float64(pile.Wood())/full)))
	for row, count := range rackRows {
		for column := range min(count, max(0, logs)) {
			c.Sprite(rackLog, base.Move(-3+11.2*(float64(column)-float64(count-1)/2), -8.6-9.7*float64(row)), paint.White)
		}
		logs -= count
	}
	c.Sprite(rackPosts, base, paint.White)
}

// flicker wanders between about -1 and 1.
func (s *Scene) flicker(fire int) float64 {
	t := s.now() + float64(fire)
	return 0.6*math.Sin(t*11) + 0.4*math.Sin(t*17.3)
}

func (s *Scene) drawFirelight(c *paint.Canvas, region geom.Rect) {
	for i, fire := range s.world.Bonfires() {
		if region.Has(fire.At) {
			c.Sprite(glow, paint.At(fire.At, (5+0.2*s.flicker(i))*sprite.Unit).Scale(1, 0.65), firelight.Fade(0.75))
		}
	}
}

func (s *Scene) drawBonfire(c *paint.Canvas, i int) {
	base, flicker := paint.At(s.world.Bonfires()[i].At, sprite.Unit), s.flicker(i)
	c.Sprite(fireBack, base, paint.White)
	c.Sprite(flame, base.Move(0, -2).Sway(0.08*math.Sin(s.now()*6.1)).Scale(1-0.05*flicker, 1+0.09*flicker), paint.White)
	c.Sprite(fireFront, base, paint.White)
	for n := range 3 {
		_, rise := math.Modf(s.now()*0.35 + float64(n)/3 + 1)
		size := 0.2 + 0.3*rise
		c.Sprite(dot, base.Move(14*rise+3*math.Sin(rise*9), -48-42*rise).Scale(size, size*0.8), smoke.Fade(0.45*math.Sin(rise*math.Pi)))
		_, rise = math.Modf(s.now()*0.9 + float64(n)/3 + 1)
		c.Sprite(dot, base.Move(9*math.Sin(rise*5+float64(n)*2), -28-38*rise).Scale(0.08, 0.08), firelight.Fade(1-rise*rise))
	}
}

func (s *Scene) drawTraveller(c *paint.Canvas, i int) {
	fire := s.world.Bonfires()[i]
	rig.Traveller(c, paint.At(level.Traveller(fire.At), personSize), i, s.Host(fire.Name), s.now())
}

// Host returns the portrait of whoever talks at a bonfire, or will at the next visit, or last did.
func (s *Scene) Host(fire string) string {
	picture := ""
	if run := s.world.Conversation(); run != nil && run.LastVisit() == fire {
		picture = run.Host().Picture
	}
	for _, run := range s.world.Quests() {
		// A quest that waits at any fire would put one man at all of them.
		if picture == "" && run.Awaits(fire) && !run.Awaits("") {
			picture = run.Host().Picture
		}
	}
	if s.hosts == nil {
		s.hosts = map[string]string{}
	}
	if picture != "" {
		s.hosts[fire] = picture
	}
	return s.hosts[fire]
}

func (s *Scene) drawItem(c *paint.Canvas, i int) {
	item := s.world.Items()[i]
	if item.Taken() {
		return
	}
	ground := paint.At(item.Position(), 1.15*sprite.Unit)
	c.Sprite(glow, ground.Move(0, -9).Scale(1.4, 1.4), firelight.Fade(0.7))
	rig.Shadow(c, ground, 8, 3)
	for n, word := range itemWords {
		if strings.Contains(strings.ToLower(item.Name()), word) {
			c.Sprite(itemLooks[n], ground.Move(0, -2-1.5*math.Sin(s.now()*3+float64(i))), paint.White)
			return
		}
	}
}

func (s *Scene) buildFences() {
	s.fences = s.fences[:0]
	for _, fence := range s.world.Fences() {
		s.fences = appendPosts(s.fences, fence)
	}
}

func appendPosts(posts []dressing.Prop, fence game.Fence) []dressing.Prop {
	spans := max(1, math.Round(fence.From.Dist(fence.To)/dressing.PostSpacing))
	for i := 0.0; i < spans; i++ {
		posts = append(posts, dressing.Post(fence.From.Lerp(fence.To, i/spans), fence.To.Sub(fence.From).Scale(1/spans)))
	}
	return append(posts, dressing.Post(fence.To, geom.Vec{}))
}

// DrawPlannedFence shows, in metres, a fence that is not up yet.
func DrawPlannedFence(c *paint.Canvas, fence game.Fence) {
	for _, post := range appendPosts(nil, fence) {
		post.Tint = post.Tint.Fade(0.7)
		post.Draw(c, 0)
	}
}
