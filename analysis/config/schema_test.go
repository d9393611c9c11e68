package config

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"urlls/analysis/rules"
)

var update = flag.Bool("update", false, "rewrite the JSON schema")

const schemaPath = "../../docs/urlls.schema.json"

type object = map[string]any

// schema derives the JSON schema from the tables that Parse uses.
func schema() object {
	list := func(description string) object {
		return object{"description": description, "type": "array", "items": object{"type": "string"}}
	}
	ref := func(name string) object { return object{"$ref": "#/definitions/" + name} }
	levels := object{}
	for _, rule := range rules.All() {
		levels[rule.Name] = object{"description": rule.Summary, "default": rule.Level.String(), "allOf": []object{ref("level")}}
	}
	paths := list("The files that this override is for, as patterns like those of .gitignore.")
	paths["minItems"] = 1
	return object{
		"$schema": "http://json-schema.org/draft-07/schema#", "title": FileName,
		"type": "object", "additionalProperties": false,
		"properties": object{
			"rules":         ref("rules"),
			"encoders":      ref("encoders"),
			"exclude":       list("Files and folders not to check, as patterns like those of .gitignore."),
			"url-functions": list("The project's own functions that take a URL."),
			"baseline":      object{"description": "The baseline file, relative to this one.", "type": "string"},
			"overrides": object{"description": "Other levels for some paths. A later override wins.", "type": "array", "items": object{
				"type": "object", "additionalProperties": false, "required": []string{"paths"},
				"properties": object{"paths": paths, "rules": ref("rules")},
			}},
		},
		"definitions": object{
			"level": object{"enum": levelNames},
			"rules": object{"description": "The level of each rule.", "type": "object", "additionalProperties": false, "properties": levels},
			"encoders": object{
				"description": "The project's own encoders, each with the ID of the encoder that it acts as.", "type": "object",
				"additionalProperties": object{"anyOf": []object{{"enum": encoderIDs()}, ref("encoders")}},
			},
		},
	}
}

func TestSchemaIsCurrent(t *testing.T) {
	want, err := json.MarshalIndent(schema(), "", "  ")
	if err != nil {
		t.Fatal(err)
	}
	want = append(want, '\n')
	if *update {
		if err := os.WriteFile(schemaPath, want, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(schemaPath); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s is stale (%v): run go test ./analysis/config -update", schemaPath, err)
	}
}

func TestSchemaAgreesWithParse(t *testing.T) {
	compiled, err := jsonschema.NewCompiler().Compile(schemaPath)
	if err != nil {
		t.Fatal(err)
	}
	texts := []string{everySetting}
	for _, c := range mistakes {
		texts = append(texts, c.text)
	}
	for _, text := range texts {
		var value any = object{}
		if toml.Unmarshal([]byte(text), &value) != nil || bytes.Contains([]byte(text), []byte("[a-")) {
			continue // a schema knows nothing of the syntax of TOML or of patterns
		}
		_, parseErr := Parse(FileName, text)
		if schemaErr := compiled.Validate(value); (schemaErr == nil) != (parseErr == nil) {
			t.Errorf("%s\nParse says %v, the schema says %v", text, parseErr, schemaErr)
		}
	}
}
