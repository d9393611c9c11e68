#include "runtime.h"

typedef struct { const void *tree, *id; uint32_t context[3]; } TSTreeCursor;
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
uint32_t ts_node_start_byte(TSNode), ts_node_end_byte(TSNode), ts_node_child_count(TSNode);
uint16_t ts_node_symbol(TSNode), ts_tree_cursor_current_field_id(const TSTreeCursor *);
bool ts_node_is_named(TSNode), ts_node_is_extra(TSNode), ts_node_has_error(TSNode);
TSTreeCursor ts_tree_cursor_new(TSNode);
void ts_tree_cursor_delete(TSTreeCursor *);
TSNode ts_tree_cursor_current_node(const TSTreeCursor *);
bool ts_tree_cursor_goto_first_child(TSTreeCursor *), ts_tree_cursor_goto_next_sibling(TSTreeCursor *);

typedef struct { const char *bytes; uint32_t length; } Text;

static const char *read_text(void *payload, uint32_t offset, TSPoint point, uint32_t *length) {
  (void)point;
  const Text *text = payload;
  *length = offset < text->length ? text->length - offset : 0;
  return *length ? text->bytes + offset : "";
}

static bool should_stop(TSParseState *state) {
  return __atomic_load_n((const int32_t *)state->payload, __ATOMIC_RELAXED);
}

TSParser *new_parser(Arena *arena, const void *language) {
  use_arena(arena);
  TSParser *parser = ts_parser_new();
  ts_parser_set_language(parser, language);
  use_arena(NULL);
  return parser;
}

void delete_parser(Arena *arena, TSParser *parser) {
  use_arena(arena);
  ts_parser_delete(parser);
  use_arena(NULL);
}

TSTree *parse_text(Arena *arena, TSParser *parser, const TSTree *old, const char *bytes, uint32_t length,
                   const int32_t *stop) {
  Text text = {bytes, length};
  use_arena(arena);
  TSTree *tree = ts_parser_parse_with_options(parser, old, (TSInput){.payload = &text, .read = read_text},
                                              (TSParseOptions){(void *)stop, should_stop});
  use_arena(NULL);
  return tree;
}

static NodeFacts facts(TSNode node, uint16_t field) {
  return (NodeFacts){node, ts_node_start_byte(node), ts_node_end_byte(node), ts_node_child_count(node),
                     ts_node_symbol(node), field,
                     ts_node_is_named(node), ts_node_is_extra(node), ts_node_has_error(node)};
}

NodeFacts root_facts(const TSTree *tree) { return facts(ts_tree_root_node(tree), 0); }

void child_facts(TSNode parent, NodeFacts *out, uint32_t count) {
  TSTreeCursor cursor = ts_tree_cursor_new(parent);
  bool more = ts_tree_cursor_goto_first_child(&cursor);
  for (uint32_t i = 0; more && i < count; more = ++i < count && ts_tree_cursor_goto_next_sibling(&cursor)) {
    out[i] = facts(ts_tree_cursor_current_node(&cursor), ts_tree_cursor_current_field_id(&cursor));
  }
  ts_tree_cursor_delete(&cursor);
}
