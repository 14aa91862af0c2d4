# Every routine of LeaseBLAS. docs/adding-a-routine.md describes the fields.
# After a change, run `make regen`.

# ---- Level 1 ----

iamax:
  level: 1
  doc: Index, from 1, of the first NaN or else the first largest |re| + |im|; 0 if n is 0
  math: result = iamax(x)
  names: isamax idamax icamax izamax
  args: n x result
  x: in vector(n, inc=positive)
  result: out cells(of=index)
  cblas: none # CBLAS leaves NaN unspecified

iamin:
  level: 1
  doc: Index, from 1, of the first NaN or else the first smallest |re| + |im|; 0 if n is 0
  math: result = iamin(x)
  names: isamin idamin icamin izamin
  args: n x result
  x: in vector(n, inc=positive)
  result: out cells(of=index)
  cblas: none
  netlib: none

asum:
  level: 1
  doc: Sum of |re| + |im|
  math: result = asum(x)
  names: sasum dasum scasum dzasum
  args: n x result
  x: in vector(n, inc=positive)
  result: out cells(of=real, combine=sum)

axpy:
  level: 1
  doc: Scaled vector sum
  math: y = alpha * x + y
  args: n alpha x y
  x: in vector(n, inc=any, times=alpha)
  y: inout vector(n)

copy:
  level: 1
  doc: Vector copy
  math: y = x
  args: n x y
  x: in vector(n, inc=any)
  y: out vector(n, inc=zero_with_input)

dot: &dot
  level: 1
  doc: Dot product
  math: result = x.T @ y
  types: s d
  args: n x y result
  x: in vector(n, inc=any)
  y: in vector(n, inc=any)
  result: out cells(combine=sum)

dotu:
  <<: *dot
  doc: Dot product without conjugation
  real_twin: dot
  types: c z

dotc:
  <<: *dot
  doc: Dot product that conjugates x
  real_twin: dot
  math: result = x.H @ y
  types: c z

nrm2:
  level: 1
  doc: Euclidean norm, free of overflow and underflow on the way
  math: result = nrm2(x)
  names: snrm2 dnrm2 scnrm2 dznrm2
  args: n x result
  x: in vector(n)
  result: out cells(of=real, combine=hypot)

rot: &rot
  level: 1
  doc: Plane rotation
  math: x, y = c * x + s * y, c * y - conj(s) * x
  args: n x y c s
  x: inout vector(n)
  y: inout vector(n)
  c: real
  s: scalar
  cblas: s d
  netlib: s d

rrot:
  <<: *rot
  doc: Plane rotation of complex vectors by a real angle
  real_twin: rot
  types: c z
  names: csrot zdrot
  s: real
  cblas: none
  netlib: c z

rotg:
  level: 1
  doc: Rotation (c, s) that zeroes b. a becomes r; a real b becomes Netlib's z, a complex one stays
  args: a b c s
  a: inout cells()
  b: inout cells()
  c: out cells(of=real)
  s: out cells()
  cblas: none
  cublas: none

rotm:
  level: 1
  doc: Modified plane rotation by the H that param holds
  math: x, y = rotm_x(param, x, y), rotm_y(param, x, y)
  types: s d
  args: n x y param
  x: inout vector(n)
  y: inout vector(n)
  param: in cells(5, values=rotm)

rotmg:
  level: 1
  doc: Modified rotation that zeroes y1 in (sqrt(d1) x1, sqrt(d2) y1), as flag, h11, h21, h12, h22
  types: s d
  args: d1 d2 x1 y1 param
  d1: inout cells()
  d2: inout cells()
  x1: inout cells()
  y1: in cells()
  param: out cells(5)
  cblas: none
  cublas: none

scal: &scal
  level: 1
  doc: Vector scaling. It multiplies, so 0 times NaN is NaN
  math: x = alpha * x
  args: n alpha x
  x: inout vector(n, inc=positive)
  cblas: none # OpenBLAS writes zeros when alpha is 0

rscal:
  <<: *scal
  doc: Scaling of a complex vector by a real number
  real_twin: scal
  types: c z
  names: csscal zdscal
  alpha: real

swap:
  level: 1
  doc: Vector exchange
  math: x, y = y, x
  args: n x y
  x: inout vector(n)
  y: inout vector(n, may_be=x)

# ---- Fused routines, which both back ends take from their math ----

axpby:
  <<: &fused
    level: 1
    fused: yes
  doc: Sum of two scaled vectors
  math: y = alpha * x + beta * y
  args: n alpha x beta y
  x: in vector(n, inc=any, times=alpha)
  y: inout vector(n, times=beta)

hadamard:
  <<: *fused
  doc: Element-wise product
  math: z = alpha * x * y + beta * z
  args: n alpha x y beta z
  x: in vector(n, inc=any, times=alpha)
  y: in vector(n, inc=any, times=alpha)
  z: inout vector(n, times=beta, may_be=(x, y))

axpy_dotc:
  <<: *fused
  doc: axpy, and a dot product with its outcome
  math: y = alpha * x + y; result = z.H @ y
  names: saxpy_dot daxpy_dot caxpy_dotc zaxpy_dotc
  args: n alpha x y z result
  x: in vector(n, inc=any, times=alpha)
  y: inout vector(n)
  z: in vector(n, inc=any, may_be=y)
  result: out cells()

axpy_nrm2:
  <<: *fused
  doc: axpy, and the norm of its outcome
  math: y = alpha * x + y; result = nrm2(y)
  args: n alpha x y result
  x: in vector(n, inc=any, times=alpha)
  y: inout vector(n)
  result: out cells(of=real)

axpy2_dotc:
  <<: *fused
  doc: The update of solution and residual in CG and BiCGStab, and a dot product with the residual
  math: x = x + alpha * p; r = r - alpha * q; result = z.H @ r
  names: saxpy2_dot daxpy2_dot caxpy2_dotc zaxpy2_dotc
  args: n alpha p x q r z result
  p: in vector(n, inc=any, times=alpha)
  x: inout vector(n)
  q: in vector(n, inc=any, times=alpha)
  r: inout vector(n, may_be=p)
  z: in vector(n, inc=any, may_be=r)
  result: out cells()

normalize:
  <<: *fused
  doc: Division of a vector by its norm, unless that is 0
  math: result = nrm2(x); x = x / result
  args: n x result
  x: inout vector(n)
  result: out cells(of=real)

# ---- Level 2 ----

gemv:
  <<: &general_product
    level: 2
    math: y = alpha * op(A) @ x + beta * y
    x: in vector(n if trans == 'N' else m, times=alpha)
    y: inout vector(m if trans == 'N' else n, times=beta)
    when_empty: idle
  doc: General matrix-vector product
  args: trans m n alpha A x beta y
  A: in general(m, n, applied=trans, times=alpha)
  batches: strided pointers

gbmv:
  <<: *general_product
  doc: General band matrix-vector product
  args: trans m n kl ku alpha A x beta y
  A: in general(m, n, band=(kl, ku), applied=trans, times=alpha)

ger: &ger
  level: 2
  doc: General rank-1 update
  math: A = alpha * x @ y.T + A
  types: s d
  args: m n alpha x y A
  x: in vector(m, times=alpha)
  y: in vector(n, times=alpha)
  A: inout general(m, n)

geru:
  <<: *ger
  doc: General rank-1 update without conjugation
  real_twin: ger
  types: c z

gerc:
  <<: *ger
  doc: General rank-1 update that conjugates y
  real_twin: ger
  math: A = alpha * x @ y.H + A
  types: c z

symv:
  <<: &symmetric_product
    level: 2
    math: y = alpha * A @ x + beta * y
    args: uplo n alpha A x beta y
    x: in vector(n, times=alpha)
    y: inout vector(n, times=beta)
  doc: Symmetric matrix-vector product
  A: in symmetric(n, times=alpha)
  cblas: s d
  netlib: s d

hemv:
  <<: *symmetric_product
  doc: Hermitian matrix-vector product
  real_twin: symv
  types: c z
  A: in hermitian(n, times=alpha)

sbmv:
  <<: *symmetric_product
  doc: Symmetric band matrix-vector product
  types: s d
  args: uplo n k alpha A x beta y
  A: in symmetric(n, band=k, times=alpha)

hbmv:
  <<: *symmetric_product
  doc: Hermitian band matrix-vector product
  real_twin: sbmv
  types: c z
  args: uplo n k alpha A x beta y
  A: in hermitian(n, band=k, times=alpha)

spmv:
  <<: *symmetric_product
  doc: Symmetric packed matrix-vector product
  types: s d
  A: in symmetric(n, packed=True, times=alpha)

hpmv:
  <<: *symmetric_product
  doc: Hermitian packed matrix-vector product
  real_twin: spmv
  types: c z
  A: in hermitian(n, packed=True, times=alpha)

syr:
  <<: &rank_1
    level: 2
    math: A = alpha * x @ x.T + A
    args: uplo n alpha x A
    x: in vector(n, times=alpha)
  doc: Symmetric rank-1 update
  A: inout symmetric(n)
  cblas: s d
  netlib: s d

her: &her
  <<: *rank_1
  doc: Hermitian rank-1 update
  real_twin: syr
  math: A = alpha * x @ x.H + A
  types: c z
  alpha: real
  A: inout hermitian(n)

spr:
  <<: *rank_1
  doc: Symmetric packed rank-1 update
  types: s d
  A: inout symmetric(n, packed=True)

hpr:
  <<: *her
  doc: Hermitian packed rank-1 update
  real_twin: spr
  A: inout hermitian(n, packed=True)

syr2:
  <<: &rank_2
    level: 2
    math: A = alpha * x @ y.T + alpha * y @ x.T + A
    args: uplo n alpha x y A
    x: in vector(n, times=alpha)
    y: in vector(n, times=alpha)
  doc: Symmetric rank-2 update
  A: inout symmetric(n)
  cblas: s d
  netlib: s d

her2: &her2
  <<: *rank_2
  doc: Hermitian rank-2 update
  real_twin: syr2
  math: A = alpha * x @ y.H + conj(alpha) * y @ x.H + A
  types: c z
  A: inout hermitian(n)

spr2:
  <<: *rank_2
  doc: Symmetric packed rank-2 update
  types: s d
  A: inout symmetric(n, packed=True)

hpr2:
  <<: *her2
  doc: Hermitian packed rank-2 update
  real_twin: spr2
  A: inout hermitian(n, packed=True)

trmv: &trmv
  level: 2
  doc: Triangular matrix-vector product
  math: x = op(A) @ x
  args: uplo trans diag n A x
  A: in triangular(n, applied=trans)
  x: inout vector(n)

tbmv: &tbmv
  <<: *trmv
  doc: Triangular band matrix-vector product
  args: uplo trans diag n k A x
  A: in triangular(n, band=k, applied=trans)

tpmv: &tpmv
  <<: *trmv
  doc: Triangular packed matrix-vector product
  A: in triangular(n, packed=True, applied=trans)

trsv:
  <<: *trmv
  doc: Triangular solve
  math: x = solve(op(A), x)

tbsv:
  <<: *tbmv
  doc: Triangular band solve
  math: x = solve(op(A), x)

tpsv:
  <<: *tpmv
  doc: Triangular packed solve
  math: x = solve(op(A), x)

# ---- Level 3 ----

gemm:
  level: 3
  doc: General matrix product
  math: C = alpha * op(A) @ op(B) + beta * C
  args: transa transb m n k alpha A B beta C
  A: in general(m, k, op=transa, times=alpha)
  B: in general(k, n, op=transb, times=alpha)
  C: inout general(m, n, times=beta)
  batches: strided pointers grouped

symm: &symm
  level: 3
  doc: Symmetric matrix product
  math: C = alpha * (A @ B if side == 'L' else B @ A) + beta * C
  args: side uplo m n alpha A B beta C
  A: in symmetric(m if side == 'L' else n, times=alpha)
  B: in general(m, n, times=alpha)
  C: inout general(m, n, times=beta)

hemm:
  <<: *symm
  doc: Hermitian matrix product
  real_twin: symm
  types: c z
  A: in hermitian(m if side == 'L' else n, times=alpha)

syrk: &syrk
  level: 3
  doc: Symmetric rank-k update
  math: C = alpha * op(A) @ op(A).T + beta * C
  args: uplo trans n k alpha A beta C
  trans: op(N, T)
  A: in general(n, k, op=trans, times=alpha)
  C: inout symmetric(n, times=beta)

herk:
  <<: *syrk
  doc: Hermitian rank-k update
  real_twin: syrk
  math: C = alpha * op(A) @ op(A).H + beta * C
  types: c z
  trans: op(N, C)
  alpha: real
  beta: real
  C: inout hermitian(n, times=beta)

syr2k: &syr2k
  <<: *syrk
  doc: Symmetric rank-2k update
  math: C = alpha * op(A) @ op(B).T + alpha * op(B) @ op(A).T + beta * C
  args: uplo trans n k alpha A B beta C
  B: in general(n, k, op=trans, times=alpha)

her2k: &her2k
  <<: *syr2k
  doc: Hermitian rank-2k update
  real_twin: syr2k
  math: C = alpha * op(A) @ op(B).H + conj(alpha) * op(B) @ op(A).H + beta * C
  types: c z
  trans: op(N, C)
  beta: real
  C: inout hermitian(n, times=beta)

syrkx:
  <<: *syr2k
  doc: One triangle of a product that is known to be symmetric
  math: C = alpha * op(A) @ op(B).T + beta * C
  cblas: none
  netlib: none

herkx:
  <<: *her2k
  doc: One triangle of a product that is known to be Hermitian
  real_twin: syrkx
  math: C = alpha * op(A) @ op(B).H + beta * C
  cblas: none
  netlib: none

trmm:
  level: 3
  doc: Triangular matrix product
  math: C = alpha * (op(A) @ B if side == 'L' else B @ op(A))
  args: side uplo trans diag m n alpha A B C
  A: in triangular(m if side == 'L' else n, applied=trans, times=alpha)
  B: in general(m, n, times=alpha)
  C: out general(m, n, may_be=B)
  in_place: B

trsm:
  level: 3
  doc: Triangular solve with many right-hand sides
  math: B = solve(op(A), alpha * B) if side == 'L' else solve(op(A).T, alpha * B.T).T
  args: side uplo trans diag m n alpha A B
  A: in triangular(m if side == 'L' else n, applied=trans, times=alpha)
  B: inout general(m, n, times=alpha)
  batches: strided pointers
  cublas_batches: pointers

geam:
  level: 3
  doc: Matrix sum and transposition
  math: C = alpha * op(A) + beta * op(B)
  args: transa transb m n alpha A beta B C
  A: in general(m, n, op=transa, times=alpha)
  B: in general(m, n, op=transb, times=beta)
  C: out general(m, n, may_be=(A, B))
  cblas: none
  netlib: none

dgmm:
  level: 3
  doc: Scaling of rows or columns
  math: C = diagonal(x) @ A if side == 'L' else A @ diagonal(x)
  args: side m n A x C
  A: in general(m, n)
  x: in vector(m if side == 'L' else n, inc=any)
  C: out general(m, n, may_be=A)
  cblas: none
  netlib: none
