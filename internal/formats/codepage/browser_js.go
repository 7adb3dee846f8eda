package codepage

// A page does without them: their tables would make it much larger.
var eastAsian []Page
