/* The QR factorisation of a tall matrix whose rows are spread over MPI ranks, by CholeskyQR2.
 *
 *     mpicc cholesky_qr.c $(pkg-config --cflags --libs leaseblas) -lm && mpiexec -n 4 ./a.out
 *
 * Start one rank for each GPU: the default pool takes the GPU of the rank's place on its node. */
#include <leaseblas.h>
#include <math.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROWS = 50001, N = 24, SQUARE = N * N };

/* A rank that merely exited would leave the others waiting. */
static void require(int condition, const char *otherwise)
{
    if (condition)
        return;
    fprintf(stderr, "cholesky_qr: %s\n", otherwise);
    MPI_Abort(MPI_COMM_WORLD, 1);
    abort();
}

/* The columns are nearly equal, so one pass of CholeskyQR would lose ten digits or more. */
static double element(int64_t i, int j)
{
    return 1 + 1e-5 * sin((double)(i + 1) * (j + 1));
}

/* Turns the upper triangle of g into R, where R^T R = g. */
static void cholesky(double *g)
{
    for (int j = 0; j < N; j++) {
        for (int i = 0; i <= j; i++) {
            double rest = g[i + j * N];
            for (int k = 0; k < i; k++)
                rest -= g[k + i * N] * g[k + j * N];
            require(i < j || rest > 0, "the columns are too close to dependent");
            g[i + j * N] = i < j ? rest / g[i + i * N] : sqrt(rest);
        }
    }
}

/* Makes q more orthogonal and keeps the product q r. All ranks get the same r. */
static void improve(lblas_lease *lease, int64_t m, double *q, double *r, double *work)
{
    double gram[SQUARE];
    lblas_dsyrk(lease, 'U', 'T', N, m, 1, q, m, 0, work, N);
    lblas_download(lease, gram, work, sizeof gram);
    require(lblas_sync(lease) == LBLAS_OK, "LeaseBLAS failed");
    MPI_Allreduce(MPI_IN_PLACE, gram, SQUARE, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    cholesky(gram);
    lblas_upload(lease, work, gram, sizeof gram);
    lblas_dtrsm(lease, 'R', 'U', 'N', 'N', m, N, 1, work, N, q, m);
    lblas_dtrmm(lease, 'L', 'U', 'N', 'N', N, N, 1, work, N, r, N, r, N);
}

/* |Q^T Q - I| and |Q R - A| / |A| in the Frobenius norm, worked out without the library. */
static void measure(int64_t first, int64_t m, const double *q, const double *r, double error[2])
{
    double sums[SQUARE + 2] = {0};
    for (int j = 0; j < N; j++) {
        for (int64_t i = 0; i < m; i++) {
            double a = element(first + i, j);
            double difference = -a;
            for (int k = 0; k < N; k++) {
                sums[k + j * N] += q[i + k * m] * q[i + j * m];
                difference += q[i + k * m] * r[k + j * N];
            }
            sums[SQUARE] += difference * difference;
            sums[SQUARE + 1] += a * a;
        }
    }
    MPI_Allreduce(MPI_IN_PLACE, sums, SQUARE + 2, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    error[0] = 0;
    for (int k = 0; k < SQUARE; k++)
        error[0] = hypot(error[0], sums[k] - (k % (N + 1) == 0));
    error[1] = sqrt(sums[SQUARE] / sums[SQUARE + 1]);
}

int main(int argc, char **argv)
{
    int rank, ranks;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    int64_t first = (int64_t)ROWS * rank / ranks;
    int64_t m = (int64_t)ROWS * (rank + 1) / ranks - first;

    /* One block holds this rank's rows of Q, then R, then work space. At first Q = A and R = I. */
    size_t count = (size_t)(m + N + N) * N;
    double *host = calloc(count, sizeof *host);
    require(host != NULL, "out of memory");
    for (int j = 0; j < N; j++) {
        for (int64_t i = 0; i < m; i++)
            host[i + j * m] = element(first + i, j);
        host[(m + j) * N + j] = 1;
    }

    lblas_lease *lease;
    double *q = NULL;
    require(lblas_acquire(NULL, &lease) == LBLAS_OK &&
                lblas_alloc(lease, count * sizeof *q, (void **)&q) == LBLAS_OK,
            "LeaseBLAS failed");
    printf("rank %d: %lld rows on %s\n", rank, (long long)m, lblas_device_name(lease));
    lblas_upload(lease, q, host, count * sizeof *q);
    for (int pass = 0; pass < 2; pass++)
        improve(lease, m, q, q + m * N, q + (m + N) * N);
    lblas_download(lease, host, q, count * sizeof *q);
    lblas_free(lease, q);
    require(lblas_release(&lease) == LBLAS_OK, "LeaseBLAS failed");

    double error[2];
    measure(first, m, host, host + m * N, error);
    if (rank == 0)
        printf("R(n, n):       %.5e\northogonality: %.1e\nresidual:      %.1e\n",
               host[m * N + SQUARE - 1], error[0], error[1]);
    free(host);
    MPI_Finalize();
    return error[0] < 1e-10 && error[1] < 1e-13 ? 0 : 1;
}
