//go:build !unix

package files

import (
	"io/fs"
	"os"
)

// keepOwner has nothing to do where a new file inherits its access rights from its folder.
func keepOwner(*os.File, fs.FileInfo) {}
