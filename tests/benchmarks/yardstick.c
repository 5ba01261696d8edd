/* What a plain loop on one thread can do. yardstick.py compiles and times it.

   Cards are 5x5, of 90 balls, and a row or a column wins. Each cell is given the call on which its number comes, by
   a partial shuffle. It takes the players and the games, and prints the mean call of the first win. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 5, CELLS = SIDE * SIDE, BALLS = 90 };

static uint64_t bits = 0x9e3779b97f4a7c15;
static uint8_t calls[BALLS];

/* Marsaglia's xorshift, scaled to the bound by a multiplication. */
static inline unsigned random_under(unsigned bound) {
    bits ^= bits << 13;
    bits ^= bits >> 7;
    bits ^= bits << 17;
    return (bits >> 32) * bound >> 32;
}

static inline void deal(void) {
    for (unsigned cell = 0; cell < CELLS; cell++) {
        unsigned other = cell + random_under(BALLS - cell);
        uint8_t chosen = calls[other];
        calls[other] = calls[cell];
        calls[cell] = chosen;
    }
}

static inline int last_call(int start, int stride) {
    int last = 0;
    for (int step = 0; step < SIDE; step++)
        last = calls[start + step * stride] > last ? calls[start + step * stride] : last;
    return last;
}

static inline int first_win(long players) {
    int soonest = BALLS;
    while (players--) {
        deal();
        for (int line = 0; line < SIDE; line++) {
            int across = last_call(line * SIDE, 1), down = last_call(line, SIDE);
            int sooner = across < down ? across : down;
            soonest = sooner < soonest ? sooner : soonest;
        }
    }
    return soonest;
}

int main(int count, char **words) {
    if (count != 3) {
        fputs("usage: yardstick PLAYERS GAMES\n", stderr);
        return 2;
    }
    long players = strtol(words[1], NULL, 10), games = strtol(words[2], NULL, 10);
    long long total = 0;
    for (int ball = 0; ball < BALLS; ball++)
        calls[ball] = ball + 1;
    for (long game = 0; game < games; game++)
        total += first_win(players);
    printf("%.6f\n", (double)total / games);
    return 0;
}
