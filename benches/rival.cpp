// The judge's format in C++: scanf, then the cheapest of the 24 orderings of the dials.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

int main() {
    int orders[24][4], swaps[24] = {};
    int order[4] = {0, 1, 2, 3};
    for (int n = 0; n < 24; n++, std::next_permutation(order, order + 4)) {
        std::copy(order, order + 4, orders[n]);
        for (int i = 0; i < 4; i++)
            for (int j = i + 1; j < 4; j++) swaps[n] += order[i] > order[j];
    }

    int cases;
    char start[8], target[8];
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- > 0 && scanf("%7s %7s", start, target) == 2) {
        int turns[4][4];
        for (int place = 0; place < 4; place++)
            for (int dial = 0; dial < 4; dial++) {
                int gap = std::abs(start[dial] - target[place]);
                turns[place][dial] = std::min(gap, 9 - gap);
            }
        int best = 99;
        for (int n = 0; n < 24; n++) {
            const int *o = orders[n];
            best = std::min(best, swaps[n] + turns[0][o[0]] + turns[1][o[1]] + turns[2][o[2]] + turns[3][o[3]]);
        }
        printf("%d\n", best);
    }
}
