import java.io.*;

public class Solution {
    static char[][] map = new char[16][];
    static boolean[][] visited = new boolean[16][16];
    static int answer;

    static void dfs(int r, int c) {
        if (map[r][c] == '1' || visited[r][c]) return;
        if (map[r][c] == '3') answer = 1;
        visited[r][c] = true;
        dfs(r + 1, c); dfs(r - 1, c); dfs(r, c + 1); dfs(r, c - 1);
    }

    public static void main(String[] args) throws IOException {
        System.setIn(new FileInputStream("res/input.txt"));
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int t = 1; t <= 10; t++) {
            in.readLine();
            for (int r = 0; r < 16; r++) map[r] = in.readLine().toCharArray();
            visited = new boolean[16][16];
            answer = 0;
            dfs(1, 1);
            System.out.println("#" + t + " " + answer);
        }
    }
}
