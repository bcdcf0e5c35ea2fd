/* Makes each call to a C or C++ file, and so is written in both languages. src/program/log.rs has
 * the protocol, and src/program/native/harness.rs writes validoku_call. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int validoku_call(int wrapper);
void validoku_show(void);

int validoku_arguments[8];
int validoku_cells[81];
int validoku_result;

/* What validoku_call returns. */
enum { UNFIT, NO_RESULT, RESULT };

static int given[81];
static char changed[81 * 14];

/* Notes the cells, if they are the first that differ from the board as it was given. */
void validoku_show(void) {
    if (changed[0] == '\0' && memcmp(given, validoku_cells, sizeof given) != 0) {
        int length = 0;
        for (int cell = 0; cell < 81; cell++) {
            const char *form = cell == 0 ? "[%d" : cell < 80 ? ",%d" : ",%d]";
            length += snprintf(changed + length, 14, form, validoku_cells[cell]);
        }
    }
}

static int read_numbers(FILE *calls, int *numbers, int count) {
    for (int nth = 0; nth < count; nth++) {
        if (fscanf(calls, "%d", &numbers[nth]) != 1) {
            return 0;
        }
    }
    return 1;
}

static void tell(FILE *events, int outcome) {
    if (outcome == UNFIT) {
        fputs("{\"outcome\": {\"unfit\": {\"error\": \"its board is not 9x9\"}}}\n", events);
        return;
    }
    fputs("{\"outcome\": {\"ran\": {", events);
    if (outcome == RESULT) {
        fprintf(events, "\"returned\": %d, ", validoku_result);
    }
    fprintf(events, "\"changed\": %s}}}\n", changed[0] ? changed : "null");
}

int main(void) {
    FILE *calls = fopen("../calls", "r"), *events = fopen("../log", "a");
    if (!calls || !events) {
        return 1;
    }
    fputs("{\"loaded\": {}}\n", events);
    fflush(events);
    const char *next_call = getenv("VALIDOKU_NEXT_CALL");
    int wrapper, count;
    while (fscanf(calls, "%d %d", &wrapper, &count) == 2 && count <= 8 &&
           read_numbers(calls, validoku_arguments, count) && read_numbers(calls, given, 81)) {
        memcpy(validoku_cells, given, sizeof given);
        changed[0] = '\0';
        if (next_call) {
            puts(next_call);
        }
        tell(events, validoku_call(wrapper));
        fflush(NULL);
    }
    return 0;
}
