#pragma once
#include <stddef.h>

#include "grammar.h"

// A grammar with a row for each state, by symbol. Sparse rows are filled in when they are first needed.
typedef struct {
  const Grammar *grammar;
  const uint16_t *rows[];
} Table;

// An item is a token or a reduction. Items and links are named by their indexes, and 0 is none.
typedef struct {
  uint32_t start, end;
  uint32_t first;  // of its children, in Parser.children
  int32_t precedence;
  uint16_t count, symbol, production;
  uint8_t places;  // how many of its children are no extras
  bool extra;      // it may stand anywhere, as a comment does
} Item;

// A link is an item on the stack, with the state and the place to which it leads.
typedef struct {
  uint32_t item, below, at;
  uint32_t other;      // the next link that leads to the same state and place
  int32_t precedence;  // the best of all ways to here
  uint16_t state;
  bool extra;
} Link;

// A head is one reading of the text so far. Its top is 0 once it has ended.
typedef struct { uint32_t top, scanner_state; } Head;

// A trail is a step of a way down the stack.
typedef struct { uint32_t item, above; } Trail;

typedef struct { uint32_t start, end, scanner_state; uint16_t symbol; bool is_keyword; } Token;

#define LIST(type) struct { type *at; uint32_t length, room; }
#define RESERVE(list, more) \
  if ((list).room - (list).length < (more)) (list).at = grow((list).at, &(list).room, (list).length + (more), sizeof *(list).at)
void *grow(void *, uint32_t *room, uint32_t least, size_t size);

typedef struct {
  Reader reader;
  const uint8_t *text;
  uint32_t length, at, next, token_start, token_end;
  void *scanner;
  LIST(char) states;  // of the scanner, each after its length
  struct { Token token; uint32_t at, scanner_state; uint16_t state; } last;  // and what it was read from
} Lexer;

// tree-sitter's bounds, which decide what readings it drops.
enum { KEPT_HEADS = 6, MAX_HEADS = 11, MAX_LINKS = 8, MAX_WAYS = 64 };

typedef struct {
  LIST(Item) items;
  LIST(uint32_t) children;
  LIST(Link) links;
  LIST(Trail) trails;
  LIST(uint32_t) path;  // items of the stack, last first
  Table *table;
  Lexer lexer;
  Head heads[MAX_HEADS];
  uint32_t head_count, root;
  uint32_t merged;  // how many links there were at the last merge
  int64_t fuel;     // the parse is given up when it runs out
} Parser;

// Fuel keeps time and memory in proportion to the text. A byte that is read costs one unit.
enum { FUEL_PER_BYTE = 256, FUEL_PER_ITEM = 32, LEAST_FUEL = 1 << 18 };

// add_item gives the index of a copy.
static inline uint32_t add_item(Parser *p, Item item) {
  RESERVE(p->items, 1);
  p->fuel -= FUEL_PER_ITEM;
  p->items.at[p->items.length] = item;
  return p->items.length++;
}

// A way is where a reduction ends on the stack, and the trail that leads there.
typedef struct { uint32_t below, trail, wanted; } Way;

uint32_t find_ways(Parser *, uint32_t top, uint32_t count, Way found[MAX_WAYS]);
bool merge_heads(Parser *, Head into, Head);
void rank_heads(Parser *);
bool is_better(Parser *, uint32_t item, uint32_t than);

Table *new_table(const Grammar *);
const uint16_t *fill_row(Table *, uint16_t state);

// look_up gives the actions for a token, or the state after any other symbol. 0 is neither.
static inline uint16_t look_up(Table *table, uint16_t state, uint16_t symbol) {
  const uint16_t *row = __atomic_load_n(&table->rows[state], __ATOMIC_ACQUIRE);
  return (row ? row : fill_row(table, state))[symbol];
}

// What next_token finds. Within an extra of several tokens, the grammar may reduce without looking ahead.
typedef enum { NO_TOKEN, TOKEN, END_OF_EXTRA } Found;

void open_lexer(Lexer *, const Grammar *, const char *text, uint32_t length);
void close_lexer(Lexer *, const Grammar *);
Found next_token(Parser *, Head, Token *);
bool is_reserved(const Grammar *, uint16_t state, uint16_t symbol);
bool same_scanner_state(const Lexer *, uint32_t, uint32_t);

// parse adds a text's items to those that the parser holds, and gives the root, or 0.
uint32_t parse(Parser *, Table *, const char *text, uint32_t length);
void clear_parser(Parser *);
