// The tables and lexers that tree-sitter generates for a grammar, as versions 14 and 15 of their ABI
// lay them out. The header that declares them cannot be included from another module.
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { OLDEST_ABI = 14, NEWEST_ABI = 15, END_OF_TEXT = 0, START_STATE = 1, MAX_SCANNER_STATE = 1024 };

// What a grammar's lexers see of the text.
typedef struct Reader Reader;
struct Reader {
  int32_t character;
  uint16_t symbol;
  void (*advance)(Reader *, bool skip);
  void (*mark_end)(Reader *);
  uint32_t (*column)(Reader *);
  bool (*at_start)(const Reader *), (*at_end)(const Reader *);
  void (*log)(const Reader *, const char *, ...);
};

enum { SHIFT, REDUCE, ACCEPT };

// A list of actions follows its length.
typedef union {
  struct { uint8_t length; bool unmistakable; } list;  // whether no other token could be read in the place of this one
  uint8_t kind;
  struct { uint8_t kind; uint16_t state; bool extra, repetition; } shift;
  struct { uint8_t kind, count; uint16_t symbol; int16_t precedence; uint16_t production; } reduce;
} Action;

typedef struct { uint16_t first, length; } FieldRange;
typedef struct { uint16_t field; uint8_t child; bool inherited; } FieldEntry;
typedef struct { bool visible, named, supertype; } SymbolFacts;

typedef struct {
  uint32_t abi, symbol_count, alias_count, token_count, external_count;
  uint32_t state_count, dense_count, production_count, field_count;
  uint16_t aliases_per_production;
  const uint16_t *dense_rows, *sparse_rows;
  const uint32_t *sparse_starts;
  const Action *actions;
  const void *symbol_names, *field_names;
  const FieldRange *field_ranges;
  const FieldEntry *field_entries;
  const SymbolFacts *symbols;
  const void *public_symbols, *alias_map;
  const uint16_t *aliases;
  const uint16_t *lex_modes;  // for each state: the lexer's, the scanner's and, from ABI 15, a set of reserved words
  bool (*lex)(Reader *, uint16_t), (*lex_keyword)(Reader *, uint16_t);
  uint16_t word;  // the token that a keyword is first read as
  struct {
    const bool *valid;
    const uint16_t *symbols;
    void *(*create)(void);
    void (*destroy)(void *);
    bool (*scan)(void *, Reader *, const bool *valid);
    unsigned (*save)(void *, char *);
    void (*restore)(void *, const char *, unsigned);
  } scanner;
  const void *primary_states, *name;
  const uint16_t *reserved_words;
  uint16_t reserved_per_set;
} Grammar;
