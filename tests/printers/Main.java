import java.util.*;

/** Counts from 1, and prints with Arrays.deepToString. Any argument makes it turn the wrong way. */
public class Main {
    static int n;
    static int[][] map;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt(), k = in.nextInt(), total = 0;
        map = new int[n + 1][n + 1];
        for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) map[r][c] = -in.nextInt();
        for (int i = 0; i < m; i++) map[in.nextInt()][in.nextInt()]++;
        int er = in.nextInt(), ec = in.nextInt();
        for (int t = 0; t < k; t++) {
            int[][] next = new int[n + 1][n + 1];
            for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) {
                int a = r, b = c, dr = Integer.signum(er - r), dc = Integer.signum(ec - c);
                if (map[r][c] > 0 && dr != 0 && map[r + dr][c] >= 0) a += dr;
                else if (map[r][c] > 0 && dc != 0 && map[r][c + dc] >= 0) b += dc;
                if (a != r || b != c) total += map[r][c];
                if (a != er || b != ec) next[a][b] += map[r][c];
            }
            map = next;
            System.out.println("moved: " + Arrays.deepToString(map));
            int[] square = square(er, ec);
            if (square == null) break;
            int top = square[0], left = square[1], side = square[2], nr = 0, nc = 0;
            next = Arrays.stream(map).map(int[]::clone).toArray(int[][]::new);
            for (int i = 0; i < side; i++) for (int j = 0; j < side; j++) {
                int a = top + (args.length > 0 ? side - 1 - j : j);
                int b = left + (args.length > 0 ? i : side - 1 - i);
                int cell = map[top + i][left + j];
                next[a][b] = cell < 0 ? cell + 1 : cell;
                if (top + i == er && left + j == ec) { nr = a; nc = b; }
            }
            map = next; er = nr; ec = nc;
            System.out.println("rotated: " + Arrays.deepToString(map));
        }
        System.out.println(total + "\n" + er + " " + ec);
    }

    static int[] square(int er, int ec) {
        for (int s = 2; s <= n; s++)
            for (int t = Math.max(1, er - s + 1); t <= er && t + s - 1 <= n; t++)
                for (int l = Math.max(1, ec - s + 1); l <= ec && l + s - 1 <= n; l++)
                    for (int r = t; r < t + s; r++) for (int c = l; c < l + s; c++)
                        if (map[r][c] > 0) return new int[] {t, l, s};
        return null;
    }
}
