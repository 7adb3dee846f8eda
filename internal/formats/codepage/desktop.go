//go:build !js

package codepage

import (
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

var eastAsian = []Page{
	{"Japanese, Shift JIS", japanese.ShiftJIS},
	{"Chinese, GBK", simplifiedchinese.GBK},
	{"Chinese, Big5", traditionalchinese.Big5},
	{"Korean, EUC-KR", korean.EUCKR},
}
