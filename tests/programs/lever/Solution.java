import java.util.*;

class Solution {
    int[][] dist;

    int bfs(String[] maps, char from, char to) {
        int n = maps.length, m = maps[0].length();
        dist = new int[n][m];
        Queue<int[]> queue = new LinkedList<>();
        for (int r = 0; r < n; r++) {
            int c = maps[r].indexOf(from);
            if (c >= 0) { queue.add(new int[] {r, c}); dist[r][c] = 1; }
        }
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (maps[at[0]].charAt(at[1]) == to) return dist[at[0]][at[1]] - 1;
            for (int[] d : new int[][] {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}) {
                int r = at[0] + d[0], c = at[1] + d[1];
                if (r < 0 || c < 0 || r >= n || c >= m) continue;
                if (maps[r].charAt(c) == 'X' || dist[r][c] > 0) continue;
                dist[r][c] = dist[at[0]][at[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        return -1;
    }

    public int solution(String[] maps) {
        int lever = bfs(maps, 'S', 'L'), exit = bfs(maps, 'L', 'E');
        System.out.println(lever + " " + exit);
        return lever < 0 || exit < 0 ? -1 : lever + exit;
    }
}
