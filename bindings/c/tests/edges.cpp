// The header from C++: its constants, bad input, limits and threads.

#include <array>
#include <cassert>
#include <memory>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "validoku.h"

namespace {

const std::array<uint8_t, 81> empty{};
const std::string killer = R"({"puzzle": "12..............", "rules": {"constraints": [)"
                           R"({"rule": "cage", "cells": "r1c1 r1c2", "value": 5}]}})";
// Each call sets these, also to NULL.
char *reply, *error;

// Whether a text holds `part`. It is freed.
bool has(char *&text, const char *part) {
  std::unique_ptr<char, decltype(&validoku_free)> owned(std::exchange(text, nullptr), validoku_free);
  return owned && std::string(owned.get()).find(part) != std::string::npos;
}

bool refused(validoku_status status, const char *part) {
  return status == VALIDOKU_BAD_INPUT && has(error, part);
}

void the_constants_are_the_librarys() {
  const std::pair<validoku_verdict, std::string> names[] = {
      {VALIDOKU_VALID, "valid"},           {VALIDOKU_SOLVED, "solved"},
      {VALIDOKU_SOLVABLE, "solvable"},     {VALIDOKU_UNIQUE, "unique"},
      {VALIDOKU_MINIMAL, "minimal"},       {VALIDOKU_CONFLICT, "conflict"},
      {VALIDOKU_INCOMPLETE, "incomplete"}, {VALIDOKU_UNSOLVABLE, "unsolvable"},
      {VALIDOKU_MULTIPLE, "multiple"},     {VALIDOKU_REDUNDANT, "redundant"},
      {VALIDOKU_MALFORMED, "malformed"},   {VALIDOKU_UNDECIDED, "undecided"}};
  for (const auto &[code, name] : names) assert(validoku_verdict_name(code) == name);
  assert(!validoku_verdict_name(255) && std::string(validoku_version()).find('.') == 1);

  const uint8_t cells[] = {0, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
  const std::pair<validoku_require, validoku_verdict> ladder[] = {
      {VALIDOKU_REQUIRE_VALID, VALIDOKU_VALID},       {VALIDOKU_REQUIRE_SOLVED, VALIDOKU_INCOMPLETE},
      {VALIDOKU_REQUIRE_SOLVABLE, VALIDOKU_SOLVABLE}, {VALIDOKU_REQUIRE_UNIQUE, VALIDOKU_UNIQUE},
      {VALIDOKU_REQUIRE_MINIMAL, VALIDOKU_REDUNDANT}};
  for (const auto &[require, expected] : ladder) {
    validoku_verdict verdict;
    assert(validoku_judge(cells, 4, require, nullptr, &verdict, nullptr, &error) == VALIDOKU_OK);
    assert(verdict == expected && !error);
  }
}

void bad_input_is_an_error() {
  validoku_verdict verdict;
  auto judge = [&](const uint8_t *cells, size_t side, validoku_require require, const char *rules) {
    const validoku_options options{rules, 0, 0, 0};
    return validoku_judge(cells, side, require, &options, &verdict, nullptr, &error);
  };
  const uint8_t five[16] = {0, 5};
  assert(!validoku_is_valid(nullptr));
  assert(refused(judge(nullptr, 9, 0, nullptr), "`cells` is NULL"));
  assert(refused(judge(five, 4, 0, nullptr), "\"cell\":\"r1c2\""));
  for (size_t side : {size_t{0}, size_t{26}, SIZE_MAX}) {
    assert(refused(judge(five, side, 0, nullptr), "4 to 25"));
  }
  assert(refused(judge(empty.data(), 9, 5, nullptr), "5 is no validoku_require"));
  assert(refused(judge(empty.data(), 9, 0, "{\"diagonals\": true}"), "diagonals"));
  assert(refused(judge(empty.data(), 9, 0, "{\xff}"), "UTF-8"));
  assert(refused(validoku_judge(empty.data(), 9, 0, nullptr, nullptr, nullptr, &error), "`verdict`"));
  assert(refused(validoku_check_many(five, SIZE_MAX, 4, nullptr, nullptr, &error), "memory"));
  assert(validoku_check_many(nullptr, 0, 9, nullptr, nullptr, nullptr) == VALIDOKU_OK);
  for (const char *question : {"", "{", "\"solve\"", R"({"judge": {"require": "valid", "clue": 1}})"}) {
    assert(refused(validoku_ask(empty.data(), 9, question, nullptr, &reply, &error), "option"));
    assert(!reply);
  }
  validoku_game *game;
  assert(refused(validoku_game_restore("{\"version\":2}", &game, &error), "damaged") && !game);
  assert(refused(validoku_game_play(game, "\"undo\"", 0, &reply, &error), "`game` is NULL"));
  validoku_game_free(game);
}

void a_variant_comes_only_with_its_rules() {
  uint8_t cells[VALIDOKU_MAX_CELLS];
  size_t side;
  assert(refused(validoku_parse(killer.data(), killer.size(), nullptr, cells, &side, &error), "own"));
  assert(!validoku_read(killer.data(), killer.size(), nullptr, &reply, nullptr) && has(reply, "cage"));
  assert(!validoku_read("\0\xff", 2, nullptr, &reply, nullptr) && has(reply, "no-board"));
}

void candidates_and_solutions_are_listed() {
  const uint8_t cells[] = {0, 2, 0, 4, 0, 4, 0, 2, 2, 1, 4, 3, 4, 3, 2, 1};
  assert(!validoku_ask(cells, 4, R"("candidates")", nullptr, &reply, nullptr));
  assert(has(reply, R"("digits":[[1,3],[2],[1,3],[4],)"));
  assert(!validoku_ask(cells, 4, R"({"list_solutions": 5})", nullptr, &reply, nullptr));
  assert(has(reply, "3214143221434321"));
}

void a_timeout_ends_a_search() {
  const validoku_options options{nullptr, UINT64_MAX, 1, 0};
  const char *question = R"({"count_solutions": 18446744073709551615})";
  assert(validoku_ask(empty.data(), 9, question, &options, &reply, &error) == VALIDOKU_CUT_SHORT);
  assert(!reply && has(error, "\"stopped\""));
  int64_t count;
  assert(!validoku_count_many(empty.data(), 1, 9, UINT64_MAX, &options, &count, nullptr));
  assert(count == -1);
}

void a_batch_keeps_its_order_on_threads() {
  const size_t count = 300;
  std::vector<uint8_t> boards(count * 81), solutions(count * 81), verdicts(count);
  boards[200 * 81] = 10;
  const validoku_options options{nullptr, 0, 0, VALIDOKU_EVERY_CORE};
  assert(!validoku_judge_many(boards.data(), count, 9, VALIDOKU_REQUIRE_SOLVABLE, &options,
                              verdicts.data(), solutions.data(), nullptr));
  bool solved[count];
  assert(!validoku_verify_many(boards.data(), solutions.data(), count, 9, nullptr, solved, nullptr));
  for (size_t at = 0; at < count; at++) {
    assert(verdicts[at] == (at == 200 ? VALIDOKU_MALFORMED : VALIDOKU_SOLVABLE));
    assert(solved[at] == (at != 200));
  }
}

void threads_share_a_game() {
  validoku_game *game;
  assert(!validoku_game_new(empty.data(), 9, nullptr, &game, nullptr));
  auto set = [game](const char *action) {
    char *done;
    assert(!validoku_game_play(game, action, 0, &done, nullptr) && has(done, "null"));
  };
  std::thread other(set, R"({"set": {"cell": "r1c1", "digit": 7}})");
  set(R"({"set": {"cell": "r1c2", "digit": 7}})");
  other.join();
  assert(!validoku_game_play(game, "\"conflicts\"", 0, &reply, nullptr) && has(reply, "7 repeats"));
  validoku_game_free(game);
}

}  // namespace

int main() {
  the_constants_are_the_librarys();
  bad_input_is_an_error();
  a_variant_comes_only_with_its_rules();
  candidates_and_solutions_are_listed();
  a_timeout_ends_a_search();
  // Rust frees its handle on a thread that spawns others when that ends, which main never does.
  std::thread(a_batch_keeps_its_order_on_threads).join();
  threads_share_a_game();
}
