/* validoku checks Sudoku boards. docs/c.md is the manual.
 *
 * A board is side * side bytes, row by row, with 0 for empty. Its side is 4 to 25.
 *
 * You own all that you pass, and no call keeps a pointer to it. Each `char *` that a call gives you
 * is yours too: free it with validoku_free. An output must not overlap an input. Texts are UTF-8.
 *
 * A call that can fail returns a status, and takes `error` last. Unless that is NULL, it is set to
 * the JSON of a Fault, or to NULL on success. After a failure a reply or a game is NULL, and other
 * outputs are unspecified. Every call is safe from any thread, also on a shared game. */

#ifndef VALIDOKU_H
#define VALIDOKU_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define VALIDOKU_MAX_CELLS 625
#define VALIDOKU_EVERY_CORE UINT32_MAX

typedef int32_t validoku_status;
enum {
  /* Also where the verdict is a failure, or VALIDOKU_UNDECIDED. */
  VALIDOKU_OK = 0,
  /* A board, text, option or move is wrong, or a pointer is NULL. */
  VALIDOKU_BAD_INPUT = 1,
  /* The budget or the time ran out, in a call whose result has no way to say so. */
  VALIDOKU_CUT_SHORT = 2,
  /* A bug in validoku. No panic reaches the caller, but running out of memory aborts. */
  VALIDOKU_INTERNAL = 3
};

/* The question that a board must answer with yes. */
typedef uint8_t validoku_require;
enum {
  VALIDOKU_REQUIRE_VALID = 0,
  VALIDOKU_REQUIRE_SOLVED = 1,
  VALIDOKU_REQUIRE_SOLVABLE = 2,
  VALIDOKU_REQUIRE_UNIQUE = 3,
  VALIDOKU_REQUIRE_MINIMAL = 4
};

/* The verdicts of the flat calls. The first five pass. */
typedef uint8_t validoku_verdict;
enum {
  VALIDOKU_VALID = 0,
  VALIDOKU_SOLVED = 1,
  VALIDOKU_SOLVABLE = 2,
  VALIDOKU_UNIQUE = 3,
  VALIDOKU_MINIMAL = 4,
  VALIDOKU_CONFLICT = 6,
  VALIDOKU_INCOMPLETE = 7,
  VALIDOKU_UNSOLVABLE = 8,
  VALIDOKU_MULTIPLE = 9,
  VALIDOKU_REDUNDANT = 10,
  /* In a batch, a value is out of range. */
  VALIDOKU_MALFORMED = 14,
  VALIDOKU_UNDECIDED = 15
};

/* Zero is the default of each field, and a NULL pointer that of them all. */
typedef struct validoku_options {
  /* The rules in their JSON form. The default is ordinary Sudoku. */
  const char *rules;
  /* The search steps of each board. The default is 500,000. */
  uint64_t budget;
  /* The time that the whole call may search. The default is no limit. */
  uint32_t timeout_ms;
  /* The threads that search a batch, or VALIDOKU_EVERY_CORE. The default is the caller's alone.
   * If the main thread starts others, valgrind reports the Rust runtime's handle on it, 48 bytes,
   * as possibly lost. */
  uint32_t threads;
} validoku_options;

/* These two texts are never freed. A number that is no verdict has the name NULL. */
const char *validoku_version(void);
const char *validoku_verdict_name(validoku_verdict verdict);

/* Frees a reply or an error. NULL is ignored. */
void validoku_free(char *text);

/* One board */

/* Whether a classic 9x9 board keeps the rules. It is false for NULL, and for a value above 9. */
bool validoku_is_valid(const uint8_t *cells);

/* Unless `solution` is NULL, it gets a solution, or zeros if none was found. */
validoku_status validoku_judge(const uint8_t *cells, size_t side, validoku_require require,
                               const validoku_options *options, validoku_verdict *verdict,
                               uint8_t *solution, char **error);

/* Answers a question in JSON, such as "repairs" or {"judge": {"require": "unique"}}. */
validoku_status validoku_ask(const uint8_t *cells, size_t side, const char *question,
                             const validoku_options *options, char **reply, char **error);

/* Many boards
 *
 * `count` boards lie end to end, and so do their answers and solutions. There is one result for
 * each. A value out of range fails its own board and no other. */

validoku_status validoku_check_many(const uint8_t *boards, size_t count, size_t side,
                                    const validoku_options *options, bool *valid, char **error);

/* Unless `solutions` is NULL, each board leaves a solution there, or zeros. */
validoku_status validoku_judge_many(const uint8_t *boards, size_t count, size_t side,
                                    validoku_require require, const validoku_options *options,
                                    validoku_verdict *verdicts, uint8_t *solutions, char **error);

/* The number of solutions up to `limit`, or -1 where the search did not end. */
validoku_status validoku_count_many(const uint8_t *boards, size_t count, size_t side,
                                    uint64_t limit, const validoku_options *options,
                                    int64_t *counts, char **error);

validoku_status validoku_verify_many(const uint8_t *boards, const uint8_t *answers, size_t count,
                                     size_t side, const validoku_options *options, bool *correct,
                                     char **error);

/* Partial credit from 0 to 1. The stored `solutions` may be NULL. */
validoku_status validoku_score_many(const uint8_t *boards, const uint8_t *answers,
                                    const uint8_t *solutions, size_t count, size_t side,
                                    const validoku_options *options, double *scores, char **error);

/* Text
 *
 * `text` has `length` bytes. `reading` is NULL, or a JSON object with any of the texts "format",
 * "symbols", "puzzle_column" and "answer_column", and the flags "ignore_drawings",
 * "ignore_rules_text", "ignore_marks" and "trust_solution". */

/* The one board of a text. `cells` needs room for VALIDOKU_MAX_CELLS. A puzzle with rules of its
 * own is refused: validoku_read gives it with them. */
validoku_status validoku_parse(const char *text, size_t length, const char *reading, uint8_t *cells,
                               size_t *side, char **error);

/* Every Record of a text, as JSON Lines. It has a classic "board", or else "clues" and the "rules"
 * to put in the options. */
validoku_status validoku_read(const char *text, size_t length, const char *reading, char **reply,
                              char **error);

/* Games */

typedef struct validoku_game validoku_game;

/* The game keeps the rules and the budget of `options`. */
validoku_status validoku_game_new(const uint8_t *cells, size_t side,
                                  const validoku_options *options, validoku_game **game,
                                  char **error);

/* Opens what the action "save" gave, here or in any other package. */
validoku_status validoku_game_restore(const char *saved, validoku_game **game, char **error);

/* Carries out an action in JSON, such as "undo" or {"set": {"cell": "r1c3", "digit": 4}}. */
validoku_status validoku_game_play(validoku_game *game, const char *action, uint32_t timeout_ms,
                                   char **reply, char **error);

/* No other call may be using the game. NULL is ignored. */
void validoku_game_free(validoku_game *game);

#ifdef __cplusplus
}
#endif

#endif
