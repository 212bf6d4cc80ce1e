/* The yardstick: a plain breadth-first search with distances and a path. */
#include <stdlib.h>

enum { FLOOR = -1, WALL = -2 };

/* Writes the steps from start to goal into path, and returns how many there are, or -1. */
int search(const char *cells, int size, int start_row, int start_column, int goal_row,
           int goal_column, char *path) {
  int stride = size + 2, area = stride * stride;
  int steps[4] = {-stride, stride, -1, 1};
  int start = (start_row + 1) * stride + start_column + 1;
  int goal = (goal_row + 1) * stride + goal_column + 1;
  int *distance = malloc(area * sizeof(int)), *queue = malloc(area * sizeof(int));

  for (int cell = 0; cell < area; cell++) distance[cell] = WALL;
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      distance[(row + 1) * stride + column + 1] = cells[row * size + column] == '0' ? FLOOR : WALL;

  int head = 0, tail = 0;
  distance[start] = 0;
  queue[tail++] = start;
  while (head < tail && distance[goal] == FLOOR) {
    int cell = queue[head++];
    for (int way = 0; way < 4; way++) {
      int near = cell + steps[way];
      if (distance[near] == FLOOR) {
        distance[near] = distance[cell] + 1;
        queue[tail++] = near;
      }
    }
  }

  int length = distance[goal];
  for (int cell = goal, left = length; left > 0; left--) {
    int way = 0;
    while (distance[cell - steps[way]] != left - 1) way++;
    path[left - 1] = "UDLR"[way];
    cell -= steps[way];
  }
  free(distance);
  free(queue);
  return length;
}
