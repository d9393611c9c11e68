package analysis_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"urlls/analysis"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/core/percent"
)

// In the archives under testdata/codecs, ⟦ID:call⟧ marks a use of an encoder or decoder, and ⟦none:call⟧
// a function that only shares its name. An archive is named for the prefix of the IDs that it must cover.
func TestCodecsAreRecognised(t *testing.T) {
	archives, err := filepath.Glob("testdata/codecs/*.txt")
	if err != nil || len(archives) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, path := range archives {
		prefix := strings.TrimSuffix(filepath.Base(path), "txt")
		t.Run(prefix, func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			for _, file := range archive.Files {
				checkCodecMarks(t, file.Name, string(file.Data))
			}
			marked := string(txtar.Format(archive))
			for _, id := range codecIDs() {
				if strings.HasPrefix(id, prefix) && !strings.Contains(marked, "⟦"+id+":") {
					t.Errorf("no case for %s", id)
				}
			}
		})
	}
}

func codecIDs() (ids []string) {
	for _, encoder := range percent.Encoders() {
		ids = append(ids, encoder.ID)
	}
	for _, decoder := range percent.Decoders() {
		ids = append(ids, decoder.ID)
	}
	return ids
}

var codecMark = regexp.MustCompile(`⟦([\w.]+):(.*?)⟧`)

func checkCodecMarks(t *testing.T, name, marked string) {
	doc := analysis.Open(name, "", codecMark.ReplaceAllString(marked, "$2"))
	defer doc.Close()
	file, err := doc.Model(t.Context(), analysis.Options{NoSkip: true})
	if err != nil {
		t.Fatal(err)
	}
	file.Visit(func(source.Span) bool { return true })
	calls := map[source.Span]*model.Expr{}
	for e := range file.Exprs() {
		if calls[e.Span] == nil {
			calls[e.Span] = e
		}
	}
	for _, match := range codecMark.FindAllStringSubmatchIndex(marked, -1) {
		id, call := marked[match[2]:match[3]], marked[match[4]:match[5]]
		start := len(codecMark.ReplaceAllString(marked[:match[0]], "$2"))
		if e := calls[source.Span{Start: start, End: start + len(call)}]; e == nil || !usesCodec(file, e, id) {
			t.Errorf("%s: %s is not read as %s", name, call, id)
		}
	}
}

func usesCodec(file *model.File, e *model.Expr, id string) bool {
	use := file.Meaning(e)
	if use.Encoder != nil || use.Decoder != nil {
		return use.Encoder != nil && use.Encoder.ID == id || use.Decoder != nil && use.Decoder.ID == id
	}
	// Some encoders are a call with a repair after it.
	if hole := file.Value(e).Hole(); hole != nil && hole.Encoding() != nil && hole.Encoding().Encoder != nil {
		return id != "none" && hole.Encoding().Encoder.SameAs(percent.EncoderByID(id))
	}
	return id == "none"
}
