#include <stdlib.h>

#include "parser.h"

static void *checked(void *memory) {
  if (!memory) abort();  // as tree-sitter does
  return memory;
}

void *grow(void *list, uint32_t *room, uint32_t least, size_t size) {
  *room = least + least / 2 + 1024;
  return checked(realloc(list, *room * size));
}

Table *new_table(const Grammar *grammar) {
  Table *table = checked(calloc(1, sizeof(Table) + grammar->state_count * sizeof *table->rows));
  table->grammar = grammar;
  for (uint32_t state = 0; state < grammar->dense_count; state++) {
    table->rows[state] = grammar->dense_rows + state * grammar->symbol_count;
  }
  return table;
}

// A sparse row is a number of groups, each a value, a number of symbols and those symbols.
const uint16_t *fill_row(Table *table, uint16_t state) {
  const Grammar *grammar = table->grammar;
  uint16_t *row = checked(calloc(grammar->symbol_count, sizeof *row));
  const uint16_t *sparse = grammar->sparse_rows + grammar->sparse_starts[state - grammar->dense_count];
  for (uint16_t groups = *sparse++; groups > 0; groups--) {
    uint16_t value = *sparse++;
    for (uint16_t symbols = *sparse++; symbols > 0; symbols--) row[*sparse++] = value;
  }
  const uint16_t *earlier = NULL;
  if (__atomic_compare_exchange_n(&table->rows[state], &earlier, row, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) return row;
  free(row);  // another thread was first
  return earlier;
}
