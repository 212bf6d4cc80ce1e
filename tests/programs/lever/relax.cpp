// A depth-first search that goes on only where it has found a shorter way.
#include <string>
#include <vector>
using namespace std;

const int INF = 1e8;
vector<string> board;
vector<vector<int>> best;

void dfs(int r, int c, int steps) {
    if (r < 0 || c < 0 || r >= (int)board.size() || c >= (int)board[0].size()) return;
    if (board[r][c] == 'X' || best[r][c] <= steps) return;
    best[r][c] = steps;
    dfs(r + 1, c, steps + 1), dfs(r, c + 1, steps + 1);
    dfs(r - 1, c, steps + 1), dfs(r, c - 1, steps + 1);
}

int solution(vector<string> maps) {
    board = maps;
    best.assign(maps.size(), vector<int>(maps[0].size(), INF));
    for (size_t r = 0; r < maps.size(); r++)
        if (maps[r].find('L') != string::npos) dfs(r, maps[r].find('L'), 0);
    int sum = 0;
    for (size_t r = 0; r < maps.size(); r++)
        for (size_t c = 0; c < maps[0].size(); c++)
            if (maps[r][c] == 'S' || maps[r][c] == 'E') sum += best[r][c];
    return sum >= INF ? -1 : sum;
}
