// Prints the whole of its fixed array, then each runner. Any argument makes it turn the wrong way.
#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

int n, m, k, total, a[12][12], b[12][12], R[11], C[11], out[11];  // Piece m is the exit.

int main(int argc, char **) {
    scanf("%d %d %d", &n, &m, &k);
    for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) scanf("%d", &a[r][c]);
    for (int i = 0; i <= m; i++) scanf("%d %d", &R[i], &C[i]);
    for (int t = 1; t <= k; t++) {
        int best = 1e9;
        for (int i = 0; i < m; i++) {
            if (out[i]) continue;
            int dr = (R[m] > R[i]) - (R[m] < R[i]), dc = (C[m] > C[i]) - (C[m] < C[i]);
            if (dr && !a[R[i] + dr][C[i]]) R[i] += dr, total++;
            else if (dc && !a[R[i]][C[i] + dc]) C[i] += dc, total++;
            int s = max(abs(R[i] - R[m]), abs(C[i] - C[m]));
            if (!s) out[i] = 1;
            else best = min(best, s * 400 + max(1, max(R[i], R[m]) - s) * 20 + max(1, max(C[i], C[m]) - s));
        }
        if (best == 1e9) break;
        int s = best / 400, top = best / 20 % 20, left = best % 20;
        auto turn = [&](int &r, int &c) {
            int i = r - top, j = c - left;
            if (min(i, j) < 0 || max(i, j) > s) return false;
            r = top + (argc > 1 ? s - j : j), c = left + (argc > 1 ? i : s - i);
            return true;
        };
        memcpy(b, a, sizeof a);
        for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) {
            int r = i, c = j;
            if (turn(r, c)) a[r][c] = max(0, b[i][j] - 1);
        }
        for (int i = 0; i <= m; i++) if (!out[i]) turn(R[i], C[i]);
        printf("[TIME %d] size=%d\n", t, s + 1);
        for (auto &row : a) {
            for (int cell : row) printf("%2d", cell);
            puts("");
        }
        for (int i = 0; i < m; i++) printf("player %d : %d %d\n", i, R[i], C[i]);
        printf("exit : %d %d\n", R[m], C[m]);
    }
    printf("%d\n%d %d\n", total, R[m], C[m]);
}
