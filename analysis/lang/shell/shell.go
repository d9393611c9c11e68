// Package shell is the front end for sh, bash, ksh and zsh.
//
// A command's value is what it prints, so $(f "$x") is a call and a function returns what its last
// command writes.
package shell

import (
	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/source"
)

// Shell is the language.
var Shell = &lang.Language{
	Name:         "shell",
	IDs:          "sh shell shellscript bash ksh zsh bats",
	Extensions:   ".sh .bash .ksh .zsh .bats",
	FileNames:    ".bashrc .bash_profile .bash_aliases .profile .zshrc .zprofile .envrc pkgbuild apkbuild",
	Interpreters: "sh bash dash ash ksh mksh zsh bats",
	Comment:      lang.Comment{Open: "#"},
	Dialect:      &model.Dialect{APIs: apis, TextTypes: textType, Spell: spell, Tidy: tidy},
	Lower:        lower,
}

// lowerer holds what the script has declared so far.
type lowerer struct {
	text     string
	assigned map[string]bool
	defined  map[string]bool // functions
	function *function       // nil at the top level
}

func lower(in *lang.Input) (*model.Expr, error) {
	file, err := parse(in)
	if err != nil {
		return nil, err
	}
	l := &lowerer{text: in.Text, assigned: map[string]bool{}, defined: map[string]bool{}}
	return l.block(source.Span{End: len(in.Text)}, file.Stmts), nil
}
