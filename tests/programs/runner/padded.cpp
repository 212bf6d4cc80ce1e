// Global arrays that count from 1. An escaped runner stays in the array, on the exit.
#include <cstdio>
#include <cstdlib>

int n, m, k, ans, sx, sy, sz;
int board[12][12], tmp[12][12];
struct P { int x, y; } p[11], e;

bool gone(int i) { return p[i].x == e.x && p[i].y == e.y; }
bool inside(P q, int x, int y, int s) { return x <= q.x && q.x < x + s && y <= q.y && q.y < y + s; }

void moveAll() {
    for (int i = 1; i <= m; i++) {
        if (p[i].x != e.x) {
            int nx = p[i].x + (e.x > p[i].x ? 1 : -1);
            if (!board[nx][p[i].y]) { p[i].x = nx; ans++; continue; }
        }
        if (p[i].y != e.y) {
            int ny = p[i].y + (e.y > p[i].y ? 1 : -1);
            if (!board[p[i].x][ny]) { p[i].y = ny; ans++; }
        }
    }
}

void findSquare() {
    for (int s = 2; s <= n; s++)
        for (int x = 1; x + s - 1 <= n; x++)
            for (int y = 1; y + s - 1 <= n; y++)
                for (int i = 1; i <= m; i++)
                    if (!gone(i) && inside(e, x, y, s) && inside(p[i], x, y, s)) {
                        sx = x, sy = y, sz = s;
                        return;
                    }
}

P turned(P q) { return {sx + q.y - sy, sy + sz - 1 - (q.x - sx)}; }

void rotate() {
    for (int x = sx; x < sx + sz; x++)
        for (int y = sy; y < sy + sz; y++) {
            P to = turned({x, y});
            tmp[to.x][to.y] = board[x][y] ? board[x][y] - 1 : 0;
        }
    for (int x = sx; x < sx + sz; x++)
        for (int y = sy; y < sy + sz; y++) board[x][y] = tmp[x][y];
    for (int i = 1; i <= m; i++)
        if (inside(p[i], sx, sy, sz)) p[i] = turned(p[i]);
    if (inside(e, sx, sy, sz)) e = turned(e);
}

int main() {
    freopen("input.txt", "r", stdin);
    scanf("%d %d %d", &n, &m, &k);
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= n; y++) scanf("%d", &board[x][y]);
    for (int i = 1; i <= m; i++) scanf("%d %d", &p[i].x, &p[i].y);
    scanf("%d %d", &e.x, &e.y);
    while (k--) {
        moveAll();
        int out = 0;
        for (int i = 1; i <= m; i++) out += gone(i);
        if (out == m) break;
        findSquare();
        rotate();
    }
    printf("%d\n%d %d\n", ans, e.x, e.y);
}
