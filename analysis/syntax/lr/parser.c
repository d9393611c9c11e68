// A generalised LR parser. Where the table has several actions, each gets a head of its own. Heads
// share the stack below them, end at a token that they cannot take, and merge when they meet.
#include "parser.h"

#include <stdlib.h>
#include <string.h>

static inline uint32_t push(Parser *p, uint32_t below, uint32_t item, uint16_t state) {
  RESERVE(p->links, 1);
  const Item *pushed = &p->items.at[item];
  p->links.at[p->links.length] = (Link){item, below, pushed->end, 0, p->links.at[below].precedence + pushed->precedence, state, pushed->extra};
  return p->links.length++;
}

static inline void add_to_path(Parser *p, uint32_t item) {
  RESERVE(p->path, 1);
  p->path.at[p->path.length++] = item;
}

static void follow_trail(Parser *p, uint32_t trail) {
  uint32_t length = 0;
  for (uint32_t step = trail; step; step = p->trails.at[step].above) length++;
  p->path.length = 0;
  RESERVE(p->path, length);
  for (p->path.length = length; trail; trail = p->trails.at[trail].above) p->path.at[--length] = p->trails.at[trail].item;
}

// enclose makes the path the children of an item, less some items at its end.
static inline uint32_t enclose(Parser *p, Item parent, uint32_t left_out) {
  const Item *items = p->items.at;
  const uint32_t *path = p->path.at + left_out;
  uint32_t count = p->path.length - left_out;
  RESERVE(p->children, count);
  parent.first = p->children.length;
  parent.count = count;
  for (uint32_t i = 0, *children = p->children.at + parent.first; i < count; i++) {
    children[i] = path[count - 1 - i];
    parent.precedence += items[children[i]].precedence;
  }
  p->children.length += count;
  p->fuel = count > UINT16_MAX ? 0 : p->fuel - p->path.length;
  if (count > 0) parent.start = items[path[count - 1]].start, parent.end = items[path[0]].end;
  return add_item(p, parent);
}

static inline uint32_t extras_at_end(const Parser *p) {
  uint32_t count = 0;
  while (count < p->path.length && p->items.at[p->path.at[count]].extra) count++;
  return count;
}

// reduction is the item that an action makes of the path. Extras at the path's end stay outside it.
static inline uint32_t reduction(Parser *p, uint32_t below, Action action) {
  uint32_t at = p->links.at[below].at;
  Item parent = {at, at, .precedence = action.reduce.precedence, .symbol = action.reduce.symbol, .production = action.reduce.production,
                 .places = action.reduce.count};
  return enclose(p, parent, extras_at_end(p));
}

// push_reduction puts the reduction of the path on the stack, and then the extras that it left outside.
static inline uint32_t push_reduction(Parser *p, uint32_t below, uint32_t item, Found ahead) {
  uint16_t before = p->links.at[below].state, state = look_up(p->table, before, p->items.at[item].symbol);
  p->items.at[item].extra = ahead == END_OF_EXTRA && state == before;
  uint32_t top = push(p, below, item, state);
  for (uint32_t extras = extras_at_end(p); extras > 0; extras--) top = push(p, top, p->path.at[extras - 1], state);
  return top;
}

// reduce_alone serves the only head where it has one action and one way down, which is nearly always.
static inline bool reduce_alone(Parser *p, Action action, Found ahead) {
  uint32_t below = p->heads[0].top;
  p->path.length = 0;
  for (uint32_t wanted = action.reduce.count; wanted > 0; below = p->links.at[below].below) {
    if (p->links.at[below].other) return false;
    add_to_path(p, p->links.at[below].item);
    wanted -= !p->links.at[below].extra;
  }
  p->links.length = below < p->merged ? p->merged : below + 1;  // nothing leads to the later links
  p->heads[0].top = push_reduction(p, below, reduction(p, below, action), ahead);
  return true;
}

// reduce_best takes the best of the ways that end where the first does, and strikes them all out.
static uint32_t reduce_best(Parser *p, Way *ways, uint32_t count, Action action, Found ahead) {
  uint32_t below = ways[0].below, best = 0, trail = 0;
  for (uint32_t i = 0; i < count; i++) {
    if (ways[i].below != below) continue;
    follow_trail(p, ways[i].trail);
    uint32_t item = reduction(p, below, action);
    if (!best || is_better(p, item, best)) best = item, trail = ways[i].trail;
    ways[i].below = 0;
  }
  if (count > 1) follow_trail(p, trail);
  return push_reduction(p, below, best, ahead);
}

// reduce adds a head for each place at which an action's reduction can end.
static void reduce(Parser *p, uint32_t from, Action action, Found ahead) {
  Way ways[MAX_WAYS];
  uint32_t count = find_ways(p, p->heads[from].top, action.reduce.count, ways);
  for (uint32_t i = 0; i < count && p->head_count < MAX_HEADS; i++) {
    if (!ways[i].below) continue;
    Head head = {reduce_best(p, ways + i, count - i, action, ahead), p->heads[from].scanner_state};
    uint32_t met = 0;
    while (met < p->head_count && (met == from || !merge_heads(p, p->heads[met], head))) met++;
    if (met == p->head_count) p->heads[p->head_count++] = head;
  }
}

static inline void shift(Parser *p, Head *head, const Token *token, Action action) {
  uint32_t item = add_item(p, (Item){token->start, token->end, .symbol = token->symbol, .extra = action.shift.extra});
  *head = (Head){push(p, head->top, item, action.shift.extra ? p->links.at[head->top].state : action.shift.state), token->scanner_state};
}

// accept offers a root for each way down. It takes in the extras around it, and runs to the end of the text.
static void accept(Parser *p, uint32_t top, const Token *end) {
  Way ways[MAX_WAYS];
  for (uint32_t i = 0, count = find_ways(p, top, 1, ways); i < count; i++) {
    follow_trail(p, ways[i].trail);
    Item inner = p->items.at[p->path.at[--p->path.length]];
    for (uint32_t child = inner.count; child > 0; child--) add_to_path(p, p->children.at[inner.first + child - 1]);
    for (const Link *link = &p->links.at[ways[i].below]; link->below; link = &p->links.at[link->below]) {
      if (link->other) p->fuel = 0;
      add_to_path(p, link->item);
    }
    uint32_t root = enclose(p, (Item){end->start, .symbol = inner.symbol, .production = inner.production, .places = inner.places}, 0);
    p->items.at[root].end = end->end;
    if (!p->root || is_better(p, root, p->root)) p->root = root;
  }
}

// step takes a head past its next token, and reports whether it goes on. Of the heads that reductions
// make, the last takes its place, and the others read their own token when their turn comes.
static inline bool step(Parser *p, uint32_t index) {
  const Grammar *grammar = p->table->grammar;
  Head *head = &p->heads[index];
  Token token;
  for (Found ahead = next_token(p, *head, &token); ahead != NO_TOKEN && p->fuel > 0;) {
    uint16_t state = p->links.at[head->top].state;
    const Action *actions = grammar->actions + look_up(p->table, state, token.symbol);
    uint32_t heir = 0, length = actions->list.length;
    length -= length > 1 && actions[length].kind == SHIFT && actions[length].shift.repetition;
    bool reduced = p->head_count == 1 && length == 1 && actions[1].kind == REDUCE && reduce_alone(p, actions[1], ahead);
    for (uint32_t i = 1; !reduced && i <= length; i++) {
      if (actions[i].kind == SHIFT) {
        shift(p, head, &token, actions[i]);
        return true;
      }
      if (actions[i].kind != REDUCE) {
        if (actions[i].kind == ACCEPT) accept(p, head->top, &token);
        return false;
      }
      uint32_t next = p->head_count;
      reduce(p, index, actions[i], ahead);
      if (p->head_count > next) heir = next;
    }
    if (heir) {
      *head = p->heads[heir];
      memmove(p->heads + heir, p->heads + heir + 1, (--p->head_count - heir) * sizeof *head);
    }
    if (reduced || heir) {
      if (ahead == END_OF_EXTRA) ahead = next_token(p, *head, &token);
    } else if (token.is_keyword && token.symbol != grammar->word && !is_reserved(grammar, state, token.symbol)) {
      token.symbol = grammar->word;
    } else {
      break;
    }
  }
  return false;
}

// run moves the heads in rounds, each until it has caught up with the foremost.
static void run(Parser *p) {
  for (uint32_t foremost = 0; p->head_count > 0;) {
    for (uint32_t i = 0; i < p->head_count; i++) {
      bool alive;
      do alive = step(p, i);
      while (alive && p->links.at[p->heads[i].top].at < foremost + (i == 0));
      if (alive) foremost = p->links.at[p->heads[i].top].at;
      else p->heads[i].top = 0;
    }
    if (p->head_count > 1 || !p->heads[0].top) rank_heads(p);
  }
}

uint32_t parse(Parser *p, Table *table, const char *text, uint32_t length) {
  if (p->items.length == 0) add_item(p, (Item){0});
  p->links.length = 0;
  RESERVE(p->links, 2);
  p->links.at[p->links.length++] = (Link){0};
  p->heads[0] = (Head){push(p, 0, 0, START_STATE)};
  p->table = table, p->head_count = 1, p->root = p->merged = 0;
  p->fuel = LEAST_FUEL + (int64_t)length * FUEL_PER_BYTE;
  open_lexer(&p->lexer, table->grammar, text, length);
  run(p);
  close_lexer(&p->lexer, table->grammar);
  return p->fuel > 0 ? p->root : 0;
}

void clear_parser(Parser *p) {
  free(p->items.at);
  free(p->children.at);
  free(p->links.at);
  free(p->trails.at);
  free(p->path.at);
  free(p->lexer.states.at);
  *p = (Parser){0};
}
