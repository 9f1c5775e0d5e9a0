/* The peer for `arraycade spiral N`: fill a matrix, then print it with printf. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int n = argc > 1 ? atoi(argv[1]) : 0;
    int *matrix = calloc((size_t)n * n, sizeof *matrix);
    if (n < 1 || !matrix) return 1;

    int row = 0, col = 0, down = 1, right = 0;
    for (int number = 1; number <= n * n; number++) {
        matrix[row * n + col] = number;
        int r = row + down, c = col + right;
        if (r < 0 || r >= n || c < 0 || c >= n || matrix[r * n + c]) {
            int was_down = down;
            down = -right;
            right = was_down;
        }
        row += down;
        col += right;
    }

    int width = snprintf(NULL, 0, "%d", n * n) + 1;
    for (row = 0; row < n; row++) {
        for (col = 0; col < n; col++) printf("%*d", width < 3 ? 3 : width, matrix[row * n + col]);
        putchar('\n');
    }
    free(matrix);
    return 0;
}
