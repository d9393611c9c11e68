// Package files chooses the files to check, and reads and writes them.
package files

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unsafe"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"urlls/analysis/source"
)

// MaxSize is the size in bytes of the largest file that is checked.
const MaxSize = 8 << 20

// CheckSize gives a *source.LimitError for a size past MaxSize.
func CheckSize(size int) error {
	if size > MaxSize {
		return &source.LimitError{Reason: fmt.Sprintf("larger than the file size limit of %d MiB", MaxSize>>20)}
	}
	return nil
}

// Content is what a file holds.
type Content struct {
	Raw  string // its bytes
	Text string // the same, unless they are UTF-16: then as UTF-8. A byte order mark stays.
}

// Read reads the file at path, of any size.
func Read(path string) (Content, error) {
	raw, err := os.ReadFile(path)
	return Decode(raw), err
}

// ReadSource reads source text of about size bytes. Past MaxSize, it gives the start of the text,
// which tells what kind of file it is, and a *source.LimitError.
func ReadSource(r io.Reader, size int) (Content, error) {
	limit := MaxSize + 1
	if size > MaxSize {
		limit = 64 << 10
	}
	buffer := bytes.NewBuffer(make([]byte, 0, min(size, limit)+bytes.MinRead))
	if _, err := buffer.ReadFrom(io.LimitReader(r, int64(limit))); err != nil {
		return Content{}, err
	}
	return Decode(buffer.Bytes()), CheckSize(max(size, buffer.Len()))
}

// Decode reads bytes as the text of a file. It takes raw over, which must not change afterwards.
func Decode(raw []byte) Content {
	text := unsafe.String(unsafe.SliceData(raw), len(raw))
	content := Content{Raw: text, Text: text}
	if utf16 := content.utf16(); utf16 != nil {
		content.Text, _ = utf16.NewDecoder().String(text) // it cannot fail: bad input becomes U+FFFD
	}
	return content
}

func (c Content) utf16() encoding.Encoding {
	switch {
	case strings.HasPrefix(c.Raw, "\xff\xfe"):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case strings.HasPrefix(c.Raw, "\xfe\xff"):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// IsUTF16 reports whether the file is saved as UTF-16.
func (c Content) IsUTF16() bool { return c.utf16() != nil }

// Encode gives the bytes that save text the way c is saved.
func (c Content) Encode(text string) (string, error) {
	utf16 := c.utf16()
	if utf16 == nil {
		return text, nil
	}
	if again, err := utf16.NewEncoder().String(c.Text); err != nil || again != c.Raw {
		return "", errors.New("it is malformed UTF-16, which cannot be written back as it was")
	}
	return utf16.NewEncoder().String(text)
}

// Reason is the message of err without the path and system call, for a line that names the file already.
func Reason(err error) string {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err.Error()
	}
	return err.Error()
}
