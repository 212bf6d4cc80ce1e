package samsung;

import java.util.*;

// Runners as objects, and their squares in a priority queue.
public class MazeRunner {
    static class Point {
        int r, c;
        Point(int r, int c) { this.r = r; this.c = c; }
    }

    static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    static int n, total;
    static int[][] map;
    static List<Point> people = new ArrayList<>();
    static Point exit;

    static int dist(int r, int c) { return Math.abs(r - exit.r) + Math.abs(c - exit.c); }

    static void move() {
        for (int i = 0; i < people.size(); i++) {
            Point p = people.get(i);
            for (int d = 0; d < 4; d++) {
                int r = p.r + dr[d], c = p.c + dc[d];
                if (dist(r, c) >= dist(p.r, p.c) || map[r][c] > 0) continue;
                p.r = r;
                p.c = c;
                total++;
                break;
            }
            if (dist(p.r, p.c) == 0) people.remove(i--);
        }
    }

    static int[] square() {
        PriorityQueue<int[]> queue = new PriorityQueue<>(Arrays::compare);
        for (Point p : people) {
            int size = Math.max(Math.abs(p.r - exit.r), Math.abs(p.c - exit.c));
            int top = Math.max(0, Math.max(p.r, exit.r) - size);
            int left = Math.max(0, Math.max(p.c, exit.c) - size);
            queue.add(new int[] {size, top, left});
        }
        return queue.poll();
    }

    static void turn(Point p, int size, int top, int left) {
        int r = p.r - top, c = p.c - left;
        if (r < 0 || c < 0 || r > size || c > size) return;
        p.r = top + c;
        p.c = left + size - r;
    }

    static void rotate(int size, int top, int left) {
        int[][] copy = new int[n][];
        for (int r = 0; r < n; r++) copy[r] = map[r].clone();
        for (int r = 0; r <= size; r++)
            for (int c = 0; c <= size; c++)
                map[top + c][left + size - r] = Math.max(0, copy[top + r][left + c] - 1);
        for (Point p : people) turn(p, size, top, left);
        turn(exit, size, top, left);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt(), k = in.nextInt();
        map = new int[n][n];
        for (int[] row : map) for (int c = 0; c < n; c++) row[c] = in.nextInt();
        while (m-- > 0) people.add(new Point(in.nextInt() - 1, in.nextInt() - 1));
        exit = new Point(in.nextInt() - 1, in.nextInt() - 1);
        while (k-- > 0) {
            move();
            if (people.isEmpty()) break;
            int[] s = square();
            rotate(s[0], s[1], s[2]);
        }
        System.out.println(total);
        System.out.println((exit.r + 1) + " " + (exit.c + 1));
    }
}
