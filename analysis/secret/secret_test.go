package secret

import (
	"strings"
	"testing"

	"urlls/analysis/source"
)

// Each password stands between « and ».
var samples = []string{
	`"https://bob:«hunter2»@example.com/a"`,
	`postgres://:«p@ss»@db/x and redis://u:«a/b#c?d»@h`,
	`https://me@mail.example:«s3 cret»@example.com/@scope`,
	`"https://u:«it's»@h" 'https:\/\/u:«pw»@h' https:/u:«pw»@h "//u:«pw»@h"`,
	`https://u:«12345»@h https://u:«$ecret»@h https://u:«${PW:-hunter2}»@h`,
	`https://u:«ab//cd»@h/`,
	`https://«ghp0123456789abcdefghij»@example.com https://«ghp0123456789abcdefghij:x-oauth-basic»@example.com`,
	`"jdbc:mysql://h/db?user=a&Password=«hunter2»&ssl=1" "sqlserver://h;pwd=«x y»"`,
	`"https://u:«" + "hunter2" + "»@h"`,
	`https://h/?next=ftp://u:«pw»@i`,
	`https://h/?next=https%3A%2F%2Fu%3A«p%2540w»%40i%2F&b=ftp%3a%2f%2fu%3a«pw»%40i&c=http%3A%2F%2Fh%3A80%2F%40me&d=a%40b`,
	`"/a?db_password=«a»&newPassword=«b»&user[password]=«c»&db_pass=«d»&bypass=1&password_hint=e" "/#password=«f»"`,
	"`https://u:${encodeURI(\"«a#b»\")}@h` `/?password=${escape('«a&b»')}` f\"ftp://u:{os.getenv('PW')}@h\"",
	`"https://${user}:«hunter2»@${host}" "${scheme}://u:«pw»@h" "https://" + user + ":«hunter2»@h"`,
	`"https://h/a" + x + "b@c" https://u:«pw»@h`,
	`https://h:8080/@me https://h/a:b@c https://[::1]/@x ssh://git@h:22/a mailto:a@b http://h:${port}/@me`,
	"`https://${u}:${encodeURI(pw)}@h` f'https://{u}:{pw}@h' \"https://$user:$pass@h\" \"https://%s:%s@h\"",
	`"https://u:" + encodeURI(pw) + "@h" "/login?password=" + pw + "&a" "?password=${pw}"`,
	`"ftp://u:%s@h" % quote("«s3 cret»", safe="")`,
	"Sprintf(\"ftp://u:%v@h\",\n\tescape(\"«a#b»\"))\nlog(\"done\")",
	`'ftp://{u}:{pw}@h'.format(u=env['USER'], pw=quote('«a/b»'))`,
	"// note: ask a@b\n// @param\nlet a;pass = 1",
}

func TestFind(t *testing.T) {
	for _, sample := range samples {
		text := strings.NewReplacer("«", "", "»", "").Replace(sample)
		var marks []source.Edit
		for _, span := range Find(text) {
			marks = append(marks, source.Insert(span.Start, "«"), source.Insert(span.End, "»"))
		}
		if got := source.Apply(text, marks); got != sample {
			t.Errorf("\n got %s\nwant %s", got, sample)
		}
	}
}

func TestShowMasksAPasswordThatIsCutShort(t *testing.T) {
	text := "ftp://u:hunter2@h"
	if got := Find(text).Show(text, source.Span{Start: 11, End: len(text)}); got != "****@h" {
		t.Error(got)
	}
}

func TestScrub(t *testing.T) {
	for _, c := range [][3]string{
		{"ftp://u:pa%zz1@h", `"%zz" is no escape in pa%zz1`, `"****" is no escape in ****`},
		{"ftp://u:password@h", `the password "password" is in ftp://u:password@h`, `the password "****" is in ftp://u:****@h`},
	} {
		if got := Find(c[0]).Scrub(c[0], c[1]); got != c[2] {
			t.Errorf("got %s, want %s", got, c[2])
		}
	}
}

func FuzzFind(f *testing.F) {
	for _, sample := range samples {
		f.Add(sample)
	}
	f.Fuzz(func(t *testing.T, text string) {
		done := 0
		for _, span := range Find(text) {
			if span.Start < done || span.Len() <= 0 || span.End > len(text) {
				t.Fatalf("bad span %v", span)
			}
			done = span.End
		}
		if shown := Hide(text + "\nhttps://u:Zq7Zq7@h"); strings.HasSuffix(shown, "Zq7@h") {
			t.Errorf("what came before uncovered a password: %q", shown)
		}
	})
}
