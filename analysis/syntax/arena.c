// A tree that is read once and never edited lives in an arena, with its parser. Its nodes then lie
// side by side, and are freed at once instead of being walked again.
#include <stdlib.h>
#include <string.h>

#include "runtime.h"

enum { GRAIN = 16, MAX_SMALL = 512, CHUNK = 64 << 10, HUGE_CHUNK = 33 << 20, MAX_SPARES = 32, CLASSES = MAX_SMALL / GRAIN + 64 };

typedef struct Chunk {
  struct Chunk *before;
  size_t size;
} Chunk;

// Each block in a chunk follows its size.
struct Arena {
  Chunk *chunks;
  int count;
  char *next;
  size_t left;
  void *freed[CLASSES];
};

static _Thread_local Arena *current;

// Chunks are kept for the thread's next file, as the C library would hand their pages back to the system.
static _Thread_local Chunk *spare;
static _Thread_local int spares;

// class_of rounds a size up, and gives the list on which blocks of that size are kept.
static size_t class_of(size_t *size) {
  if (*size <= MAX_SMALL) {
    *size = *size ? (*size + GRAIN - 1) / GRAIN * GRAIN : GRAIN;
    return *size / GRAIN;
  }
  int bits = 64 - __builtin_clzll(*size - 1);
  *size = (size_t)1 << bits;
  return MAX_SMALL / GRAIN + bits;
}

static void *checked(void *memory, size_t size) {
  if (!memory && size) abort();  // as tree-sitter's own allocator does
  return memory;
}

static void add_chunk(Arena *arena, size_t least) {
  // C libraries map a block this large by itself: it costs only what is touched, and goes back to the system.
  if (++arena->count > MAX_SPARES && least < HUGE_CHUNK) least = HUGE_CHUNK;
  Chunk *chunk = spare;
  if (chunk && least <= CHUNK) {
    spare = chunk->before;
    spares--;
  } else {
    size_t size = least > CHUNK ? least : CHUNK;
    chunk = checked(malloc(sizeof(Chunk) + size), size);
    chunk->size = size;
  }
  chunk->before = arena->chunks;
  arena->chunks = chunk;
  arena->next = (char *)(chunk + 1);
  arena->left = chunk->size;
}

static void *allocate(size_t size) {
  Arena *arena = current;
  if (!arena) return checked(malloc(size), size);
  void **freed = &arena->freed[class_of(&size)];
  if (*freed) {
    void *block = *freed;
    *freed = *(void **)block;
    return block;
  }
  size_t whole = sizeof(size_t) + size;
  if (arena->left < whole) add_chunk(arena, whole);
  size_t *header = (size_t *)arena->next;
  arena->next += whole;
  arena->left -= whole;
  *header = size;
  return header + 1;
}

static void release(void *block) {
  if (!current || !block) {
    free(block);
    return;
  }
  void **freed = &current->freed[class_of((size_t *)block - 1)];
  *(void **)block = *freed;
  *freed = block;
}

static void *allocate_zeroed(size_t count, size_t size) { return memset(allocate(count * size), 0, count * size); }

static void *reallocate(void *block, size_t size) {
  if (!current) return checked(realloc(block, size), size);
  size_t had = block ? ((size_t *)block)[-1] : 0;
  if (block && size <= had) return block;
  void *larger = allocate(size);
  if (block) memcpy(larger, block, had);
  release(block);
  return larger;
}

void install_allocator(void) { ts_set_allocator(allocate, allocate_zeroed, reallocate, release); }

void use_arena(Arena *arena) { current = arena; }

Arena *new_arena(void) { return checked(calloc(1, sizeof(Arena)), 1); }

void delete_arena(Arena *arena) {
  while (arena->chunks) {
    Chunk *chunk = arena->chunks;
    arena->chunks = chunk->before;
    if (chunk->size == CHUNK && spares < MAX_SPARES) {
      chunk->before = spare;
      spare = chunk;
      spares++;
    } else {
      free(chunk);
    }
  }
  free(arena);
}
