// What it takes to follow several readings at once. Many grammars leave two readings of common code
// unranked, and tree-sitter then keeps the one that it met first. So the order in which heads and ways
// are taken is tree-sitter's throughout.
#include <string.h>

#include "parser.h"

static void descend(Parser *p, Way *way, const Link *link) {
  RESERVE(p->trails, 1);
  p->trails.at[p->trails.length] = (Trail){link->item, way->trail};
  *way = (Way){link->below, p->trails.length++, way->wanted - !link->extra};
  p->fuel--;
}

// find_ways lists the ways down from a link that pass count items, extras aside, shortest first.
uint32_t find_ways(Parser *p, uint32_t top, uint32_t count, Way found[MAX_WAYS]) {
  Way open[MAX_WAYS];
  uint32_t open_count = 1, found_count = 0;
  open[0] = (Way){top, 0, count};
  p->trails.length = 0;
  RESERVE(p->trails, 1);
  p->trails.length = 1;
  while (open_count > 0 && p->fuel > 0) {
    for (uint32_t i = 0, left = open_count; left > 0; left--) {
      if (open[i].wanted == 0) {
        found[found_count++] = open[i];
        memmove(open + i, open + i + 1, (--open_count - i) * sizeof *open);
        continue;
      }
      const Link *link = &p->links.at[open[i].below];
      for (uint32_t other = link->other; other; other = p->links.at[other].other) {
        if (open_count + found_count == MAX_WAYS) return p->fuel = 0;
        open[open_count] = open[i];
        descend(p, &open[open_count++], &p->links.at[other]);
      }
      descend(p, &open[i++], link);
    }
  }
  return found_count;
}

// is_better ranks two readings by precedence, and then by the first symbol or length in which they differ.
bool is_better(Parser *p, uint32_t item, uint32_t than) {
  const Item *items = p->items.at;
  if (items[item].precedence != items[than].precedence) return items[item].precedence > items[than].precedence;
  for (p->path.length = 0;; item = p->path.at[--p->path.length], than = p->path.at[--p->path.length]) {
    const Item *a = &items[item], *b = &items[than];
    if (a->symbol != b->symbol) return a->symbol < b->symbol;
    if (a->count != b->count) return a->count < b->count;
    RESERVE(p->path, 2u * a->count);
    for (uint32_t i = a == b ? 0 : a->count; i > 0; i--, p->fuel--) {
      p->path.at[p->path.length++] = p->children.at[b->first + i - 1];
      p->path.at[p->path.length++] = p->children.at[a->first + i - 1];
    }
    if (p->path.length == 0) return false;
  }
}

static bool look_alike(const Parser *p, const Link *first, const Link *second) {
  const Item *a = &p->items.at[first->item], *b = &p->items.at[second->item];
  return a->symbol == b->symbol && a->start == b->start && a->count == b->count && a->extra == b->extra &&
         p->links.at[first->below].at == p->links.at[second->below].at;
}

static void raise_to(int32_t *precedence, int32_t least) {
  if (*precedence < least) *precedence = least;
}

enum { MAX_MERGE_DEPTH = 200 };

static void merge_links(Parser *, uint32_t into, uint32_t from, int depth);

// add_link gives a place on the stack one more way down, unless it has one like it.
static void add_link(Parser *p, uint32_t into, Link link, int depth) {
  if (link.below == into || !link.below) return;
  int32_t precedence = p->links.at[link.below].precedence + p->items.at[link.item].precedence;
  uint32_t last = 0, count = 0;
  for (uint32_t each = into; each; last = each, each = p->links.at[each].other, count++) {
    Link *known = &p->links.at[each];
    if (!look_alike(p, known, &link)) continue;
    if (known->below == link.below) {
      if (p->items.at[link.item].precedence > p->items.at[known->item].precedence) {
        known->item = link.item;
        p->links.at[into].precedence = precedence;
      }
      return;
    }
    if (p->links.at[known->below].state == p->links.at[link.below].state) {
      merge_links(p, known->below, link.below, depth + 1);
      raise_to(&p->links.at[into].precedence, precedence);
      return;
    }
  }
  if (count == MAX_LINKS) return;
  RESERVE(p->links, 1);
  link.other = 0;
  p->links.at[last].other = p->links.length;
  p->links.at[p->links.length++] = link;
  p->merged = p->links.length;
  raise_to(&p->links.at[into].precedence, precedence);
}

static void merge_links(Parser *p, uint32_t into, uint32_t from, int depth) {
  if (depth > MAX_MERGE_DEPTH) p->fuel = 0;
  for (; from && --p->fuel > 0; from = p->links.at[from].other) add_link(p, into, p->links.at[from], depth);
}

// merge_heads reports whether two heads have the same future, and then gives the first the past of both.
bool merge_heads(Parser *p, Head into, Head head) {
  const Link *a = &p->links.at[into.top], *b = &p->links.at[head.top];
  if (!into.top || a->state != b->state || a->at != b->at || !same_scanner_state(&p->lexer, into.scanner_state, head.scanner_state)) {
    return false;
  }
  merge_links(p, into.top, head.top, 0);
  return true;
}

// rank_heads drops the heads that have ended, merges those that meet, and keeps the best of the rest in order.
void rank_heads(Parser *p) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < p->head_count; i++) {
    Head head = p->heads[i];
    for (uint32_t j = 0; head.top && j < kept; j++) {
      Head earlier = p->heads[j];
      if (merge_heads(p, earlier, head)) {
        head.top = 0;
      } else if (p->links.at[head.top].precedence > p->links.at[earlier.top].precedence) {
        p->heads[j] = head;
        head = earlier;
      }
    }
    if (head.top) p->heads[kept++] = head;
  }
  p->head_count = kept < KEPT_HEADS ? kept : KEPT_HEADS;
}
