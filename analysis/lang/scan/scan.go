// Package scan moves through text, for the front ends that read it without a parser.
package scan

import "strings"

// Cursor is a place in a text. To stop it early, cut off the end of Text; offsets then stay the file's.
type Cursor struct {
	Text string
	At   int
}

// New is a cursor at the start of a file, after its byte order mark.
func New(file string) Cursor {
	return Cursor{Text: file, At: len(file) - len(strings.TrimPrefix(file, "\ufeff"))}
}

// Done reports whether all has been read.
func (c *Cursor) Done() bool { return c.At >= len(c.Text) }

// Rest is what has not been read.
func (c *Cursor) Rest() string { return c.Text[c.At:] }

// Next reports whether a text comes next.
func (c *Cursor) Next(text string) bool { return strings.HasPrefix(c.Rest(), text) }

// NextIn reports whether one of some bytes comes next.
func (c *Cursor) NextIn(bytes string) bool {
	return !c.Done() && strings.IndexByte(bytes, c.Text[c.At]) >= 0
}

// Accept moves past a text if it comes next.
func (c *Cursor) Accept(text string) bool { return c.Next(text) && c.Skip(len(text)) }

// Skip moves on by some bytes, or else to the end, and reports which. A negative count is too far.
func (c *Cursor) Skip(count int) bool {
	if count < 0 || c.At+count > len(c.Text) {
		c.At = len(c.Text)
		return false
	}
	c.At += count
	return true
}

// SkipTo moves to the next occurrence of a text, or else to the end, and reports which.
func (c *Cursor) SkipTo(text string) bool { return c.Skip(strings.Index(c.Rest(), text)) }

// SkipToAny is SkipTo for any one of some ASCII bytes.
func (c *Cursor) SkipToAny(bytes string) bool { return c.Skip(strings.IndexAny(c.Rest(), bytes)) }

// SkipAll moves past a run of the given bytes, and returns its length.
func (c *Cursor) SkipAll(bytes string) int {
	start := c.At
	for c.NextIn(bytes) {
		c.At++
	}
	return c.At - start
}

// SkipLine moves to the line break that ends the line.
func (c *Cursor) SkipLine() { c.SkipToAny("\r\n") }

// AtLineEnd reports whether the line has no more in it.
func (c *Cursor) AtLineEnd() bool { return c.Done() || c.NextIn("\r\n") }

// IsLetter reports whether c is an ASCII letter.
func IsLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

// Sets of bytes.
const (
	Blanks       = " \t"
	Space        = " \t\r\n\f"
	Digits       = "0123456789"
	Alphanumeric = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" + Digits
	SchemeBytes  = Alphanumeric + "+.-"
)
