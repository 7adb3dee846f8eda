package ai

import (
	"math"
	"slices"
	"unique"

	"github.com/gatherer/gatherer/internal/formats/envelope"
)

// Board is what a team of minds shares: the values of their shared entries, and
// their claims. The zero value is ready. Tick its minds from one goroutine, or with [Mind.TickInTurn].
//
// An entry is known by its name and type, and has its default until a mind sets
// it. Save a board beside its minds; claims are saved with those.
type Board struct {
	values map[boardKey]Value
	claims tally[Value] // how many minds hold each
	places tally[place] // likewise for points. A pick asks about very many, and this table is half the size
}

type sharedName struct {
	name string
	typ  Type
}

// boardKey stands for a name and a type, and is quicker to look up than they are.
type boardKey = unique.Handle[sharedName]

func keyOf(name string, typ Type) boardKey { return unique.Make(sharedName{name, typ}) }

// Share has the mind keep its shared entries and its claims on a board. With nil
// it has those entries to itself. A mind that leaves a board gives up its claims; one
// that had none brings them along, so it may be restored before or after it shares.
func (m *Mind[A]) Share(board *Board) {
	if board == m.board {
		return
	}
	if m.board != nil {
		m.c.releaseAll()
	}
	m.board = board
	m.c.join(board)
}

// join puts a context's claims on a board. One with no entries needs none, and its ticks are quicker without extras.
func (c *Context) join(board *Board) {
	if c.extras != nil {
		c.extras.board = board
	}
	for _, k := range c.claims() {
		board.count(k.on, 1)
	}
}

func (c *Context) board() *Board {
	if c.extras == nil {
		return nil
	}
	c.extras.awaitTurn()
	return c.extras.board
}

// TickInTurn is [Mind.Tick] for minds of one board that tick on several goroutines. Before it first touches
// the board, if it does, it calls await. That must block until the minds before this one have ended their ticks.
// Any fixed order will do, and gives what Tick would in that order. A goroutine must take its own minds in that order too:
//
//	mind.TickInTurn(agents[i], dt, func() {
//		for _, earlier := range ended[:i] {
//			<-earlier
//		}
//	})
//	close(ended[i])
func (m *Mind[A]) TickInTurn(agent A, seconds float64, await func()) Status {
	x := m.c.extras
	if x == nil {
		return m.Tick(agent, seconds)
	}
	x.await = await
	status := m.Tick(agent, seconds)
	x.await = nil
	return status
}

func (x *extras) awaitTurn() {
	if await := x.await; await != nil {
		x.await = nil
		await()
	}
}

func (b *Board) set(key boardKey, v Value) {
	if b.values == nil {
		b.values = map[boardKey]Value{}
	}
	b.values[key] = v
}

// Claims returns how many claims the board's minds hold.
func (b *Board) Claims() int { return b.claims.sum() + b.places.sum() }

// claim is what a mind has picked into one entry, and keeps its mates from.
type claim struct {
	entry int
	on    Value
}

func (c *Context) claims() []claim {
	if c.extras == nil {
		return nil
	}
	return c.extras.claims
}

func (c *Context) stake(k claim) {
	at, _ := slices.BinarySearchFunc(c.claims(), k.entry, func(k claim, entry int) int { return k.entry - entry })
	c.extras.claims = slices.Insert(c.claims(), at, k)
	c.board().count(k.on, 1)
}

func (c *Context) release(entry Entry) {
	if i := slices.IndexFunc(c.claims(), func(k claim) bool { return k.entry == entry.index }); i >= 0 {
		c.board().count(c.claims()[i].on, -1)
		c.extras.claims = slices.Delete(c.claims(), i, i+1)
	}
}

func (c *Context) releaseAll() {
	for len(c.claims()) > 0 {
		c.release(c.extras.entries[c.claims()[0].entry])
	}
}

func (c *Context) claimedByMate(v Value) bool {
	if c.board() == nil {
		return false
	}
	holders := c.board().holders(v)
	for _, own := range c.claims() {
		if own.on == v {
			holders--
		}
	}
	return holders > 0
}

func (b *Board) count(on Value, more int) {
	switch {
	case b == nil:
	case on.typ == PointType:
		b.places.add(placeOf(on), more)
	default:
		b.claims.add(on, more)
	}
}

func (b *Board) holders(on Value) int {
	if on.typ == PointType {
		return b.places[placeOf(on)]
	}
	return b.claims[on]
}

type place [2]uint64

// placeOf adds 0, which makes the two zeros one.
func placeOf(v Value) place { return place{math.Float64bits(v.x + 0), math.Float64bits(v.y + 0)} }

type tally[K comparable] map[K]int

func (t *tally[K]) add(key K, more int) {
	if *t == nil {
		*t = tally[K]{}
	}
	if (*t)[key] += more; (*t)[key] == 0 {
		delete(*t, key)
	}
}

func (t tally[K]) sum() (sum int) {
	for _, count := range t {
		sum += count
	}
	return sum
}

var boardFormat = envelope.Head{Format: "board", Version: 1}

type savedBoard struct {
	envelope.Head
	Values map[string]map[string]string `json:"values,omitempty"` // by type and then by name
}

// MarshalBinary returns a save of the values that have been set. It is JSON. Equal boards give equal bytes.
func (b Board) MarshalBinary() ([]byte, error) {
	values := map[string]map[string]string{}
	for handle, v := range b.values {
		key := handle.Value()
		if values[key.typ.String()] == nil {
			values[key.typ.String()] = map[string]string{}
		}
		values[key.typ.String()][key.name] = v.exact()
	}
	return boardFormat.Seal(&savedBoard{Values: values})
}

// UnmarshalBinary replaces the board's values. Its minds and their claims stay. On an error it is unchanged.
func (b *Board) UnmarshalBinary(data []byte) error {
	if err := boardFormat.Verify(data); err != nil {
		return err
	}
	return b.UnmarshalJSON(data)
}

// MarshalJSON is [Board.MarshalBinary], so that a board can be a field of a game's own save.
func (b Board) MarshalJSON() ([]byte, error) { return b.MarshalBinary() }

// UnmarshalJSON is [Board.UnmarshalBinary] for such a field.
func (b *Board) UnmarshalJSON(data []byte) error {
	var saved savedBoard
	if err := boardFormat.Open(data, &saved); err != nil {
		return err
	}
	values := map[boardKey]Value{}
	for t := BoolType; t <= UnitType; t++ {
		for name, text := range saved.Values[t.String()] {
			v, ok := t.parseExact(text)
			if !ok {
				return boardFormat.Damaged()
			}
			v.x, v.y = bounded(v.x), bounded(v.y)
			if v.isFinite() { // an earlier version could store a NaN
				values[keyOf(name, t)] = v
			}
		}
	}
	b.values = values
	return nil
}
