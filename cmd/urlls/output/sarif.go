package output

import (
	"net/url"
	"slices"
	"strings"

	"urlls/analysis/batch"
	"urlls/analysis/finding"
	"urlls/analysis/rules"
)

const sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

var sarifLevels = [...]string{finding.Off: "none", finding.Hint: "note", finding.Warning: "warning", finding.Error: "error"}

// sarif writes SARIF 2.1.0.
func (r *Report) sarif(w *writer) {
	all := rules.All()
	w.printf(`{"$schema": %q, "version": "2.1.0", "runs": [{"columnKind": "unicodeCodePoints",`, sarifSchema)
	w.printf("\n" + `"tool": {"driver": {"name": "urlls", "version": `)
	w.value(r.Version)
	w.printf(`, "rules": `)
	w.array(func(add func(any)) {
		for _, rule := range all {
			add(sarifRule(rule))
		}
	})
	w.printf("}},\n" + `"invocations": [`)
	w.value(r.sarifInvocation())
	w.printf("],\n" + `"results": `)
	seen := identities{}
	w.array(func(add func(any)) {
		for path, f := range r.findings() {
			path = r.fromCheckout("GITHUB_WORKSPACE", path)
			result := sarifResult(path, f)
			result["ruleIndex"] = slices.IndexFunc(all, func(rule *rules.Rule) bool { return rule.Name == f.Rule })
			result["partialFingerprints"] = object{"urlls/v1": seen.next(path, f)}
			add(result)
		}
	})
	w.printf("}]}\n")
}

func sarifRule(rule *rules.Rule) object {
	return object{
		"id":                   rule.Name,
		"shortDescription":     object{"text": rule.Summary},
		"fullDescription":      object{"text": rule.Why},
		"help":                 object{"text": rule.Summary + "\n\n" + rule.Why, "markdown": rule.Markdown()},
		"defaultConfiguration": object{"level": sarifLevels[rule.Level]},
	}
}

func (r *Report) sarifInvocation() object {
	notifications := []object{}
	for _, outcome := range r.Outcomes {
		if outcome.Skipped != "" {
			notifications = append(notifications, object{
				"message":   sarifMessage(outcome.Skipped),
				"locations": []object{{"physicalLocation": object{"artifactLocation": sarifArtifact(outcome.Path)}}},
			})
		}
	}
	return object{"executionSuccessful": !r.Totals().Failed, "toolExecutionNotifications": notifications}
}

func sarifResult(path string, f *batch.Finding) object {
	result := object{
		"ruleId":    f.Rule,
		"level":     sarifLevels[f.Severity],
		"message":   sarifMessage(explanation(f)),
		"locations": []object{{"physicalLocation": sarifLocation(path, f.Range)}},
	}
	var related, fixes []object
	for i, place := range f.Related {
		related = append(related, object{"id": i, "message": sarifMessage(place.Message), "physicalLocation": sarifLocation(path, place.Range)})
	}
	for _, fix := range f.Fixes {
		if len(fix.Edits) > 0 {
			fixes = append(fixes, sarifFix(path, fix))
		}
	}
	if related != nil {
		result["relatedLocations"] = related
	}
	if fixes != nil {
		result["fixes"] = fixes
	}
	return result
}

func sarifFix(path string, fix batch.Repair) object {
	var replacements []object
	for _, edit := range fix.Edits {
		replacements = append(replacements, object{"deletedRegion": sarifRegion(edit.Range), "insertedContent": object{"text": edit.Text}})
	}
	return object{
		"description":     sarifMessage(fix.Title),
		"artifactChanges": []object{{"artifactLocation": sarifArtifact(path), "replacements": replacements}},
		"properties":      object{"safe": fix.Safe},
	}
}

// sarifMessage keeps a viewer from taking quoted source text for an embedded link.
func sarifMessage(text string) object {
	if strings.Contains(text, "](") {
		text = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(text)
	}
	return object{"text": text}
}

func sarifLocation(path string, r batch.Range) object {
	return object{"artifactLocation": sarifArtifact(path), "region": sarifRegion(r)}
}

func sarifArtifact(path string) object { return object{"uri": (&url.URL{Path: path}).String()} }

func sarifRegion(r batch.Range) object {
	return object{"startLine": r.Line, "startColumn": r.Column, "endLine": r.EndLine, "endColumn": r.EndColumn}
}
