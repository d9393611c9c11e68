#include "runtime.h"

typedef struct TSParser TSParser;
typedef struct { uint32_t context[4]; const void *id, *tree; } TSNode;
typedef struct { void *payload; uint32_t current_byte_offset; bool has_error; } TSParseState;
typedef struct { void *payload; bool (*progress_callback)(TSParseState *); } TSParseOptions;
typedef struct {
  void *payload;
  const char *(*read)(void *, uint32_t, TSPoint, uint32_t *);
  int encoding;
  void *decode;
} TSInput;

TSParser *ts_parser_new(void);
void ts_parser_delete(TSParser *);
bool ts_parser_set_language(TSParser *, const void *);
TSTree *ts_parser_parse_with_options(TSParser *, const TSTree *, TSInput, TSParseOptions);
TSNode ts_tree_root_node(const TSTree *);
uint32_t ts_node_start_byte(TSNode), ts_node_end_byte(TSNode), ts_node_child_count(TSNode), ts_node_descendant_count(TSNode);
uint16_t ts_node_symbol(TSNode), ts_tree_cursor_current_field_id(const TSTreeCursor *);
bool ts_node_is_named(TSNode), ts_node_is_extra(TSNode), ts_node_has_error(TSNode);
TSTreeCursor ts_tree_cursor_new(TSNode);
void ts_tree_cursor_goto_descendant(TSTreeCursor *, uint32_t);
TSNode ts_tree_cursor_current_node(const TSTreeCursor *);
bool ts_tree_cursor_goto_first_child(TSTreeCursor *), ts_tree_cursor_goto_next_sibling(TSTreeCursor *),
    ts_tree_cursor_goto_parent(TSTreeCursor *);

typedef struct { const char *bytes; uint32_t length; } Text;

static const char *read_text(void *payload, uint32_t offset, TSPoint point, uint32_t *length) {
  (void)point;
  const Text *text = payload;
  *length = offset < text->length ? text->length - offset : 0;
  return *length ? text->bytes + offset : "";
}

// Recovery from some errors loops for ever. The parser reports after each hundred steps, and otherwise
// stays in one place for no more than a step or two for each node.
enum { LEAST_PATIENCE = 100, BYTES_PER_REPORT = 25 };

typedef struct { const int32_t *stop; uint32_t patience, furthest, stalls; } Progress;

static bool should_stop(TSParseState *state) {
  Progress *progress = state->payload;
  if (state->current_byte_offset > progress->furthest) {
    progress->furthest = state->current_byte_offset;
    progress->stalls = 0;
  }
  return ++progress->stalls > progress->patience || __atomic_load_n(progress->stop, __ATOMIC_RELAXED);
}

// A parser is quick to make, and is not kept: one that was stopped while it balanced its tree aborts
// in its next parse, even after a reset.
TSTree *parse_text(Arena *arena, const void *language, const TSTree *old, const char *bytes, uint32_t length,
                   const int32_t *stop) {
  Text text = {bytes, length};
  Progress progress = {stop, LEAST_PATIENCE + length / BYTES_PER_REPORT};
  use_arena(arena);
  TSParser *parser = ts_parser_new();
  ts_parser_set_language(parser, language);
  TSTree *tree = ts_parser_parse_with_options(parser, old, (TSInput){.payload = &text, .read = read_text},
                                              (TSParseOptions){&progress, should_stop});
  ts_parser_delete(parser);
  use_arena(NULL);
  return tree;
}

static NodeFacts facts(const TSTreeCursor *cursor) {
  TSNode node = ts_tree_cursor_current_node(cursor);
  return (NodeFacts){ts_node_start_byte(node), ts_node_end_byte(node), ts_node_child_count(node), ts_node_descendant_count(node),
                     ts_node_symbol(node), ts_tree_cursor_current_field_id(cursor),
                     ts_node_is_named(node), ts_node_is_extra(node), ts_node_has_error(node)};
}

NodeFacts root_facts(const TSTree *tree, TSTreeCursor *cursor) {
  *cursor = ts_tree_cursor_new(ts_tree_root_node(tree));
  return facts(cursor);
}

void facts_within(TSTreeCursor *cursor, uint32_t index, bool all, NodeFacts *out, uint32_t count) {
  ts_tree_cursor_goto_descendant(cursor, index);
  for (uint32_t i = 0; i < count; out[i++] = facts(cursor)) {
    if (i == 0 || (all && out[i - 1].children > 0)) {
      ts_tree_cursor_goto_first_child(cursor);
    } else {
      while (!ts_tree_cursor_goto_next_sibling(cursor) && ts_tree_cursor_goto_parent(cursor)) continue;
    }
  }
}
