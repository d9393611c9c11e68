// Runs a grammar's own lexers over a text, which must be valid UTF-8.
#include <string.h>

#include "parser.h"

enum { BYTE_ORDER_MARK = 0xfeff, NO_LEX_STATE = 0xffff };
#define UNMARKED UINT32_MAX

static inline void seek(Lexer *lexer, uint32_t at) {
  lexer->at = lexer->next = at;
  int32_t character = at < lexer->length ? lexer->text[lexer->next++] : 0;
  if (__builtin_expect(character >= 0x80, 0)) {
    int more = 1 + (character >= 0xe0) + (character >= 0xf0);
    for (character &= 0x3f >> more; more > 0; more--) character = character << 6 | (lexer->text[lexer->next++] & 0x3f);
  }
  lexer->reader.character = character;
}

static void advance(Reader *reader, bool skip) {
  Lexer *lexer = (Lexer *)reader;
  if (skip && lexer->at < lexer->length) lexer->token_start = lexer->next;
  seek(lexer, lexer->next);
}

static void mark_end(Reader *reader) { ((Lexer *)reader)->token_end = ((Lexer *)reader)->at; }

static bool at_end(const Reader *reader) { return ((const Lexer *)reader)->at == ((const Lexer *)reader)->length; }

static bool at_start(const Reader *reader) { return ((const Lexer *)reader)->at == 0 && !at_end(reader); }

static uint32_t column(Reader *reader) {
  const Lexer *lexer = (Lexer *)reader;
  uint32_t characters = 0;
  for (uint32_t at = lexer->at; at > 0 && lexer->text[at - 1] != '\n'; at--) characters += (lexer->text[at - 1] & 0xc0) != 0x80;
  return characters;
}

static void ignore(const Reader *reader, const char *format, ...) {}

static uint16_t state_length(const Lexer *lexer, uint32_t state) {
  uint16_t length;
  memcpy(&length, lexer->states.at + state, sizeof length);
  return length;
}

bool same_scanner_state(const Lexer *lexer, uint32_t a, uint32_t b) {
  uint16_t length = state_length(lexer, a);
  return a == b || (length == state_length(lexer, b) && !memcmp(lexer->states.at + a, lexer->states.at + b, sizeof length + length));
}

// save_state gives the scanner's state, as an earlier one if it is the same.
static uint32_t save_state(Lexer *lexer, const Grammar *grammar, uint32_t earlier) {
  uint32_t state = lexer->states.length;
  uint16_t length;
  RESERVE(lexer->states, sizeof length + MAX_SCANNER_STATE);
  length = grammar->scanner.save(lexer->scanner, lexer->states.at + state + sizeof length);
  memcpy(lexer->states.at + state, &length, sizeof length);
  if (same_scanner_state(lexer, state, earlier)) return earlier;
  lexer->states.length += sizeof length + length;
  return state;
}

void open_lexer(Lexer *lexer, const Grammar *grammar, const char *text, uint32_t length) {
  lexer->reader = (Reader){0, 0, advance, mark_end, column, at_start, at_end, ignore};
  lexer->text = (const uint8_t *)text;
  lexer->length = length;
  lexer->last.at = UNMARKED;
  lexer->scanner = grammar->external_count ? grammar->scanner.create() : NULL;
  lexer->states.length = 0;
  RESERVE(lexer->states, sizeof(uint16_t));
  memset(lexer->states.at, 0, lexer->states.length = sizeof(uint16_t));  // the first state is empty
}

void close_lexer(Lexer *lexer, const Grammar *grammar) {
  if (lexer->scanner) grammar->scanner.destroy(lexer->scanner);
  lexer->text = NULL;
}

static Reader *begin(Lexer *lexer, uint32_t at) {
  seek(lexer, at);
  if (at == 0 && lexer->reader.character == BYTE_ORDER_MARK) seek(lexer, lexer->next);
  lexer->token_start = lexer->at;
  lexer->token_end = UNMARKED;
  lexer->reader.symbol = 0;
  return &lexer->reader;
}

static Token finish(const Lexer *lexer, uint16_t symbol, uint32_t scanner_state) {
  uint32_t end = lexer->token_end == UNMARKED ? lexer->at : lexer->token_end;
  return (Token){lexer->token_start < end ? lexer->token_start : end, end, scanner_state, symbol, false};
}

static int mode_length(const Grammar *grammar) { return grammar->abi == OLDEST_ABI ? 2 : 3; }

static const uint16_t *lex_mode(const Grammar *grammar, uint16_t state) { return grammar->lex_modes + state * mode_length(grammar); }

bool is_reserved(const Grammar *grammar, uint16_t state, uint16_t symbol) {
  uint16_t set = grammar->abi == OLDEST_ABI ? 0 : lex_mode(grammar, state)[2];
  for (uint16_t i = 0; set && i < grammar->reserved_per_set; i++) {
    if (grammar->reserved_words[set * grammar->reserved_per_set + i] == symbol) return true;
  }
  return false;
}

// A word is a keyword only where the grammar takes or reserves that keyword.
static void read_keyword(Parser *p, uint16_t state, Token *token) {
  const Grammar *grammar = p->table->grammar;
  Lexer *lexer = &p->lexer;
  token->is_keyword = grammar->lex_keyword(begin(lexer, token->start), 0);
  uint16_t keyword = lexer->reader.symbol;
  if (token->is_keyword && lexer->token_end == token->end && (look_up(p->table, state, keyword) || is_reserved(grammar, state, keyword))) {
    token->symbol = keyword;
  }
}

// The hand-written scanner, if the state has a use for it, comes before the generated lexer.
static bool read_token(Parser *p, uint32_t at, uint16_t state, uint32_t scanner_state, Token *token) {
  const Grammar *grammar = p->table->grammar;
  const uint16_t *mode = lex_mode(grammar, state);
  Lexer *lexer = &p->lexer;
  if (mode[1]) {
    grammar->scanner.restore(lexer->scanner, lexer->states.at + scanner_state + sizeof(uint16_t), state_length(lexer, scanner_state));
    bool found = grammar->scanner.scan(lexer->scanner, begin(lexer, at), grammar->scanner.valid + mode[1] * grammar->external_count);
    p->fuel -= lexer->at - at;
    if (found) {
      *token = finish(lexer, grammar->scanner.symbols[lexer->reader.symbol], save_state(lexer, grammar, scanner_state));
      return true;
    }
  }
  bool found = grammar->lex(begin(lexer, at), mode[0]);
  p->fuel -= lexer->at - at;
  *token = finish(lexer, lexer->reader.symbol, scanner_state);
  if (found && token->symbol == grammar->word && grammar->word) read_keyword(p, state, token);
  return found;
}

// fits_last reports whether the token that was last read, in another state, serves in this one.
static bool fits_last(Parser *p, uint16_t state) {
  const Grammar *grammar = p->table->grammar;
  const Token *token = &p->lexer.last.token;
  const uint16_t *mode = lex_mode(grammar, state);
  Action actions = grammar->actions[look_up(p->table, state, token->symbol)];
  if (actions.list.length && !memcmp(mode, lex_mode(grammar, p->lexer.last.state), mode_length(grammar) * sizeof *mode) &&
      (token->symbol != grammar->word || (!token->is_keyword && state == p->lexer.last.state))) {
    return true;
  }
  return (token->start < token->end || token->symbol == END_OF_TEXT) && !mode[1] && actions.list.unmistakable;
}

Found next_token(Parser *p, Head head, Token *token) {
  Lexer *lexer = &p->lexer;
  uint32_t at = p->links.at[head.top].at;
  uint16_t state = p->links.at[head.top].state;
  if (lex_mode(p->table->grammar, state)[0] == NO_LEX_STATE) {
    *token = (Token){.symbol = END_OF_TEXT};
    return END_OF_EXTRA;
  }
  if (at == lexer->last.at && same_scanner_state(lexer, head.scanner_state, lexer->last.scanner_state) && fits_last(p, state)) {
    *token = lexer->last.token;
    return TOKEN;
  }
  if (!read_token(p, at, state, head.scanner_state, token)) return NO_TOKEN;
  lexer->last.token = *token, lexer->last.at = at, lexer->last.state = state, lexer->last.scanner_state = head.scanner_state;
  return TOKEN;
}
