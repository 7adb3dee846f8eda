package game

import "github.com/gatherer/gatherer/quest"

// Wood is the builtin item of quests that stands for the logs on the stockpiles.
// Any other builtin item is a line of the camp's [World.Inventory].
const Wood = "wood"

// Cast returns whom and what the game can put into a quest.
func Cast() quest.Cast {
	return quest.Cast{
		Catalogue: questVerbs(),
		Names:     []string{"Alda", "Bram", "Corin", "Edda", "Fenn", "Hale", "Ivo", "Juna", "Kester", "Linnet", "Merrit", "Nessa", "Perrin", "Rook", "Tamsin", "Wren"},
		Faces:     []string{"drover", "minstrel", "shepherd", "tinker"},
		Genders: map[string]string{
			"Alda": "female", "Edda": "female", "Juna": "female", "Linnet": "female",
			"Nessa": "female", "Tamsin": "female", "Wren": "female", "Merrit": "female",
			"Bram": "male", "Corin": "male", "Fenn": "male", "Hale": "male",
			"Ivo": "male", "Kester": "male", "Perrin": "male", "Rook": "male",
		},
		Things: []quest.Thing{
			{Picture: "bell", Called: bilingual("tin bell", "Zinnglocke")},
			{Picture: "feather", Called: bilingual("heron feather", "Reiherfeder")},
			{Picture: "key", Called: bilingual("crooked key", "krummer Schlüssel")},
			{Picture: "ring", Called: bilingual("copper ring", "Kupferring")},
		},
		Builtins: map[string]quest.Text{
			"player": bilingual("You", "Du"), "narrator": bilingual("Narrator", "Erzähler"), Wood: bilingual("wood", "Holz"),
			"berries": bilingual("berries", "Beeren"), "mushroom": bilingual("mushroom", "Pilz"),
		},
	}
}

func bilingual(english, german string) quest.Text {
	return quest.Text{Source: english, Translations: map[string]string{"de": german}}
}
