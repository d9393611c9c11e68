package files

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// ErrChanged says that someone else wrote to a file after it was read.
var ErrChanged = errors.New("it changed while it was being checked")

// Replace changes the bytes of the file at path from before to after, or creates the file if before is empty.
// Whenever it is interrupted, the file holds one or the other. A symbolic link stays one, and the
// mode and owner are kept.
func Replace(path, before, after string) error {
	path = Resolve(path)
	old, err := writable(path)
	if err != nil {
		return err
	}
	draft := filepath.Join(filepath.Dir(path), fmt.Sprintf(".urlls-%x.tmp", rand.Uint64()))
	defer func() { _ = os.Remove(draft) }() // gone already, unless something failed
	if err := writeDraft(draft, after, old); err != nil {
		return err
	}
	current, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if string(current) != before {
		return ErrChanged
	}
	return os.Rename(draft, path)
}

// Resolve is path without symbolic links, or path itself if it leads nowhere.
func Resolve(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

// writable describes the file, or gives nil if there is none. It opens the file for writing,
// because a rename would replace even a read-only one.
func writable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case info.Mode().Perm()&0o222 == 0: // root could open it
		return nil, errors.New("it is read-only")
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	return info, file.Close()
}

func writeDraft(path, content string, like fs.FileInfo) (err error) {
	permissions := fs.FileMode(0o666)
	if like != nil {
		permissions = like.Mode().Perm()
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, permissions)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	if _, err := file.WriteString(content); err != nil {
		return err
	}
	if like != nil {
		keepOwner(file, like)
		if err := file.Chmod(like.Mode()); err != nil {
			return err
		}
	}
	return file.Sync()
}
