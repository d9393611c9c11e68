// The part of tree-sitter's C API that this package calls. go-tree-sitter compiles and links the
// runtime, but its header cannot be included from another module. Pointers inside a cursor are
// declared as integers so that cgo does not scan them on every call.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct TSTree TSTree;
typedef struct { uint32_t row, column; } TSPoint;
typedef struct { uintptr_t tree, id; uint32_t context[3]; } TSTreeCursor;
typedef struct {
  uint32_t start_byte, old_end_byte, new_end_byte;
  TSPoint start_point, old_end_point, new_end_point;
} TSInputEdit;

void ts_set_allocator(void *(*)(size_t), void *(*)(size_t, size_t), void *(*)(void *, size_t), void (*)(void *));
void ts_tree_edit(TSTree *, const TSInputEdit *);
void ts_tree_delete(TSTree *);
void ts_tree_cursor_delete(TSTreeCursor *);

// Everything that Go asks about a node, so that asking costs no further call.
typedef struct {
  uint32_t start, end, children, size;  // size counts the node and all within it
  uint16_t symbol, field;
  bool named, extra, has_error;
} NodeFacts;

// While a thread uses an arena, tree-sitter allocates from it; with a null one, from the heap.
typedef struct Arena Arena;
void install_allocator(void);
Arena *new_arena(void);
void use_arena(Arena *);
void delete_arena(Arena *);

TSTree *parse_text(Arena *, const void *language, const TSTree *old, const char *text, uint32_t length, const int32_t *stop);
NodeFacts root_facts(const TSTree *, TSTreeCursor *);

// Reads count of the nodes within the one at an index, in the order of the text: all, or only its children.
void facts_within(TSTreeCursor *, uint32_t index, bool all, NodeFacts *out, uint32_t count);
