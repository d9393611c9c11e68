package lsp_test

import (
	"regexp"
	"strings"
	"testing"
)

const (
	faulty = "const a = 1;\r\n/* 凹😀 */ fetch(`/find?q=${encodeURI(t)}`);\r\n"
	fixed  = "const a = 1;\r\n/* 凹😀 */ fetch(`/find?q=${encodeURIComponent(t)}`);\r\n"
	shop   = "https://user:pa%24%24@shop.example.co.uk:8443/cart/items?id=42&ref=ad#summary"
)

// wantMarked checks the one finding in faulty, and its quick fix.
func (b *buffer) wantMarked() {
	b.t.Helper()
	diagnostics := b.diagnostics()
	equal(b.t, len(diagnostics), 1)
	got := diagnostics[0]
	equal(b.t, []any{got.Code, got.Source, got.Severity, got.Range}, []any{"wrong-encoder", "urlls", 2, b.find("encodeURI(t)")})
	contains(b.t, got.Message, "encodeURI", "arrives as")

	actions := b.actions(b.cursorAt("URI(t)"), "quickfix")
	for i, action := range actions {
		equal(b.t, action.IsPreferred, i == 0)
	}
	b.apply(actions[0])
	equal(b.t, b.text, fixed)
	b.wantRules()
}

func TestFindingAndQuickFix(t *testing.T) {
	forEachEditor(t, func(t *testing.T, s *session) { s.open("a.js", faulty).wantMarked() })
}

func TestPositionEncodings(t *testing.T) {
	for offered, want := range map[string]string{
		"utf-8 utf-16": "utf-8", "utf-32 utf-8": "utf-32", "utf-16": "utf-16", "utf-7 utf-32": "utf-32", "": "utf-16",
	} {
		s := launch(t)
		s.initialize(object{"capabilities": object{"general": object{"positionEncodings": strings.Fields(offered)}}})
		equal(t, s.server.PositionEncoding, want)
		s.open("a.js", faulty).wantMarked()
	}
}

func TestDocumentsAnywhere(t *testing.T) {
	forEachEditor(t, func(t *testing.T, s *session) {
		for uri, language := range map[string]string{
			"untitled:Untitled-1":                        "javascript",
			"file:///C:/Users/A%20B/x.js":                "",
			"file:///d%3A/%E5%87%B9/x.TS":                "",
			"file://server/share/x.jsx":                  "javascriptreact",
			"file:///srv/@scope/(group)/[id]+1.tsx":      "typescriptreact",
			"vscode-notebook-cell:/a/b.ipynb#W0sZmlsZQ=": "javascript",
			"git:/a/b.js?%7B%22ref%22%3A%22HEAD%22%7D":   "",
		} {
			s.openURI(uri, language, faulty).wantMarked()
		}
	})
}

// The ids are those that Neovim, VS Code and Helix send. An untitled buffer has no name to go by.
func TestLanguageIDs(t *testing.T) {
	s := start(t)
	for ids, text := range map[string]string{
		"javascript javascriptreact typescript typescriptreact python ruby toml": `u = "URL"`,

		"cs csharp c-sharp java":         `class A { String u = "URL"; }`,
		"sh shellscript bash env dotenv": `U="URL"`,
		"html vue svelte":                `<template><a href="URL"></a></template>`,
		"json jsonc yaml":                `{"u": "URL"}`,
		"go":                             "package a\nvar u = \"URL\"",
		"php":                            `<?php $u = "URL";`,
		"rust":                           `const U: &str = "URL";`,
		"markdown":                       `[a](URL)`,
	} {
		for id := range strings.FieldsSeq(ids) {
			b := s.openURI("untitled:"+id, id, strings.Replace(text, "URL", "https://aotu.io/50%zz", 1))
			if got := b.diagnostics(); len(got) != 1 || got[0].Code != "invalid-escape" {
				t.Errorf("%s: %+v", id, got)
			}
		}
	}
}

func TestDiagnosticsArePulledOrPushed(t *testing.T) {
	forEachEditor(t, func(t *testing.T, s *session) {
		pulls := s.server.DiagnosticProvider != nil
		equal(t, pulls, !strings.HasSuffix(t.Name(), "helix"))
		b := s.open("a.js", faulty)
		b.wantRules("wrong-encoder")
		b.close()
		if pulls {
			b.wantRules()
		} else {
			equal(t, s.nextPublished(b.uri).Diagnostics, []diagnostic{})
		}
		equal(t, s.Discard("textDocument/publishDiagnostics"), 0)
	})
}

func TestRelatedInformationPointsAtTheEncoder(t *testing.T) {
	s := launch(t)
	s.initializeAs("vscode")
	b := s.open("a.js", "const q = encodeURI(term);\nfetch(`/find?q=${q}`);\n")
	got := b.diagnostics()[0]
	equal(t, len(got.RelatedInformation), 1)
	equal(t, got.Range.Start.Line+got.RelatedInformation[0].Location.Range.Start.Line, 1)
}

func TestRuleDocumentationIsOneStepAway(t *testing.T) {
	page, err := launch(t).run("rule", "wrong-encoder")
	equal(t, err, nil)
	words := regexp.MustCompile(`(\pL+ ){4}\pL+`).FindString(page)

	forEachEditor(t, func(t *testing.T, s *session) {
		b := s.open("a.js", faulty)
		if link := b.diagnostics()[0].CodeDescription.Href; link != "" {
			var content struct{ Text string }
			s.call("workspace/textDocumentContent", object{"uri": link}, &content)
			contains(t, content.Text, "wrong-encoder", words)
		} else {
			contains(t, b.hover(b.find("encodeURI").Start).Value, "wrong-encoder", words)
		}
	})
}

func TestHover(t *testing.T) {
	parts := []string{"scheme", "userinfo", "host", "port", "path", "query", "fragment", "pa$$", "8443", " example.co.uk"}
	forEachEditor(t, func(t *testing.T, s *session) {
		b := s.open("a.js", "const u = '"+shop+"';\n")
		hover := b.hover(b.find("cart").Start)
		equal(t, hover.Kind, "markdown")
		contains(t, hover.Value, append(parts, "```")...)
		equal(t, b.hover(position{}).Value, "")
	})

	b := start(t).open("notes.txt", "See "+shop+" for more.")
	hover := b.hover(b.find("cart").Start)
	equal(t, hover.Kind, "plaintext")
	contains(t, hover.Value, parts...)
	equal(t, strings.Contains(hover.Value, "```"), false)
}

func TestRewrites(t *testing.T) {
	forEachEditor(t, func(t *testing.T, s *session) {
		b := s.open("a.js", "f('😀', 'Crème Brûlée 深入理解网址', 'https://aotu.io/凹 凸/?q=1');")
		b.apply(b.action(b.cursorAt("Brûlée"), "refactor.rewrite.urlls.slugify"))
		b.apply(b.action(b.find("凹 凸"), "refactor.rewrite.urlls.encode"))
		equal(t, b.text, "f('😀', 'creme-brulee-shen-ru-li-jie-wang-zhi', 'https://aotu.io/%E5%87%B9%20%E5%87%B8/?q=1');")

		if refused := b.action(b.cursorAt("😀"), "refactor.rewrite.urlls.slugify"); refused.Disabled == nil || refused.Edit != nil {
			t.Errorf("an emoji has no slug, but got %+v", refused)
		}
	})
}

func TestHelixCursorIsNoSelection(t *testing.T) {
	s := launch(t)
	s.initializeAs("helix")
	b := s.open("a.js", "f('Hello World');")
	equal(t, b.after(b.action(b.find("W"), "refactor.rewrite.urlls.slugify")), "f('hello-world');")
}

func TestIDIsInsertedOnlyWhenAskedFor(t *testing.T) {
	b := start(t).open("a.js", "const id = ;")
	equal(t, len(b.actions(b.cursorAt(";"))), 0)
	if got := b.after(b.action(b.cursorAt(";"), "refactor.rewrite.urlls.id")); !regexp.MustCompile(`^const id = [\w-]{21};$`).MatchString(got) {
		t.Error(got)
	}
}

func TestOnlyIsHonoured(t *testing.T) {
	b := start(t).open("a.js", "fetch('https://aotu.io/a b');")
	for only, want := range map[string][]string{
		"":                       {"quickfix", "refactor.rewrite.urlls", "source.fixAll.urlls"},
		"quickfix":               {"quickfix"},
		"refactor":               {"refactor.rewrite.urlls"},
		"source":                 {"source.fixAll.urlls"},
		"source.fixAll quickfix": {"quickfix", "source.fixAll.urlls"},
		"source.fix":             nil,
		"source.fixAll.eslint":   nil,
	} {
		var families []string
		for _, action := range b.actions(b.cursorAt(" b"), strings.Fields(only)...) {
			family := regexp.MustCompile(`^quickfix$|^.*\.urlls`).FindString(action.Kind)
			if len(families) == 0 || families[len(families)-1] != family {
				families = append(families, family)
			}
		}
		equal(t, families, want)
	}
}

func TestFixAllIsSafe(t *testing.T) {
	const unsafe = "fetch(encodeURI(`/find?q=${t}`));\n"
	const want = fixed + unsafe + "fetch('https://aotu.io/files/a%20b%20c.pdf');\n"
	forEachEditor(t, func(t *testing.T, s *session) {
		b := s.open("a.js", faulty+unsafe+"fetch('https://aotu.io/files/a b%20c.pdf');\n")

		inMenu := titled(t, b.actions(textRange{}), "all safe")
		var resolved codeAction
		s.call("codeAction/resolve", object{"title": inMenu.Title, "kind": inMenu.Kind, "data": inMenu.Data}, &resolved)
		equal(t, b.after(resolved), want)

		b.apply(b.action(textRange{}, "source.fixAll.urlls"))
		equal(t, b.text, want)
		b.wantRules("wrong-encoder")
		equal(t, len(b.actions(textRange{}, "source.fixAll")), 0)
	})
}

func TestResolveLeavesACompleteActionAlone(t *testing.T) {
	action := object{"title": "x", "edit": object{"changes": object{"file:///C:/a.js": []any{}}}}
	var resolved object
	start(t).call("codeAction/resolve", action, &resolved)
	equal(t, resolved, action)
}

func TestEditsAreVersionedWhereTheClientTakesThem(t *testing.T) {
	forEachEditor(t, func(t *testing.T, s *session) {
		b := s.open("a.js", faulty)
		edit := b.action(b.find("encodeURI"), "quickfix").Edit
		versioned := !strings.HasSuffix(t.Name(), "nvim")
		equal(t, []bool{edit.DocumentChanges != nil, edit.Changes == nil}, []bool{versioned, versioned})
	})
}

func TestFixIsOfferedForADiagnosticThatTheClientNames(t *testing.T) {
	b := start(t).open("a.js", faulty)
	equal(t, len(b.actions(b.cursorAt("fetch"), "quickfix")), 0)
	named := object{"range": b.find("encodeURI(t)"), "source": "urlls", "message": ""}
	var actions []codeAction
	b.call("textDocument/codeAction", object{"textDocument": b.id(), "range": b.cursorAt("fetch"), "context": object{"diagnostics": []any{named}}}, &actions)
	equal(t, b.after(actions[0]), fixed)
}

func TestIgnoreComment(t *testing.T) {
	for _, title := range []string{"this line", "this file"} {
		b := start(t).open("a.js", faulty)
		b.apply(titled(t, b.actions(b.find("encodeURI")), title))
		contains(t, b.text, "urlls-ignore")
		b.wantRules()
	}
}

func TestInlayHintsCanBeSwitchedOff(t *testing.T) {
	type hint struct {
		Position position
		Label    string
	}
	forEachEditor(t, func(t *testing.T, s *session) {
		b := s.open("a.js", "f('😀', 'https://aotu.io/%E5%87%B9%E5%87%B8');")
		hints := func() (hints []hint) {
			s.call("textDocument/inlayHint", object{"textDocument": b.id(), "range": b.find(b.text)}, &hints)
			return hints
		}
		equal(t, hints(), []hint{{b.find("');").Start, "凹凸"}})
		s.notify("workspace/didChangeConfiguration", object{"settings": object{"urlls": object{"inlayHints": false}}})
		equal(t, hints(), []hint{})
		equal(t, s.Discard("workspace/inlayHint/refresh") > 0, !strings.HasSuffix(t.Name(), "helix"))
	})
}

func TestDocumentLinks(t *testing.T) {
	type link struct {
		Range  textRange
		Target string
	}
	const written = `https://example.com/\u0061?q=R%26D&b=1`
	b := start(t).open("a.js", "f('😀', '"+written+"', 'https://me:secret@example.com/', '/relative', `https://${host}/x`);")
	var links []link
	b.call("textDocument/documentLink", object{"textDocument": b.id()}, &links)
	equal(t, links, []link{{b.find(written), "https://example.com/a?q=R%26D&b=1"}})
}

func TestInspect(t *testing.T) {
	b := start(t).open("a.js", "const u = '"+shop+"';")
	for _, params := range []object{{"text": shop}, {"textDocument": b.id(), "position": b.find("cart").Start}} {
		var panel struct {
			Host   struct{ Domain string }
			Params []struct{ Name, Value string }
		}
		b.call("urlls/inspect", params, &panel)
		equal(t, panel.Host.Domain, "example.co.uk")
		equal(t, panel.Params, []struct{ Name, Value string }{{"id", "42"}, {"ref", "ad"}})
	}
	var nothing any
	b.call("urlls/inspect", object{"textDocument": b.id(), "position": position{}}, &nothing)
	equal(t, nothing, nil)
}
